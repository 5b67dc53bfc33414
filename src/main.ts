import { COMMANDS } from "./cli/commands";
import { describeStorageFailure } from "./platform/database/storage-failure";
import { UserError } from "./platform/errors";
import { restartWithLighterJit } from "./platform/jit";
import { VERSION } from "./platform/version";

const HELP = `Inboxmoat ${VERSION}: finds the phishing, malware and spam that your mail provider let through.

Usage: inboxmoat COMMAND [--config FILE]

${Object.entries(COMMANDS)
  .map(([name, { summary }]) => `  ${name.padEnd(12)}${summary}`)
  .join("\n")}

"inboxmoat COMMAND --help" describes a command, and "inboxmoat --version" prints the version.`;

async function main(args: string[]): Promise<number> {
  // `--config` may stand before the command too.
  const name = args.find((arg, index) => !arg.startsWith("-") && args[index - 1] !== "--config");
  const asksForHelp = args.includes("--help") || args.includes("-h");
  if (name === undefined || name === "help") {
    const asksForVersion = args.includes("--version") || args.includes("-v");
    console.log(asksForVersion ? `inboxmoat ${VERSION}` : HELP);
    return asksForHelp || asksForVersion || name ? 0 : 2;
  }
  const command = Object.hasOwn(COMMANDS, name) ? await COMMANDS[name]?.load() : undefined;
  if (!command)
    throw new UserError("invalid", `"${name}" is not a command. Allowed: ${Object.keys(COMMANDS).join(", ")}.`);
  if (!asksForHelp) return command.run(args.toSpliced(args.indexOf(name), 1));
  console.log(`Usage: ${command.usage}`);
  return 0;
}

restartWithLighterJit();
process.exit(
  await main(process.argv.slice(2)).catch((error: unknown) => {
    const cause = error instanceof UserError ? error.message : describeStorageFailure(error);
    console.error(cause ? `inboxmoat: ${cause}` : error);
    return 2;
  }),
);
