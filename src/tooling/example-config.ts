import { z } from "zod";
import { CONFIG_LISTS, CONFIG_SECTIONS } from "../platform/config/schema";

export const EXAMPLE_CONFIG_FILE = "config/inboxmoat.example.toml";

const HEADER = `# Every setting of Inboxmoat, with its default or an example. Remove the # from those you want to change.
# The variable INBOXMOAT_<SECTION>_<KEY> overrides a key, and INBOXMOAT_<SECTION>_<KEY>_FILE reads it from a file.
# In a variable, a list is separated by commas.
`;

function describeKey(key: string, schema: z.ZodType): string {
  const facts = z.toJSONSchema(schema, { io: "input" });
  const choices = facts.enum ? ` One of: ${facts.enum.join(", ")}.` : "";
  const isRequired = !schema.safeParse(undefined).success;
  const unset = isRequired ? " Required." : facts.default === undefined ? " Not set by default." : "";
  const value = facts.examples?.[0] ?? facts.default ?? "";
  return `## ${facts.description}${choices}${unset}\n# ${key} = ${JSON.stringify(value)}\n`;
}

/** The example file is written from the schema, so that it cannot miss a key. */
export function exampleConfig(): string {
  const sections = Object.entries({ ...CONFIG_SECTIONS, ...CONFIG_LISTS }).map(([name, { description, shape }]) => {
    const keys = Object.entries(shape).map(([key, schema]) => describeKey(key, schema));
    return `## ${description}\n${name in CONFIG_LISTS ? `# [[${name}]]` : `[${name}]`}\n${keys.join("")}`;
  });
  return [HEADER, ...sections].join("\n");
}

if (import.meta.main) await Bun.write(EXAMPLE_CONFIG_FILE, exampleConfig());
