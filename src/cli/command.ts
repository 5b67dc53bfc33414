import { type ParseArgsOptionsConfig, parseArgs } from "node:util";
import { loadConfig } from "../platform/config/load";
import type { Config } from "../platform/config/schema";
import { messageOf, UserError } from "../platform/errors";

/** What each file of this folder exports. */
export interface Command {
  /** Shown by `--help`. */
  usage: string;
  /** Returns the exit code. A `UserError` is printed, and exits with 2. */
  run(args: string[]): Promise<number>;
}

/** Parses a command's flags, and loads the config that its `--config` names. */
export function readCommandLine<const Options extends ParseArgsOptionsConfig>(args: string[], options: Options) {
  const parse = () => {
    try {
      return parseArgs({ args, options: { ...options, config: { type: "string" } }, allowPositionals: true });
    } catch (error) {
      throw new UserError("invalid", `${messageOf(error).split(". ")[0]}. Add --help to see what is allowed.`);
    }
  };
  const { values, positionals } = parse();
  const config: Config = loadConfig(process.env, (values as { config?: string }).config);
  return { flags: values, positionals, config };
}

/** Each `--authserv-id` may itself be a list. */
export const authservIdsIn = (flags: string[] | undefined): string[] | undefined =>
  flags?.flatMap((list) => list.toLowerCase().match(/[^\s,;]+/g) ?? []);
