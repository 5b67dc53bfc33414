import { accessSync, constants, mkdirSync, rmSync } from "node:fs";
import { basename } from "node:path";
import type { Clock } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import { ownCommand } from "../../platform/embedded";
import type { Integrations } from "../../platform/integrations";
import { backupFolder, scheduledBackupPath, scheduledBackups } from "../../platform/scheduled-backups";
import type { Scheduler } from "../../platform/scheduler";

export function scheduleBackups(deps: {
  config: Config;
  clock: Clock;
  scheduler: Scheduler;
  integrations: Integrations;
}): void {
  const { backup, data, file: configFile } = deps.config;
  const dir = backupFolder(deps.config);
  const backups = (): string[] => {
    mkdirSync(dir, { recursive: true, mode: 0o700 });
    accessSync(dir, constants.W_OK);
    return scheduledBackups(deps.config);
  };
  const health = deps.integrations.register({
    id: "backups",
    name: "Scheduled backups",
    setting: "backup.schedule",
    isConfigured: backup.schedule !== undefined,
    async probe() {
      const newest = backups().at(-1);
      return `${dir} can be written; its newest backup is ${newest ? basename(newest) : "still to come"}.`;
    },
  });

  // In a process of its own, since copying a large database would freeze the server for seconds.
  async function backUp(signal: AbortSignal): Promise<void> {
    const older = backups();
    const file = scheduledBackupPath(deps.config, deps.clock());
    const flags = [...(backup.include_key ? [] : ["--without-key"]), ...(configFile ? ["--config", configFile] : [])];
    const child = Bun.spawn([...ownCommand, "backup", file, ...flags], {
      env: { ...process.env, INBOXMOAT_DATA_DIR: data.dir, INBOXMOAT_DATA_DIR_FILE: "" },
      stdio: ["ignore", "ignore", "pipe"],
      signal,
    });
    const complaint = await new Response(child.stderr).text();
    if ((await child.exited) !== 0) throw new Error(complaint.trim() || "The backup was interrupted.");
    const surplus = older
      .filter((other) => other !== file)
      .toReversed()
      .slice(backup.keep - 1);
    for (const stale of surplus) rmSync(stale);
  }

  if (!backup.schedule) return;
  deps.scheduler.add({
    name: "backup",
    cron: backup.schedule,
    run: (signal) =>
      backUp(signal).then(health.succeeded, (error: unknown) => {
        if (signal.aborted) return;
        health.failed(error);
        throw error;
      }),
  });
}
