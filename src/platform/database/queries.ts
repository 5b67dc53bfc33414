import { and, count, max, type Placeholder, type SQL, sql } from "drizzle-orm";
import type { SQLiteTable } from "drizzle-orm/sqlite-core";
import type { Database } from "./open";
import { messages } from "./schema/mail";

export const countRows = (db: Database, table: SQLiteTable, filter: SQL | undefined): number =>
  db.select({ rows: count() }).from(table).where(filter).get()?.rows ?? 0;

/** The id of the message that was stored last, or 0. */
export const newestMessageId = (db: Database): number =>
  db
    .select({ id: max(messages.id) })
    .from(messages)
    .get()?.id ?? 0;

/** Every word is in the text. SQLite's LIKE folds ASCII case only, so a GLOB class stands for each other letter. */
export function containsWords(text: SQL, words = ""): SQL | undefined {
  const contains = (word: string): SQL => {
    if (/^[ -~]*$/.test(word)) return sql`${text} like ${`%${word.replace(/[\\%_]/g, "\\$&")}%`} escape '\\'`;
    const classes = [...word].map((letter) => {
      const cases = [letter.toLowerCase(), letter.toUpperCase()].filter((form) => [...form].length === 1);
      return new Set(cases).size > 1 || "*?[".includes(letter) ? `[${cases.join("")}]` : letter;
    });
    return sql`${text} glob ${`*${classes.join("")}*`}`;
  };
  return and(...words.split(/\s+/).filter(Boolean).map(contains));
}

export const countWhere = (condition: SQL | undefined): SQL<number> =>
  sql<number>`count(*) filter (where ${condition})`;

/** For a prepared insert: each column takes the value of its own name. */
export const placeholdersFor = <Columns extends object>(columns: Columns) =>
  Object.fromEntries(Object.keys(columns).map((name) => [name, sql.placeholder(name)])) as Record<
    keyof Columns,
    Placeholder
  >;
