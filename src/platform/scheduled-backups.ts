import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Config } from "./config/schema";

/** Rotation removes no file that is named otherwise. */
const SCHEDULED_NAME = /^inboxmoat-\d{4}-\d\d-\d\dT\d{6}Z\.backup$/;

export const backupFolder = ({ data, backup }: Config): string => resolve(data.dir, backup.dir);

export const scheduledBackupPath = (config: Config, time: number): string =>
  join(backupFolder(config), `inboxmoat-${new Date(time).toISOString().replace(/:|\.\d+/g, "")}.backup`);

/** Their paths, oldest first. */
export function scheduledBackups(config: Config): string[] {
  const dir = backupFolder(config);
  const names = readdirSync(dir).filter((name) => SCHEDULED_NAME.test(name));
  return names.sort().map((name) => join(dir, name));
}
