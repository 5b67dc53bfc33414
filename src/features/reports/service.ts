import type { ReportedAs } from "../../contracts/messages";
import type { ReportResult } from "../../contracts/reports";
import type { Clock } from "../../platform/clock";
import { type Database, inTransaction } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import type { ActionRow } from "../../platform/database/schema/actions";
import type { Message } from "../../platform/database/schema/mail";
import type { ThreatRow } from "../../platform/database/schema/threats";
import type { User } from "../../platform/database/schema/users";
import { found, UserError } from "../../platform/errors";
import type { Log } from "../../platform/log";
import type { AccountStore } from "../accounts/store";
import { type ActionLedger, subjectOf } from "../actions/ledger";
import type { Outcome } from "../actions/service";
import type { ThreatLifecycle } from "../threats/lifecycle";
import type { Originals } from "../threats/originals";
import type { ThreatService } from "../threats/service";
import type { AbuseDesk, Delivery } from "./abuse-desk";
import { composeArf, type ReportedMail } from "./arf";

export const TAUGHT = "Later mail like this will be judged more strictly.";
const NOT_SENT_YET = "The abuse report has not been sent yet.";
const REPORTS_PER_TURN = 25;

interface Filed {
  account: Account;
  threat: ThreatRow;
  /** Missing if the message had been reported before. */
  action?: ActionRow;
}

/** Reports threats: it teaches the filter, and sends an abuse report if there is somewhere to send it. */
export class ReportService {
  private sending: Promise<unknown> = Promise.resolve();
  private isStopped = false;

  constructor(
    private readonly deps: {
      db: Database;
      clock: Clock;
      log: Log;
      accounts: AccountStore;
      threats: ThreatService;
      originals: Originals;
      threatLifecycle: ThreatLifecycle;
      ledger: ActionLedger;
      desk: AbuseDesk;
    },
  ) {}

  async stop(): Promise<void> {
    this.isStopped = true;
    await this.sending;
  }

  async report(user: User, threatId: number): Promise<ReportResult> {
    const filed = this.file(user, threatId);
    const delivery = await this.send(filed);
    return {
      ...this.deps.threats.get(user, threatId),
      actionId: filed.action?.id ?? null,
      isSent: delivery?.isSent ?? false,
      message: filed.action ? [TAUGHT, delivery?.note].join(" ").trim() : "You have already reported this message.",
    };
  }

  /** The abuse reports follow in the background, one at a time, and the action log says what became of each. */
  reportMany(user: User, threatIds: number[], batchId: string): Promise<Outcome[]> {
    return this.inTurns([...new Set(threatIds)], (id) => this.reportLater(user, id, batchId));
  }

  /** The same for any stored mail, threat or not. The outcomes go by the messages' ids. */
  reportMessages(
    chosen: { account: Account; message: Pick<Message, "id"> }[],
    reportedAs: ReportedAs,
    { sends, batchId }: { sends: boolean; batchId: string },
  ): Promise<Outcome[]> {
    const { ledger, threatLifecycle } = this.deps;
    return this.inTurns(chosen, ({ account, message: { id } }) => {
      const message = ledger.messageOf({ messageId: id });
      if (!message) return { id, error: new UserError("not_found", "There is no such message.") };
      if (message.decision === "unwanted") {
        ledger.renameReport(account, id, reportedAs);
        return { id };
      }
      const { senderEmail, subject } = message;
      const about = { threatId: threatLifecycle.ofMessage(id)?.id ?? null, messageId: id, senderEmail, subject };
      const action = ledger.report(account, about, { reportedAs, batchId });
      const threat = ledger.threatOf(action);
      if (threat && sends && this.sendsFor(account)) {
        ledger.annotate(action, NOT_SENT_YET);
        this.sendLater({ account, threat, action });
      }
      return { id, action };
    });
  }

  async download(user: User, threatId: number): Promise<Buffer> {
    const mail = await this.mailOf(this.deps.threats.row(user, threatId));
    return composeArf(mail, { from: user.email, at: this.deps.clock() });
  }

  private async inTurns<Item>(items: Item[], report: (item: Item) => Outcome): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    for (let start = 0; start < items.length; start += REPORTS_PER_TURN) {
      outcomes.push(...inTransaction(this.deps.db, () => items.slice(start, start + REPORTS_PER_TURN).map(report)));
      await new Promise(setImmediate);
    }
    return outcomes;
  }

  private sendLater(filed: Filed): void {
    this.sending = this.sending
      .then(() => (this.isStopped ? undefined : this.send(filed)))
      .catch((err: unknown) => this.deps.log.error({ err }, "Sending an abuse report failed"));
  }

  private reportLater(user: User, id: number, batchId: string): Outcome {
    try {
      const filed = this.file(user, id, batchId);
      this.sendLater(filed);
      return { id, action: filed.action };
    } catch (error) {
      if (error instanceof UserError) return { id, error };
      throw error;
    }
  }

  private file(user: User, threatId: number, batchId?: string): Filed {
    const { threats, accounts, ledger } = this.deps;
    const threat = threats.row(user, threatId);
    const account = accounts.owned(user, threat.accountId);
    const message = ledger.messageOf(threat);
    if (!message) throw new UserError("conflict", "This threat is not a message, so there is nothing to report.");
    if (message.decision === "unwanted") return { account, threat };
    const note = this.sendsFor(account) ? NOT_SENT_YET : undefined;
    return { account, threat, action: ledger.report(account, subjectOf(threat), { note, batchId }) };
  }

  /** Nobody wants to hear of the sample's made-up mail. */
  private sendsFor({ provider }: Account): boolean {
    return this.deps.desk.address !== null && provider !== "sample";
  }

  private async send({ account, threat, action }: Filed): Promise<Delivery | undefined> {
    const { ledger, desk } = this.deps;
    if (!action || !this.sendsFor(account) || ledger.get(action.id)?.state !== "done") return undefined;
    const delivery = await desk.send(() => this.mailOf(threat));
    ledger.annotate(action, delivery.note);
    ledger.announce(account);
    return delivery;
  }

  private async mailOf(threat: ThreatRow): Promise<ReportedMail> {
    const original = await this.deps.originals.fetch(threat);
    const { senderDomain } = found(this.deps.ledger.messageOf(threat), "message");
    return { original, senderDomain, receivedAt: threat.receivedAt, threatType: threat.type, signals: threat.signals };
  }
}
