import { Database as Sqlite } from "bun:sqlite";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../errors";
import { KEY_FILE } from "../secrets";
import { DATABASE_FILE } from "./open";
import { describeStorageFailure } from "./storage-failure";

function hasNoTables(file: string): boolean {
  try {
    using client = new Sqlite(file, { readonly: true });
    client.run("PRAGMA busy_timeout = 10000");
    return client.query("select 1 from sqlite_master").get() === null;
  } catch (error) {
    // Opening it for use says what else is wrong with it.
    if (describeStorageFailure(error)) return false;
    throw error;
  }
}

/**
 * SQLite takes an empty or missing file for a new database. Starting afresh on one would protect nobody, and the
 * rotation of backups would then replace every good one. The key is made after the tables, so it shows that there were some.
 */
export function refuseLostDatabase(dataDir: string): void {
  const [file, keyFile] = [join(dataDir, DATABASE_FILE), join(dataDir, KEY_FILE)];
  const size = statSync(file, { throwIfNoEntry: false })?.size;
  const isLost = size === 0 || (existsSync(keyFile) && (size === undefined || hasNoTables(file)));
  if (!isLost) return;
  const leftovers = [file, keyFile].filter((path) => existsSync(path)).join(" and ");
  throw new UserError(
    "conflict",
    `The database ${file} is ${size === undefined ? "missing" : "empty"}, so the data has been lost. Nothing was changed. Bring it back with "inboxmoat restore FILE". To start afresh instead, put your backups aside and remove ${leftovers}.`,
  );
}
