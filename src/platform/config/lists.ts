import type { z } from "zod";
import { EmailAddress } from "../../contracts/common";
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
  /** The address of the mailbox that it is about, if that much can be read. */
  email?: string;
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
  const results = written.map((table) => schema.safeParse(table, { reportInput: true }));
  return {
    entries: results.flatMap(({ data }, index) => (data ? [{ ...data, line: lineOf([list, index]) ?? 0 }] : [])),
    wrong: results.flatMap(({ error }, index) =>
      (error?.issues ?? []).map((issue) => {
        const path = issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : issue.path;
        const cause = causeOf(issue, Object.keys(schema.shape));
        return {
          ...wrongEntry(list, lineOf([list, index, ...path]) ?? 0, cause),
          email: EmailAddress.safeParse(written[index]?.email).data,
        };
      }),
    ),
  };
}
