import { createApplication } from "../app/application";
import { isoTime } from "../platform/clock";
import { UserError } from "../platform/errors";
import { readCommandLine } from "./command";

export const usage = `inboxmoat unblock [IP | EMAIL | --all] [--config FILE]

Lifts the block on an IP address, or the limits that wrong passwords and codes put on a user. It works while the
server runs. With no argument, it lists the blocked addresses and the locked users.`;

export async function run(args: string[]): Promise<number> {
  const { flags, positionals, config } = readCommandLine(args, { all: { type: "boolean" } });
  const [name] = positionals;
  if (positionals.length > (flags.all ? 0 : 1)) throw new UserError("invalid", `Usage: ${usage}`);
  const { blocks, lifecycle } = createApplication(config).core;
  if (name || flags.all) {
    const isLifted = blocks.lift(name ?? null, { ip: null });
    console.log(isLifted ? `Unblocked ${name ?? "everyone"}.` : `Nothing is held against ${name ?? "anyone"}.`);
  } else {
    const lines = [
      ...blocks.blocked().map(({ subject, expiresAt }) => `${subject} is blocked until ${isoTime(expiresAt)}`),
      ...blocks.locks().map(({ email, reason, until }) => `${email} is locked until ${until}. ${reason}.`),
    ];
    console.log(lines.join("\n") || "No address is blocked, and no user is locked.");
  }
  await lifecycle.stop();
  return 0;
}
