import { and, eq, gte, isNotNull, isNull } from "drizzle-orm";
import type { QuestionRefusal, QuestionWay } from "../../contracts/questions";
import type { Clock } from "../../platform/clock";
import { type Database, inTransaction } from "../../platform/database/open";
import { countRows } from "../../platform/database/queries";
import type { Account } from "../../platform/database/schema/accounts";
import { type QuestionRow, questions } from "../../platform/database/schema/questions";
import type { Events } from "../../platform/events";
import type { Notes } from "../notes/service";
import { wordingIn } from "../notes/wording";
import { answerTo, type Finding, summaryOf } from "./answer";

export type NewQuestion = Omit<typeof questions.$inferInsert, "accountId" | "askedAt">;

/** With the columns that only its way of asking knows. */
export interface Answered {
  question: QuestionRow;
  finding: Finding;
  details?: Partial<QuestionRow>;
}

/** More than this many messages at once get one note between them. */
const MOST_SINGLE_ANSWERS = 5;
const MOST_AT_ONCE = 1000;

/**
 * Two copies of one message get one answer. A warning that was dragged along in its thread gets none of its own: beside
 * the answer about the fraud, a word that something is real or that nothing was found would mislead.
 */
function byAnswer(answered: Answered[]): Answered[][] {
  const { mail = [], notes = [] } = Object.groupBy(answered, ({ finding }) =>
    finding.outcome === "own_note" ? "notes" : "mail",
  );
  const [first = [], ...others] = Map.groupBy(mail, ({ question }) => question.messageId ?? -question.id).values();
  return [[...first, ...notes], ...others];
}

/** Takes each question from being asked to its answer or refusal, once. */
export class QuestionStore {
  constructor(private readonly deps: { db: Database; clock: Clock; events: Events; notes: Notes }) {}

  has(account: Account, key: string): boolean {
    return countRows(this.deps.db, questions, and(eq(questions.accountId, account.id), eq(questions.key, key))) > 0;
  }

  waiting(account: Account, way: QuestionWay): QuestionRow[] {
    const isWaiting = and(eq(questions.accountId, account.id), isNull(questions.endedAt), eq(questions.way, way));
    return this.deps.db.select().from(questions).where(isWaiting).orderBy(questions.id).limit(MOST_AT_ONCE).all();
  }

  countForwardsAnswered(helpAddress: Account, asker: Account, since: number): number {
    const isSuch = and(
      eq(questions.accountId, helpAddress.id),
      gte(questions.endedAt, since),
      eq(questions.askerAccountId, asker.id),
      isNotNull(questions.noteKey),
    );
    return countRows(this.deps.db, questions, isSuch);
  }

  add(account: Account, asked: NewQuestion[]): void {
    const { db, clock } = this.deps;
    if (asked.length === 0) return;
    inTransaction(db, () => {
      for (const one of asked)
        db.insert(questions)
          .values({ ...one, accountId: account.id, askedAt: clock() })
          .run();
    });
    this.announce(account);
  }

  refuse(account: Account, question: QuestionRow, refusal: QuestionRefusal): void {
    this.end(question, { refusal });
    this.announce(account);
  }

  /** The notes and the questions' ends are stored together, so a crash neither doubles an answer nor drops one. */
  async answer(account: Account, asker: Account, answered: Answered[]): Promise<void> {
    const { db, notes } = this.deps;
    const say = await wordingIn(asker.language);
    const byMessage = byAnswer(answered);
    const groups = byMessage.length > MOST_SINGLE_ANSWERS ? [byMessage] : byMessage.map((same) => [same]);
    inTransaction(db, () => {
      for (const group of groups) {
        const all = group.flat();
        const findings = group.flatMap(([first]) => first?.finding ?? []);
        const noteKey = `answer:${all[0]?.question.id}`;
        const [only] = findings.length === 1 ? findings : [];
        notes.place(asker, noteKey, only ? answerTo(say, asker, only) : summaryOf(say, asker, findings));
        for (const { question, finding, details } of all) {
          const { outcome, basis, verdict } = finding;
          const threatLevel = verdict?.threatLevel;
          this.end(question, { ...details, outcome, basis, threatLevel, noteKey, askerAccountId: asker.id });
        }
      }
    });
    this.announce(account);
    // The list shows a question as answered once its note is placed.
    void notes.settle(asker).then(() => this.announce(account));
  }

  private end({ id }: QuestionRow, changes: Partial<QuestionRow>): void {
    const { db, clock } = this.deps;
    db.update(questions)
      .set({ ...changes, endedAt: clock() })
      .where(eq(questions.id, id))
      .run();
  }

  private announce({ userId }: Account): void {
    this.deps.events.emit("changed", { userId, topics: ["questions"] });
  }
}
