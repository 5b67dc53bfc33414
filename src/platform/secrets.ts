import { createCipheriv, createDecipheriv, createHash, createHmac, randomBytes } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "./config/schema";
import type { Database } from "./database/open";
import { keyCheck } from "./database/schema/identity";
import { messageOf, UserError } from "./errors";

export const KEY_FILE = "secret.key";
/** Holds the new key during a rotation, until the database has changed over. */
export const NEXT_KEY_FILE = "secret.key.next";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Seals secrets with AES-256-GCM. Sealed text goes in columns named `sealed_…`, which is how rotation finds it. */
export class Secrets {
  private readonly key: Buffer;

  constructor(keyText: string) {
    this.key = createHash("sha256").update(keyText).digest();
  }

  seal(text: string): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv("aes-256-gcm", this.key, nonce);
    return Buffer.concat([nonce, cipher.update(text, "utf8"), cipher.final(), cipher.getAuthTag()]).toString("base64");
  }

  unseal(sealed: string): string {
    const bytes = Buffer.from(sealed, "base64");
    const decipher = createDecipheriv("aes-256-gcm", this.key, bytes.subarray(0, NONCE_BYTES), {
      authTagLength: TAG_BYTES,
    });
    decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]).toString();
  }

  /** An HMAC in hex. It lapses when the key is rotated. */
  sign(text: string): string {
    const signingKey = createHmac("sha256", this.key).update("signing").digest();
    return createHmac("sha256", signingKey).update(text).digest("hex");
  }

  /** Whether this key sealed the text, and nothing has changed it since. */
  opens(sealed: string): boolean {
    try {
      this.unseal(sealed);
      return true;
    } catch {
      return false;
    }
  }
}

/** No key at hand opens the database's secrets. */
export class WrongKey extends UserError {}

export function writeNewKey(file: string, flag: "w" | "wx"): string {
  const key = randomBytes(32).toString("hex");
  writeFileSync(file, `${key}\n`, { mode: 0o600, flag, flush: true });
  return key;
}

function readKey(file: string): Secrets | undefined {
  try {
    const key = existsSync(file) ? readFileSync(file, "utf8").trim() : undefined;
    if (key !== undefined && key.length < 32) throw new Error("it is empty or cut short");
    return key === undefined ? undefined : new Secrets(key);
  } catch (error) {
    throw new UserError(
      "invalid",
      `The encryption key in ${file} cannot be read: ${messageOf(error)}. Nothing was changed.`,
    );
  }
}

/** A new database takes the key that it finds, or a new one. After that, no other key is accepted. */
export function loadSecrets(data: Config["data"], db: Database): Secrets {
  const file = join(data.dir, KEY_FILE);
  const given = data.key ? new Secrets(data.key) : readKey(file);
  const probe = db.select().from(keyCheck).get()?.sealedProbe;
  if (probe === undefined) {
    const secrets = given ?? new Secrets(writeNewKey(file, "wx"));
    db.insert(keyCheck)
      .values({ id: 1, sealedProbe: secrets.seal("probe") })
      .onConflictDoNothing()
      .run();
    return secrets;
  }
  if (given?.opens(probe)) return given;

  // A rotation was cut short after the database had changed over.
  const next = data.key ? undefined : readKey(join(data.dir, NEXT_KEY_FILE));
  if (next?.opens(probe)) {
    renameSync(join(data.dir, NEXT_KEY_FILE), file);
    return next;
  }
  const fault = given
    ? `The encryption key in ${data.key ? "data.key" : file} is not the one that sealed this database's passwords.`
    : `The encryption key is missing: there is no ${file}, and data.key is not set.`;
  const remedy = 'Put the right key back; a backup holds it. If it is lost for good, see "inboxmoat key forget".';
  throw new WrongKey("invalid", `${fault} ${remedy} Nothing was changed.`);
}

export const randomToken = (): string => randomBytes(32).toString("base64url");

/** For random tokens, which need no slow hash. */
export const hashToken = (token: string): string => createHash("sha256").update(token).digest("hex");
