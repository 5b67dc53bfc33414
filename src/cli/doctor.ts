import { createApplication } from "../app/application";
import { examine, type Finding } from "../features/doctor/checks";
import { describeStorageFailure } from "../platform/database/storage-failure";
import { UserError } from "../platform/errors";
import { readCommandLine } from "./command";

export const usage = `inboxmoat doctor [--config FILE]

Checks the config, the data folder, every mailbox and each integration, and says how to fix what fails.
It changes no mail, and the server may be running. Exits with 1 if anything failed.`;

const print = ({ state, subject, detail }: Finding): void =>
  console.log(`${(state === "failed" ? "FAILED" : state).padEnd(8)}${subject}: ${detail}`);

/** Nothing further can be checked without the config or the data, so their faults end the examination. */
function essential<T>(subject: string, step: () => T): T | undefined {
  try {
    return step();
  } catch (error) {
    const detail = error instanceof UserError ? error.message : describeStorageFailure(error);
    if (!detail) throw error;
    print({ state: "failed", subject, detail });
    return undefined;
  }
}

export async function run(args: string[]): Promise<number> {
  const config = essential("Config", () => readCommandLine(args, {}).config);
  if (!config) return 1;
  const application = essential("Data folder", () => createApplication(config));
  if (!application) return 1;
  const { core, declared } = application;
  const untried = declared.mailboxes.check();
  const faults = declared.faults();
  for (const { message } of faults) print({ state: "failed", subject: "Config", detail: message });
  const verdict = config.file ? `${config.file} is valid.` : "There is no file; defaults and variables apply.";
  if (faults.length === 0) print({ state: "ok", subject: "Config", detail: verdict });

  let hasFailed = faults.length > 0;
  for await (const finding of examine(core, untried)) {
    print(finding);
    hasFailed ||= finding.state === "failed";
  }
  await core.lifecycle.stop();
  return hasFailed ? 1 : 0;
}
