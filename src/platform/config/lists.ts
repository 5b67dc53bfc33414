import type { z } from "zod";
import type { LineOf } from "./lines";
import "../plain-issues";

/** An entry of a `[[list]]`, with the line on which it starts. */
export type Entry<Schema extends z.ZodType> = z.infer<Schema> & { line: number };

/** An entry that is left out, so that the others still apply. */
export interface WrongEntry {
  list: string;
  line: number;
  /** Names the line and the cause. */
  message: string;
  /** The mailbox's address, the rule's value or the identity's name, as typed, if that much can be read. */
  about?: string;
}

/**
 * Whether a wrong entry of the list may be meant for something. A slip of the pen must not end a protection, so that
 * thing then stays as it was.
 */
export const isMistyped = (wrong: WrongEntry[], list: string, isIt: (about: string) => boolean): boolean =>
  wrong.some((one) => one.list === list && (one.about === undefined || isIt(one.about)));

const aboutOf = ({ email, value, name, domains }: Record<string, unknown> = {}): string | undefined =>
  [email, value, name, domains].flat().find((typed) => typeof typed === "string");

/** A letter that was saved in another encoding is read as U+FFFD, and would spoil a name without a word. */
function refuseGarbled(entry: Record<string, unknown>, context: z.RefinementCtx): void {
  for (const [key, input] of Object.entries(entry)) {
    if (String(input).includes("\uFFFD"))
      context.addIssue({ code: "custom", path: [key], input, message: "cannot be read. Save the file as UTF-8." });
  }
}

export const wrongEntry = (list: string, line: number, cause: string): WrongEntry => ({
  list,
  line,
  message: `Line ${line}, in [[${list}]]: ${cause}`,
});

/** Never repeats a value, which may be a secret. */
function causeOf(issue: z.core.$ZodIssue, allowed: string[]): string {
  if (issue.code === "unrecognized_keys")
    return `${issue.keys.join(", ")} is not a setting. Allowed: ${allowed.join(", ")}.`;
  const key = issue.path[0] === undefined ? "" : String(issue.path[0]);
  if (key && issue.input === undefined) return `${key} is missing.`;
  return key ? `${key}: ${issue.message}` : issue.message;
}

/** Checks each entry by itself. */
export function readList<Schema extends z.ZodObject>(
  list: string,
  schema: Schema,
  written: Record<string, unknown>[],
  lineOf: LineOf,
): { entries: Entry<Schema>[]; wrong: WrongEntry[] } {
  const legible = schema.superRefine(refuseGarbled);
  const results = written.map((table) => legible.safeParse(table, { reportInput: true }));
  return {
    entries: results.flatMap(({ data }, index) => (data ? [{ ...data, line: lineOf([list, index]) ?? 0 }] : [])),
    wrong: results.flatMap(({ error }, index) =>
      (error?.issues ?? []).map((issue) => {
        const path = issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : issue.path;
        const cause = causeOf(issue, Object.keys(schema.shape));
        return {
          ...wrongEntry(list, lineOf([list, index, ...path]) ?? 0, cause),
          about: aboutOf(written[index]),
        };
      }),
    ),
  };
}
