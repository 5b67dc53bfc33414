import { and, eq, gte, notExists } from "drizzle-orm";
import { MailError } from "../../adapters/mail-source";
import type { QuestionRefusal } from "../../contracts/questions";
import type { Pace } from "../../platform/backoff";
import { type Clock, DAY, HOUR, MINUTE, SECOND } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import type { Database } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import { messages } from "../../platform/database/schema/mail";
import { type QuestionRow, questions } from "../../platform/database/schema/questions";
import { UserError } from "../../platform/errors";
import type { Log } from "../../platform/log";
import { Runner } from "../../platform/runner";
import type { AccountHealth } from "../accounts/health";
import type { AccountStore } from "../accounts/store";
import type { Originals } from "../threats/originals";
import type { Verdicts } from "../threats/verdicts";
import { type Askers, isAutomatic, switchedOnAt } from "./askers";
import type { ForwardJudge } from "./forward-judge";
import type { NewQuestion, QuestionStore } from "./store";

export const ANSWERS_PER_HOUR = 20;
/** A mail app saves its copy in Sent only after sending, and a sync must first find a forward that was moved. */
const PATIENCE = 5 * MINUTE;
const OLDEST_ANSWERED = 7 * DAY;
const RETRY_PACE: Pace = { first: 2 * SECOND, longest: MINUTE };

/** Answers what owners forward to a help address. The forward itself is only read. */
export class HelpAddress {
  private readonly runner: Runner;

  constructor(
    private readonly deps: {
      db: Database;
      clock: Clock;
      config: Config;
      log: Log;
      accounts: AccountStore;
      health: AccountHealth;
      verdicts: Verdicts;
      originals: Originals;
      askers: Askers;
      judge: ForwardJudge;
      store: QuestionStore;
    },
  ) {
    this.runner = new Runner({
      name: "help address",
      log: deps.log,
      pace: RETRY_PACE,
      ids: () => deps.accounts.all().map(({ id }) => id),
      work: (signal, accountId) => this.work(accountId, signal),
    });
  }

  start(): void {
    this.runner.start();
  }

  stop(): Promise<void> {
    return this.runner.stop();
  }

  /** Goes by the stored mail, so a call that was missed is made up by the next. */
  look(accountId: number): Promise<void> {
    return this.runner.request(accountId);
  }

  private async work(accountId: number, signal: AbortSignal): Promise<void> {
    const { accounts, health, verdicts, store } = this.deps;
    const account = accounts.get(accountId);
    if (!account?.helpAddressSince || !health.mayConnectUnasked(account)) return;
    if (account.isHelpAddress) store.add(account, this.unrecorded(account));
    for (const question of store.waiting(account, "forward")) {
      try {
        await this.handle(account, question, signal);
        // Its verdict depends on whether it has turned out to be an owner's question.
        verdicts.rejudge(account, [question.forwardId ?? 0]);
      } catch (error) {
        // One owner's mailbox that is down holds up no other's question.
        if (!(error instanceof MailError) || signal.aborted) throw error;
        this.runner.retry(accountId, error.details.retryAfterMs);
      }
    }
  }

  /** No further back than questions are kept, or one would be answered again. */
  private unrecorded(account: Account): NewQuestion[] {
    const { db, clock, config } = this.deps;
    const reach = Math.min(OLDEST_ANSWERED, config.retention.log_days * DAY - HOUR);
    const since = Math.max(switchedOnAt(account), clock() - reach);
    const { id: forwardId, fingerprint: key, senderEmail: askerEmail, subject } = messages;
    const recorded = db
      .select({ id: questions.id })
      .from(questions)
      .where(and(eq(questions.accountId, account.id), eq(questions.forwardId, forwardId)));
    return db
      .select({ forwardId, key, askerEmail, subject })
      .from(messages)
      .where(and(eq(messages.accountId, account.id), gte(messages.receivedAt, since), notExists(recorded)))
      .orderBy(messages.receivedAt, messages.id)
      .all()
      .map((mail) => ({ ...mail, way: "forward", senderEmail: "" }));
  }

  private async handle(account: Account, question: QuestionRow, signal: AbortSignal): Promise<void> {
    const { db, clock, originals, askers, judge, store } = this.deps;
    const refuse = (refusal: QuestionRefusal): void => store.refuse(account, question, refusal);
    const refuseInTheEnd = (refusal: QuestionRefusal): void =>
      clock() - question.askedAt > PATIENCE ? refuse(refusal) : this.runner.retry(account.id);

    const mail = db
      .select()
      .from(messages)
      .where(eq(messages.id, question.forwardId ?? 0))
      .get();
    if (!mail) return refuse("gone");
    const claimed = askers.claimedBy(mail);
    if (typeof claimed === "string") return refuse(claimed);
    const bytes = await originals.fetch({ accountId: account.id, messageId: mail.id }).catch((error: unknown) => {
      if (!(error instanceof UserError)) throw error;
    });
    if (!bytes) return refuseInTheEnd("gone");
    if (isAutomatic(bytes)) return refuse("automatic");
    const asker = await askers.prove(claimed, account, mail, bytes, signal);
    if (!asker) return refuseInTheEnd("unproven");
    if (store.countForwardsAnswered(account, asker, clock() - HOUR) >= ANSWERS_PER_HOUR) return refuse("too_many");
    const { finding, shown, originalId } = await judge.judge(asker, mail, bytes);
    await store.answer(account, asker, [{ question, finding, details: { ...shown, messageId: originalId } }]);
  }
}
