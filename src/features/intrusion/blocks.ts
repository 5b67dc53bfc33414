import type { ActivityKind, Lock } from "../../contracts/security";
import { isoTime, MINUTE } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import type { StrikeRow } from "../../platform/database/schema/identity";
import type { UserError } from "../../platform/errors";
import type { ActivityLog, Requester } from "./activity";
import { clientOf } from "./client";
import { GUESS_LIMITS, type GuessKind, guessesOf } from "./guesses";
import type { Strikes } from "./strikes";

/** Fewer are a slip of the finger. */
const SUSPICIOUS_FROM = 3;

/** Failures make a client suspicious, and then block it for a while. */
export class Blocks {
  constructor(private readonly deps: { config: Config; strikes: Strikes; activity: ActivityLog }) {}

  noteFailure(kind: ActivityKind, requester: Requester & { ip: string }, detail?: string): void {
    const { config, strikes, activity } = this.deps;
    const { failures_before_block: limit, block_minutes: minutes } = config.guard;
    const counter = { subject: clientOf(requester.ip), window: minutes * MINUTE };
    const failures = strikes.add({ kind: "failure", ...counter });
    activity.record(kind, requester, detail);
    if (limit === 0 || failures < limit || this.refusal(requester.ip)) return;
    strikes.add({ kind: "block", ...counter });
    activity.record(
      "address_blocked",
      { ip: requester.ip },
      `${failures} failures; blocked for ${minutes} minutes`,
      true,
    );
  }

  /** The error for a blocked client. */
  refusal(ip: string): UserError | undefined {
    const block = { kind: "block", subject: clientOf(ip), limit: 1, window: 0 };
    return this.deps.strikes.refusal("failed attempts came from your address, so it is blocked", [block]);
  }

  blocked(): StrikeRow[] {
    return this.deps.strikes.ofKind("block");
  }

  /** The users who have run out of guesses, the longest lock first. */
  locks(): Lock[] {
    const { config, strikes } = this.deps;
    return (Object.keys(GUESS_LIMITS) as GuessKind[])
      .flatMap((kind) =>
        strikes
          .ofKind(kind)
          // Guesses at an unknown address are counted under its hash.
          .filter(({ subject, count }) => subject.includes("@") && count >= guessesOf(config, kind, subject).limit)
          .map(({ subject, expiresAt }) => {
            const [email = "", client] = subject.split(" ");
            const reason = GUESS_LIMITS[kind].reason + (client ? ` from ${client}` : "");
            return { email, reason, until: isoTime(expiresAt) };
          }),
      )
      .sort((one, other) => other.until.localeCompare(one.until));
  }

  suspicious(): string[] {
    const blocked = new Set(this.blocked().map(({ subject }) => subject));
    return this.deps.strikes
      .ofKind("failure")
      .filter(({ subject, count }) => count >= SUSPICIOUS_FROM && !blocked.has(subject))
      .map(({ subject }) => subject);
  }

  /** For an IP address or a user's email address; null lifts all. Returns whether there was anything to lift. */
  lift(name: string | null, requester: Requester): boolean {
    const isLifted = this.deps.strikes.forgive(name === null ? null : clientOf(name.toLowerCase())) > 0;
    if (isLifted) this.deps.activity.record("block_lifted", requester, name ?? "All");
    return isLifted;
  }
}
