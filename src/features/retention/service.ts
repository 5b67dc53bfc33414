import { and, eq, inArray, isNotNull, isNull, lt, notExists, notInArray, type SQL, sql } from "drizzle-orm";
import { type Clock, DAY } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import type { Database } from "../../platform/database/open";
import { actions, UNFINISHED_STATES } from "../../platform/database/schema/actions";
import { scans } from "../../platform/database/schema/jobs";
import { locations, messages } from "../../platform/database/schema/mail";
import { outages } from "../../platform/database/schema/outages";
import { questions } from "../../platform/database/schema/questions";
import { threats } from "../../platform/database/schema/threats";
import { expireNewMail } from "../threats/lifecycle";

const ROWS_AT_ONCE = 2000;

type Table = typeof threats | typeof actions | typeof scans | typeof outages | typeof questions | typeof messages;

/** Walks the table a stretch of ids at a time, so that the server keeps answering. */
async function removeWhere(db: Database, table: Table, isExpired: SQL | undefined, signal: AbortSignal): Promise<void> {
  const range = db.get<[number, number]>(sql`select (select min(id) from ${table}), (select max(id) from ${table})`);
  for (let start = range[0] ?? 1; start <= (range[1] ?? 0) && !signal.aborted; start += ROWS_AT_ONCE) {
    db.delete(table)
      .where(and(sql`${table.id} between ${start} and ${start + ROWS_AT_ONCE - 1}`, isExpired))
      .run();
    await Bun.sleep(1);
  }
}

/** Removes records past the periods that the privacy page states. Mail itself is never touched. */
export async function enforceRetention(
  { db, clock, config }: { db: Database; clock: Clock; config: Config },
  signal: AbortSignal,
): Promise<void> {
  const threatCutoff = clock() - config.retention.threat_days * DAY;
  const logCutoff = clock() - config.retention.log_days * DAY;
  const any = db.select({ one: sql`1` });

  const decision = any.from(messages).where(and(eq(messages.id, threats.messageId), isNotNull(messages.decision)));
  const unfinishedAction = any
    .from(actions)
    .where(and(eq(actions.threatId, threats.id), inArray(actions.state, UNFINISHED_STATES)));
  const isUnprotected = notInArray(threats.status, ["quarantined", "safe"]);
  const oldThreat = and(
    lt(threats.createdAt, threatCutoff),
    isUnprotected,
    notExists(decision),
    notExists(unfinishedAction),
  );
  await removeWhere(db, threats, oldThreat, signal);

  // The policy goes by the log to leave alone what the user restored, so mail stops being new before its log goes.
  expireNewMail(db, logCutoff);

  // The action that quarantined a message knows which folder to restore it to.
  const quarantined = any.from(threats).where(and(eq(threats.id, actions.threatId), eq(threats.status, "quarantined")));
  const oldAction = and(
    lt(actions.createdAt, logCutoff),
    notInArray(actions.state, UNFINISHED_STATES),
    notExists(quarantined),
  );
  await removeWhere(db, actions, oldAction, signal);

  await removeWhere(db, scans, lt(scans.finishedAt, logCutoff), signal);
  await removeWhere(db, outages, lt(outages.endedAt, logCutoff), signal);
  await removeWhere(db, questions, lt(questions.askedAt, logCutoff), signal);

  // The envelope of a message stays for as long as the message does, or every scan would fetch it again.
  const departed = and(
    lt(messages.receivedAt, logCutoff),
    isNull(messages.decision),
    notExists(any.from(locations).where(eq(locations.messageId, messages.id))),
    notExists(any.from(threats).where(eq(threats.messageId, messages.id))),
  );
  await removeWhere(db, messages, departed, signal);
}
