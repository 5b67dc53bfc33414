import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { z } from "zod";
import { messageOf, UserError } from "../errors";
import "../plain-issues";
import { type Environment, type Override, readOverrides, unknownVariables } from "./environment";
import { type LineOf, lineOfSyntaxError, linesOf } from "./lines";
import { readList, type WrongEntry } from "./lists";
import { CONFIG_LISTS, CONFIG_SECTIONS, type Config, ConfigSchema, type Lists } from "./schema";

type Table = Record<string, unknown>;

const Tables = z.array(z.record(z.string(), z.unknown())).default([]);

const atLine = (line: number | undefined): string => (line ? `Line ${line}: ` : "");

function readToml(file: string): { written: Table; lineOf: LineOf } {
  let text = "";
  try {
    text = new TextDecoder().decode(readFileSync(file));
    return { written: Bun.TOML.parse(text) as Table, lineOf: linesOf(text) };
  } catch (error) {
    const line = lineOfSyntaxError(text);
    const place = line ? `Near line ${line}: ` : "";
    const cause = text.includes("\0") ? "It is not plain text. Save it as UTF-8." : place + messageOf(error);
    throw new UserError("invalid", `The config file ${file} cannot be read: ${cause}`);
  }
}

/** Takes the lists out of what is written, since a wrong entry is no reason to stop. */
function splitLists(written: Table, lineOf: LineOf) {
  const sections = { ...written };
  const lists: Table = {};
  const wrongEntries: WrongEntry[] = [];
  const faults: string[] = [];
  for (const [name, schema] of Object.entries(CONFIG_LISTS)) {
    const tables = Tables.safeParse(written[name]).data;
    if (!tables) faults.push(`${atLine(lineOf([name]))}${name} is a list. Start each entry with [[${name}]].`);
    const { entries, wrong } = readList(name, schema, tables ?? [], lineOf);
    lists[name] = entries;
    wrongEntries.push(...wrong);
    delete sections[name];
  }
  return { sections, lists: lists as Lists, wrongEntries, faults };
}

function withOverrides(written: Table, overrides: Override[]): Table {
  const merged: Table = { ...Object.fromEntries(Object.keys(CONFIG_SECTIONS).map((name) => [name, {}])), ...written };
  for (const { section, key, value } of overrides) {
    const table = merged[section];
    if (typeof table === "object") merged[section] = { ...table, [key]: value };
  }
  return merged;
}

/** Never repeats the value, which may be a secret. */
function describeIssue(issue: z.core.$ZodIssue, overrides: Override[], lineOf: LineOf): string {
  const [section, key] = issue.path.map(String);
  if (issue.code === "unrecognized_keys") {
    const allowed = Object.keys(
      (section && CONFIG_SECTIONS[section]?.shape) || { ...CONFIG_SECTIONS, ...CONFIG_LISTS },
    ).join(", ");
    const names = issue.keys.map((name) => (section ? `${section}.${name}` : name)).join(", ");
    const place = atLine(lineOf([...issue.path, ...issue.keys.slice(0, 1)]));
    return `${place}${names} is not a ${section ? "setting" : "section"}. Allowed: ${allowed}.`;
  }
  const variable = overrides.find((override) => override.section === section && override.key === key)?.variable;
  const name = issue.path.join(".");
  return `${variable ? `${name} (from ${variable})` : atLine(lineOf(issue.path)) + name}: ${issue.message}`;
}

export const usualConfigFile = (dataDir: string): string => join(dataDir, "inboxmoat.toml");

/** Reads the config file, if there is one, and lays the environment over it. Every fault is reported at once. */
export function loadConfig(environment: Environment, configFlag?: string): Config {
  // A container's user may have no home at all.
  const home = environment.HOME ?? ".";
  const expandHome = (path: string): string => path.replace(/^~(?=\/|$)/, () => home);
  const overrides = readOverrides(environment);
  const overriddenDir = overrides.find(({ section, key }) => section === "data" && key === "dir")?.value;
  const usualDir = join(environment.XDG_DATA_HOME || join(home, ".local", "share"), "inboxmoat");
  const startDir = resolve(overriddenDir ? expandHome(String(overriddenDir)) : usualDir);
  const usualFile = usualConfigFile(startDir);
  const file = configFlag || environment.INBOXMOAT_CONFIG || (existsSync(usualFile) ? usualFile : null);

  const { written, lineOf } = file ? readToml(file) : { written: {}, lineOf: () => undefined };
  const { sections, lists, wrongEntries, faults: listFaults } = splitLists(written, lineOf);
  const parsed = ConfigSchema.safeParse(withOverrides(sections, overrides));
  const faults = [
    ...listFaults,
    ...(parsed.error?.issues.map((issue) => describeIssue(issue, overrides, lineOf)) ?? []),
    ...unknownVariables(environment),
  ];
  if (!parsed.success || faults.length > 0) {
    throw new UserError("invalid", [`The configuration${file ? ` (${file})` : ""} is wrong:`, ...faults].join("\n  "));
  }

  // A relative path in the file is relative to the file, so that every command finds the same data.
  const besideFile = (path: string): string => resolve(dirname(file ?? ""), expandHome(path));
  const { data } = parsed.data;
  const dir = file && data.dir && !overriddenDir ? besideFile(data.dir) : startDir;
  const mailboxes = lists.mailboxes.map((entry) => ({ ...entry, password_file: besideFile(entry.password_file) }));
  return { ...parsed.data, ...lists, mailboxes, data: { ...data, dir }, file, wrongEntries };
}
