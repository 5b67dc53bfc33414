// A backup is a gzipped SQLite database: a copy of the data with one more table, which may hold the encryption key.
import { Database as Sqlite } from "bun:sqlite";
import {
  createReadStream,
  createWriteStream,
  existsSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import type { Config } from "../../platform/config/schema";
import { DATABASE_FILE } from "../../platform/database/open";
import { messageOf, UserError } from "../../platform/errors";
import { KEY_FILE } from "../../platform/secrets";
import { VERSION } from "../../platform/version";

export const MANIFEST_TABLE = "backup_manifest";

export interface Manifest {
  version: string;
  createdAt: string;
  key: string | null;
}

/** A private folder beside the file that it will become, so that one rename finishes the work. */
export function workFolder(parent: string): Disposable & { path: string } {
  const path = mkdtempSync(join(parent, ".inboxmoat-work-"));
  return { path, [Symbol.dispose]: () => rmSync(path, { recursive: true, force: true }) };
}

function copyDatabase(source: string, target: string, { version, createdAt, key }: Manifest): void {
  using live = new Sqlite(source, { readonly: true });
  live.run("PRAGMA busy_timeout = 10000");
  // One read transaction: the copy is consistent, and a running server is not held up.
  live.run("VACUUM INTO ?", [target]);
  using copy = new Sqlite(target);
  copy.run(`create table ${MANIFEST_TABLE} (version text, createdAt text, key text)`);
  copy.run(`insert into ${MANIFEST_TABLE} values (?, ?, ?)`, [version, createdAt, key]);
}

export async function writeBackup(
  data: Config["data"],
  file: string,
  { withKey }: { withKey: boolean },
): Promise<Manifest> {
  const database = join(data.dir, DATABASE_FILE);
  const keyFile = join(data.dir, KEY_FILE);
  if (!existsSync(database))
    throw new UserError("not_found", `There is nothing to back up: ${database} does not exist. Check data.dir.`);
  if (resolve(file).startsWith(database) || resolve(file) === keyFile) {
    throw new UserError("invalid", `${file} is part of the live data. Choose another name.`);
  }
  try {
    const key = withKey && !data.key && existsSync(keyFile) ? readFileSync(keyFile, "utf8") : null;
    const manifest = { version: VERSION, createdAt: new Date().toISOString(), key };
    // The copy is made in the data folder, because SQLite cannot be trusted on the share that backups may go to.
    using local = workFolder(data.dir);
    using destination = workFolder(dirname(resolve(file)));
    const [copy, packed] = [join(local.path, DATABASE_FILE), join(destination.path, "packed")];
    copyDatabase(database, copy, manifest);
    await pipeline(
      createReadStream(copy),
      createGzip({ level: 3 }),
      createWriteStream(packed, { mode: 0o600, flush: true }),
    );
    renameSync(packed, file);
    return manifest;
  } catch (error) {
    throw new UserError("unavailable", `The backup ${file} could not be written: ${messageOf(error)}`);
  }
}
