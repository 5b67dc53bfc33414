import { and, eq, isNotNull, isNull, like } from "drizzle-orm";
import { type ClamdAnswer, clamdScan, clamdVersion } from "../../adapters/clamd/client";
import { counted } from "../../contracts/wording";
import { fingerprintOf } from "../../engine/fingerprint";
import { type Clock, SECOND } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import type { Database } from "../../platform/database/open";
import { countRows } from "../../platform/database/queries";
import type { Account } from "../../platform/database/schema/accounts";
import { virusChecks } from "../../platform/database/schema/intel";
import { messages } from "../../platform/database/schema/mail";
import type { IntegrationHealth, Integrations } from "../../platform/integrations";
import type { Log } from "../../platform/log";
import { CircuitBreaker } from "./circuit-breaker";

/** clamd runs ten threads unless told otherwise, and may serve a mail server too. */
const CONCURRENCY = 4;
const SKIPPED = "ClamAV did not scan it";

interface Finding {
  virusName?: string;
  skipped?: string;
}

const findingOf = (virusName?: string | null, skipped?: string | null): Finding =>
  virusName ? { virusName } : skipped ? { skipped: `${SKIPPED}: ${skipped}.` } : {};

/** Sends each message to clamd, and keeps a list of those that it missed. */
export class VirusCheck {
  /** Counts up with every message that clamd misses. */
  misses = 0;
  private isUnawaited: ((account: Account) => boolean) | undefined;
  private readonly health: IntegrationHealth;
  private readonly breaker: CircuitBreaker;
  private readonly patientBreaker: CircuitBreaker;

  constructor(
    private readonly deps: { config: Config; db: Database; clock: Clock; log: Log; integrations: Integrations },
  ) {
    const { config, db, clock, integrations } = deps;
    this.health = integrations.register({
      id: "clamav",
      name: "Virus scanning (ClamAV)",
      setting: "clamav.address",
      isConfigured: this.isOn,
      probe: () => this.probe(),
      detail: () => {
        const missed = countRows(db, virusChecks, isNull(virusChecks.virusName));
        const skipped = countRows(db, messages, and(isNotNull(messages.error), like(messages.error, `%${SKIPPED}%`)));
        const sentences = [
          missed > 0 && `${counted(missed, "missed message")} will be checked later.`,
          skipped > 0 && `It skipped ${counted(skipped, "message")} as too large or encrypted.`,
        ];
        return sentences.filter(Boolean).join(" ");
      },
    });
    const timeoutSeconds = config.clamav.timeout_seconds;
    const options = { service: "clamd", timeoutSeconds, health: this.health, clock };
    this.breaker = new CircuitBreaker({ ...options, concurrency: CONCURRENCY });
    this.patientBreaker = new CircuitBreaker({ ...options, concurrency: CONCURRENCY / 2, isPatient: true });
  }

  get isOn(): boolean {
    return this.deps.config.clamav.address !== undefined;
  }

  /** During `work`, mail that nobody is waiting for may take as long as a slow clamd needs. */
  patiently(isUnawaited: (account: Account) => boolean, work: () => Promise<void>): Promise<void> {
    this.isUnawaited = isUnawaited;
    return work().finally(() => {
      this.isUnawaited = undefined;
    });
  }

  async inspect(account: Account, bytes: Uint8Array): Promise<Finding> {
    const answer = await this.ask(this.isUnawaited?.(account) ? this.patientBreaker : this.breaker, bytes);
    if (!answer) this.misses++;
    let virusName = answer?.virusName;
    try {
      virusName = this.remember({ accountId: account.id, fingerprint: fingerprintOf(bytes) }, virusName);
    } catch (err) {
      this.deps.log.error({ err, accountId: account.id }, "A virus check could not be recorded");
    }
    return findingOf(virusName, answer?.skipped);
  }

  /** For mail that is not stored, and so cannot be checked later. */
  async inspectOnce(bytes: Uint8Array): Promise<Finding> {
    const answer = await this.ask(this.breaker, bytes);
    return findingOf(answer?.virusName, answer ? answer.skipped : "clamd did not answer");
  }

  /** When clamd answers, scans use it again at once. */
  async probe(): Promise<string> {
    const { address = "", timeout_seconds } = this.deps.config.clamav;
    try {
      const version = await clamdVersion(address, AbortSignal.timeout(timeout_seconds * SECOND));
      this.breaker.reset();
      this.patientBreaker.reset();
      this.health.succeeded();
      return `${version} answers at ${address}.`;
    } catch (error) {
      this.health.failed(error);
      throw error;
    }
  }

  private async ask(breaker: CircuitBreaker, bytes: Uint8Array): Promise<ClamdAnswer | undefined> {
    const { address = "", max_mb } = this.deps.config.clamav;
    if (bytes.length > max_mb * 2 ** 20)
      return { virusName: null, skipped: `it is larger than clamav.max_mb (${max_mb} MB)` };
    return (await breaker.pass((signal) => clamdScan(address, bytes, signal)))?.answer;
  }

  /** Without an answer, what clamd found in the message earlier still holds. */
  private remember(key: { accountId: number; fingerprint: string }, answer: string | null | undefined): string | null {
    const { db } = this.deps;
    const isThis = and(eq(virusChecks.accountId, key.accountId), eq(virusChecks.fingerprint, key.fingerprint));
    if (answer === undefined) {
      db.insert(virusChecks).values(key).onConflictDoNothing().run();
      return db.select().from(virusChecks).where(isThis).get()?.virusName ?? null;
    }
    db.delete(virusChecks).where(isThis).run();
    if (answer)
      db.insert(virusChecks)
        .values({ ...key, virusName: answer })
        .run();
    return answer;
  }
}
