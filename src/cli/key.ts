import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "../platform/config/schema";
import { lockDataFolder } from "../platform/data-folder";
import { refuseLostDatabase } from "../platform/database/loss";
import { DATABASE_FILE, type Database, openDatabase } from "../platform/database/open";
import { UserError } from "../platform/errors";
import { forgetSecrets } from "../platform/key-loss";
import { rotateKey } from "../platform/key-rotation";
import { KEY_FILE } from "../platform/secrets";
import { readCommandLine } from "./command";

const LOSSES = `It forgets, for good, every mailbox's login, every user's two-factor and every alert channel, and ends all
sessions. Users, accounts, threats, quarantine and rules stay.`;

export const usage = `inboxmoat key rotate [--key-stdin] [--config FILE]
       inboxmoat key forget --yes [--config FILE]

Stop the server first.

"rotate" seals every stored password, token and two-factor secret under a new key. It replaces the key file. With
--key-stdin it reads the new key from standard input, for you to put in data.key.

"forget" lets the server start again after its key was lost.
${LOSSES}`;

async function rotate(data: Config["data"], db: Database, isKeyGiven: boolean): Promise<string> {
  if (data.key && !isKeyGiven)
    throw new UserError("invalid", "The key is set by data.key, so give the new one with --key-stdin.");
  const givenKey = isKeyGiven ? (await Bun.stdin.text()).trim() : undefined;
  if (givenKey !== undefined && givenKey.length < 32)
    throw new UserError(
      "invalid",
      "The new key needs at least 32 characters; `openssl rand -hex 32` makes a good one.",
    );
  rotateKey(data, db, givenKey);
  const next = givenKey ? "Set data.key to it before the next start." : `It is in ${join(data.dir, KEY_FILE)}.`;
  return `Every secret is sealed under the new key. ${next} Older backups still need the old key.`;
}

function forget(data: Config["data"], db: Database, isConfirmed: boolean): string {
  if (!isConfirmed) throw new UserError("invalid", `Nothing was changed. To go ahead, add --yes.\n${LOSSES}`);
  const { mailboxes, twoFactorUsers, channels } = forgetSecrets(data, db, Date.now());
  const listed = (names: string[]): string => names.join(", ") || "none";
  return `The server can start again, with the key in ${data.key ? "data.key" : join(data.dir, KEY_FILE)}.
Mailboxes that are not protected until they are reconnected: ${listed(mailboxes)}
Users whose two-factor is off until they enrol again: ${listed(twoFactorUsers)}
Alert channels to add again: ${listed(channels)}`;
}

export async function run(args: string[]): Promise<number> {
  const { flags, positionals, config } = readCommandLine(args, {
    "key-stdin": { type: "boolean" },
    yes: { type: "boolean" },
  });
  const { data } = config;
  const action = positionals.join(" ");
  const isRotation = action === "rotate" && !flags.yes;
  if (!isRotation && (action !== "forget" || flags["key-stdin"])) throw new UserError("invalid", `Usage: ${usage}`);
  if (!existsSync(join(data.dir, DATABASE_FILE)))
    throw new UserError("not_found", `There is no database in ${data.dir}. Check data.dir.`);

  using _lock = lockDataFolder(data);
  refuseLostDatabase(config);
  const db = openDatabase(data.dir);
  using _client = db.$client;
  console.log(isRotation ? await rotate(data, db, flags["key-stdin"] ?? false) : forget(data, db, flags.yes ?? false));
  return 0;
}
