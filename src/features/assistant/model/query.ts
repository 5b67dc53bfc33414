import { z } from "zod";
import type { Prompt } from "../../../adapters/llm/model";
import { Query, WANTS } from "../query/query";

const MOST_QUESTIONS = 3;
const LONGEST_EARLIER = 200;
const LONGEST_QUESTION = 1000;

const RULES = `Turn the last question to an email security app into a JSON query. Do not answer it.
wants is one of:
${Object.entries(WANTS)
  .map(([name, meaning]) => `${name}: ${meaning}`)
  .join("\n")}
Add only the conditions that the user gave: levels, types, status, mailbox, sort, periods (in English, such as "last 7 days" or "since 3 March") and terms (words of a sender or subject). For "it" or "this", give no terms.
For message, facts lists what is asked of it. For manual, topic is the question in plain English.
If a condition fits no field, wants is unknown.`;

/** It holds only what the user typed, so nothing in a mailbox can steer the query. */
export const queryPrompt = (question: string, earlier: string[]): Prompt => ({
  messages: [
    { role: "system", content: RULES },
    {
      role: "user",
      content: [
        ...earlier.slice(-MOST_QUESTIONS).map((one) => `Earlier: ${one.slice(0, LONGEST_EARLIER)}`),
        `Question: ${question.slice(0, LONGEST_QUESTION)}`,
      ]
        .join("\n")
        .toWellFormed(),
    },
  ],
  schema: z.toJSONSchema(Query),
});

/** A repeated value would be counted twice, and an empty text would pass for a condition. */
const tidied = (_: string, value: unknown): unknown =>
  Array.isArray(value) ? [...new Set(value)] : value === "" ? null : value;

/** Nothing, unless the reply is a query. Some models put it in a code block. */
export function queryIn(reply: string): Query | undefined {
  try {
    return Query.parse(JSON.parse(reply.slice(reply.indexOf("{"), reply.lastIndexOf("}") + 1), tidied));
  } catch {
    return undefined;
  }
}
