import { SQLiteError, Database as Sqlite } from "bun:sqlite";
import { accessSync, constants, existsSync, mkdirSync, readdirSync, readFileSync, statfsSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "./config/schema";
import { messageOf, UserError } from "./errors";

const LOCK_FILE = "server.lock";
const NEARLY_FULL_BYTES = 32 * 1024 * 1024;

/** By the magic numbers of statfs(2). */
const NETWORK_FILE_SYSTEMS: Record<number, string> = {
  26985: "NFS",
  20859: "SMB",
  4283649346: "SMB",
  4266872130: "SMB",
};

export const networkFileSystem = (type: number): string | undefined => NETWORK_FILE_SYSTEMS[type >>> 0];

export function folderRemedy(dir: string, error: unknown): string {
  const code = (error as NodeJS.ErrnoException).code;
  const owner = `${process.getuid?.()}:${process.getgid?.()}`;
  if (code === "EACCES" || code === "EPERM") {
    return `The data folder ${dir} cannot be written by user ${owner}, who runs Inboxmoat. Run:

  sudo mkdir -p ${dir} && sudo chown -R ${owner} ${dir}

In a container, run that on the host's folder that is mounted there, or start the container with --user and that folder's owner.`;
  }
  if (code === "EROFS")
    return `The data folder ${dir} is on a read-only file system. Mount a writable volume there, or change data.dir.`;
  if (code === "ENOSPC" || code === "EDQUOT")
    return `The disk that holds the data folder ${dir} is full. Free some space.`;
  if (code === "EIO" || code === "EFBIG")
    return `The disk that holds the data folder ${dir} could not be written (${code}). Check that it is healthy and not full.`;
  return `The data folder ${dir} cannot be used: ${messageOf(error)}`;
}

/** Makes the folder if need be, and refuses one in which the database would fail or be corrupted. */
export function prepareDataFolder({ dir, allow_network_share }: Config["data"]): void {
  try {
    mkdirSync(dir, { recursive: true, mode: 0o700 });
    const ours = readdirSync(dir).filter((name) => name.startsWith("inboxmoat.db") || name === LOCK_FILE);
    for (const name of [".", ...ours]) {
      if (existsSync(join(dir, name))) accessSync(join(dir, name), constants.R_OK | constants.W_OK);
    }
  } catch (error) {
    throw new UserError("unavailable", folderRemedy(dir, error));
  }
  const share = networkFileSystem(statfsSync(dir).type);
  if (share && !allow_network_share) {
    throw new UserError(
      "unavailable",
      `The data folder ${dir} is on ${share}, where SQLite's locks are not dependable and the database can be corrupted. Point data.dir at a local disk, and keep backups on the share.`,
    );
  }
}

/** Asks only what the kernel knows, so that a sleeping disk stays asleep. A quota shows only when a write fails. */
export function seemsWritable({ dir }: Config["data"]): boolean {
  try {
    accessSync(dir, constants.W_OK);
    const { bavail, bsize } = statfsSync(dir);
    const capsFiles =
      process.platform === "linux" && /^Max file size +\d/m.test(readFileSync("/proc/self/limits", "utf8"));
    return bavail * bsize > NEARLY_FULL_BYTES && !capsFiles;
  } catch {
    return false;
  }
}

const isBusy = (error: unknown): boolean => error instanceof SQLiteError && error.code === "SQLITE_BUSY";

/** Whether another process holds the data folder, as a running server does. */
export function isDataFolderInUse({ dir }: Config["data"]): boolean {
  if (!existsSync(join(dir, LOCK_FILE))) return false;
  try {
    using lock = new Sqlite(join(dir, LOCK_FILE), { readonly: true });
    lock.run("select 1 from sqlite_master");
    return false;
  } catch (error) {
    if (isBusy(error)) return true;
    throw error;
  }
}

/**
 * Holds the data folder for this process alone, until it is disposed of. It is the kernel's lock on a file, so it
 * works between containers and never outlives a crash, which a file holding a process id would.
 */
export function lockDataFolder(data: Config["data"]): Disposable {
  prepareDataFolder(data);
  const lock = new Sqlite(join(data.dir, LOCK_FILE), { create: true });
  try {
    // The wait outlasts a look by `isDataFolderInUse`.
    lock.run("PRAGMA busy_timeout = 200; PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
  } catch (error) {
    lock.close();
    if (!isBusy(error)) throw error;
    throw new UserError(
      "conflict",
      `Another Inboxmoat is using the data folder ${data.dir}. Stop it first, or give this one another data.dir.`,
    );
  }
  return lock;
}
