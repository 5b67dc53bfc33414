import { MailError } from "../adapters/mail-source";
import type { Clock } from "../platform/clock";
import type { Account } from "../platform/database/schema/accounts";

type Login = Pick<Account, "host" | "port" | "email">;

/** Keeps to the pause that a server has asked for, whoever wants to sign in. At Yahoo, each attempt would extend it. */
export class LoginPauses {
  private readonly pauses = new Map<string, { until: number; reason: string }>();

  constructor(private readonly clock: Clock) {}

  async attempt<Result>({ host, port, email }: Login, signIn: () => Promise<Result>): Promise<Result> {
    const key = JSON.stringify([host, port, email]);
    const pause = this.pauses.get(key);
    if (pause && this.clock() < pause.until) {
      throw new MailError("throttled", pause.reason, { retryAfterMs: pause.until - this.clock() });
    }
    this.pauses.delete(key);
    return signIn().catch((error: unknown) => {
      if (error instanceof MailError && error.details.retryAfterMs) {
        this.pauses.set(key, { until: this.clock() + error.details.retryAfterMs, reason: error.message });
      }
      throw error;
    });
  }
}
