import type { ActionQuery, LoggedAction, ThreatAction } from "../../contracts/actions";
import type { DashboardStats, Insight } from "../../contracts/analytics";
import type { Coverage } from "../../contracts/coverage";
import type { ReleaseRequest } from "../../contracts/digests";
import type { Identity } from "../../contracts/identities";
import type { MessageQuery, ScannedMessage, SimilarMessage } from "../../contracts/messages";
import type { MonthlyReport, MonthQuery } from "../../contracts/monthly-report";
import type { Policy } from "../../contracts/policy";
import type { Question } from "../../contracts/questions";
import type { CheckedMessage } from "../../contracts/reports";
import type { Rule } from "../../contracts/rules";
import type { Threat, ThreatQuery } from "../../contracts/threats";
import type { Account } from "../../platform/database/schema/accounts";
import type { User } from "../../platform/database/schema/users";
import type { AccountCoverage } from "../accounts/coverage";
import type { AccountStore } from "../accounts/store";
import type { ActionLog } from "../actions/log";
import type { Insights } from "../analytics/insights";
import type { ScoreService } from "../analytics/score";
import type { Releases } from "../digests/releases";
import type { IdentityService } from "../identities/service";
import type { MessageSearch } from "../messages/search";
import type { SimilarMessages } from "../messages/similar";
import type { MonthlyReports } from "../monthly-report/service";
import type { PolicyService } from "../policy/service";
import type { QuestionList } from "../questions/list";
import type { Uploads } from "../reports/uploads";
import type { RuleService } from "../rules/service";
import type { ThreatService } from "../threats/service";

/** The screens' own services, cut down to what only reads. */
export interface MailboxReaders {
  threats: Pick<ThreatService, "list" | "get" | "summary">;
  search: Pick<MessageSearch, "search" | "count" | "owned" | "present">;
  similar: Pick<SimilarMessages, "of">;
  uploads: Pick<Uploads, "checkText">;
  accounts: Pick<AccountStore, "ofUser" | "counted">;
  actionLog: Pick<ActionLog, "list">;
  rules: Pick<RuleService, "list">;
  policy: Pick<PolicyService, "get">;
  releases: Pick<Releases, "waiting">;
  questions: Pick<QuestionList, "of">;
  identities: Pick<IdentityService, "list">;
  reports: Pick<MonthlyReports, "of">;
  coverage: AccountCoverage;
  score: ScoreService;
  insights: Insights;
}

type MailFilter = Omit<MessageQuery, "limit" | "offset">;

/** The longest page that a list gives. */
export const MOST_ROWS = 1000;
const SENDERS_KNOWN = 200;

const scopeOf = ({ accountId }: Partial<ThreatQuery>) => (accountId ? "all" : "counted");

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** All that ARIA can reach: one user's data, to read. */
export class MailboxView {
  private knownStats: DashboardStats | undefined;
  private knownSenders: string[] | undefined;

  constructor(
    private readonly readers: MailboxReaders,
    private readonly user: User,
  ) {}

  get stats(): DashboardStats {
    this.knownStats ??= this.readers.score.stats(this.user);
    return this.knownStats;
  }

  get hasTwoFactor(): boolean {
    return this.user.twoFactorSince !== null;
  }

  /** Those that the dashboard counts. */
  accounts(): Account[] {
    return this.readers.accounts.counted(this.user);
  }

  /** By address, or failing that by a word of it, its owner's name or its provider. */
  mailboxesNamed(name: string): Account[] {
    const all = this.readers.accounts.ofUser(this.user);
    const exact = all.filter(({ email }) => email.toLowerCase() === name.toLowerCase());
    const forms = [name.toLowerCase(), name.toLowerCase().replace(/'?s$/, "")];
    const isNamed = ({ email, ownerName, provider }: Account): boolean =>
      wordsIn(`${email.replace(/\.\w+$/, "")} ${ownerName ?? ""} ${provider}`).some((word) => forms.includes(word));
    return exact.length > 0 ? exact : all.filter(isNamed);
  }

  coverage(account: Account): Coverage {
    return this.readers.coverage.of(account);
  }

  policy(account: Account): Policy {
    return this.readers.policy.get(account);
  }

  insights(): Insight[] {
    return this.readers.insights.list(this.user);
  }

  threat(id: number): Threat {
    return this.readers.threats.get(this.user, id);
  }

  /** As the Threats screen lists them: the newest five, unless the filter says otherwise. */
  threats(filter: Partial<ThreatQuery>): { threats: Threat[]; total: number } {
    return this.readers.threats.list(this.user, { limit: 5, offset: 0, scope: scopeOf(filter), ...filter });
  }

  /** How many of these a bulk action would reach. */
  reach(filter: Partial<ThreatQuery>, action: ThreatAction): number {
    return this.readers.threats.summary(this.user, { scope: scopeOf(filter), ...filter }).actions[action];
  }

  mailboxOf({ emailAccountId }: Threat): Account | undefined {
    return this.readers.accounts.ofUser(this.user).find(({ id }) => id === emailAccountId);
  }

  /** Open threats, the most severe first. */
  worst(limit: number, accountId?: number): Threat[] {
    return this.threats({ status: "open", sort: "severity", limit, accountId }).threats;
  }

  /** The words of the names under which recent threats came. */
  senderWords(): string[] {
    this.knownSenders ??= this.threats({ status: "all", limit: SENDERS_KNOWN }).threats.flatMap(
      ({ senderName, emailSubject }) => wordsIn(`${senderName} ${emailSubject.match(/(?<= )\p{Lu}\p{L}+/gu) ?? ""}`),
    );
    return this.knownSenders;
  }

  message(id: number): ScannedMessage {
    const { search } = this.readers;
    return search.present(search.owned(this.user, id));
  }

  mail(filter: MailFilter, limit: number, offset = 0): Promise<{ found: ScannedMessage[]; isPartial: boolean }> {
    return this.readers.search.search(this.user, { ...filter, limit, offset });
  }

  countMail(filter: MailFilter): Promise<number> {
    return this.readers.search.count(this.user, filter);
  }

  similar(messageId: number, limit: number): Promise<SimilarMessage[]> {
    return this.readers.similar.of(this.user, messageId, limit);
  }

  check(text: string): Promise<CheckedMessage[]> {
    return this.readers.uploads.checkText(this.user, text);
  }

  log(filter: Partial<ActionQuery>): { actions: LoggedAction[]; total: number } {
    return this.readers.actionLog.list(this.user, { group: "batch", limit: MOST_ROWS, offset: 0, ...filter });
  }

  rules(): Rule[] {
    return this.readers.rules.list(this.user);
  }

  releaseRequests(): ReleaseRequest[] {
    return this.readers.releases.waiting(this.user);
  }

  questions(): Question[] {
    return this.readers.questions.of(this.user, { limit: MOST_ROWS, offset: 0 });
  }

  /** Null for a member, who is never shown them. */
  identities(): Identity[] | null {
    return this.user.role === "admin" ? this.readers.identities.list() : null;
  }

  report(query: MonthQuery): MonthlyReport {
    return this.readers.reports.of(this.accounts(), query);
  }
}
