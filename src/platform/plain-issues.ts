import { z } from "zod";
import { counted } from "../contracts/wording";

const TYPES: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "a set of named values",
  record: "a set of named values",
  file: "a file",
};

const FORMATS: Record<string, string> = {
  email: "an email address, such as name@example.com",
  url: "a web address, such as https://example.com",
  date: "a date, such as 2026-03-31",
  datetime: "a time, such as 2026-03-31T09:00:00Z",
};

const UNITS: Record<string, [singular: string, plural?: string]> = {
  string: ["character"],
  array: ["entry", "entries"],
  file: ["byte"],
};

function limit(origin: string, bound: string, size: number | bigint): string {
  const unit = UNITS[origin];
  return unit ? `must have ${bound} ${counted(Number(size), ...unit)}` : `must be ${bound} ${size}`;
}

/** The rest of a sentence that starts with the field's name. It never repeats the value, which may be a secret. */
function plainIssue(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return "is required";
  switch (issue.code) {
    case "invalid_type":
      return `must be ${TYPES[issue.expected] ?? issue.expected}`;
    case "too_big":
      return limit(issue.origin, issue.inclusive === false ? "less than" : "at most", issue.maximum);
    case "too_small":
      if (issue.origin in UNITS && issue.minimum === 1) return "must not be empty";
      return limit(issue.origin, issue.inclusive === false ? "more than" : "at least", issue.minimum);
    case "invalid_value":
      return `must be ${issue.values.length > 1 ? "one of " : ""}${issue.values.join(", ")}`;
    case "invalid_format":
      return FORMATS[issue.format] ? `must be ${FORMATS[issue.format]}` : "is not in the expected form";
    case "unrecognized_keys":
      return `has no field named ${issue.keys.join(" or ")}`;
    default:
      return "is not valid";
  }
}

// For the whole process, since Elysia takes no options for a parse. A schema's own message still wins.
z.config({ customError: plainIssue });
