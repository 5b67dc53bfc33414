import { Database as Sqlite } from "bun:sqlite";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "../config/schema";
import { UserError } from "../errors";
import { scheduledBackups } from "../scheduled-backups";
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

function newestBackup(config: Config): string | undefined {
  try {
    return scheduledBackups(config).at(-1);
  } catch {
    // Rotation cannot touch a folder that is absent or unreadable, and the backups' own status names the fault.
    return undefined;
  }
}

/**
 * SQLite takes an empty or missing file for a new database. Starting afresh on one would protect nobody, and the
 * rotation of backups would then replace every good one. A key file or a scheduled backup shows that there were tables.
 */
export function refuseLostDatabase(config: Config): void {
  const [file, keyFile] = [join(config.data.dir, DATABASE_FILE), join(config.data.dir, KEY_FILE)];
  const size = statSync(file, { throwIfNoEntry: false })?.size;
  if (size && !hasNoTables(file)) return;
  const newest = newestBackup(config);
  if (size !== 0 && !newest && !existsSync(keyFile)) return;
  const leftovers = [file, keyFile].filter((path) => existsSync(path)).join(" and ");
  const afresh = `put your backups aside${leftovers && ` and remove ${leftovers}`}`;
  throw new UserError(
    "conflict",
    `The database ${file} is ${size === undefined ? "missing" : "empty"}, so the data has been lost, or its disk is not mounted. Nothing was changed. Bring it back with "inboxmoat restore ${newest ?? "FILE"}". To start afresh instead, ${afresh}.`,
  );
}
