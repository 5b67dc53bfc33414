import { writeBackup } from "../features/backups/write";
import { refuseLostDatabase } from "../platform/database/loss";
import { UserError } from "../platform/errors";
import { readCommandLine } from "./command";

export const usage = `inboxmoat backup FILE [--without-key] [--config FILE]

Writes everything that Inboxmoat stores to one file. The server may be running.

  --without-key  Leave out the encryption key. You then need to keep the key yourself to restore.`;

export async function run(args: string[]): Promise<number> {
  const { flags, positionals, config } = readCommandLine(args, { "without-key": { type: "boolean" } });
  const [file] = positionals;
  if (!file || positionals.length > 1) throw new UserError("invalid", `Usage: ${usage}`);
  refuseLostDatabase(config);
  // Being stopped waits for the work, so that no half-made copy of the data is left lying about.
  process.on("SIGTERM", () => {}).on("SIGINT", () => {});
  const { key } = await writeBackup(config.data, file, { withKey: !flags["without-key"] });
  console.log(
    key
      ? `Wrote ${file}. The encryption key is inside: whoever has this file has your mailbox passwords, so keep it safe.`
      : `Wrote ${file}, without the encryption key. Keep ${config.data.key ? "data.key" : "the data folder's key file"} too: restoring needs it.`,
  );
  return 0;
}
