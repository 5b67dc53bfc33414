import type { Concept } from "./lexicon";
import type { Nearness, Wording } from "./wording";

/** A pretext comes at once. This many words in, the same phrases belong to terms and conditions. */
const SMALL_PRINT = 250;

/** The pretexts of phishing. Honest services write the same things, so none of them convicts alone. */
export function findLures(wording: Wording): Record<Lure, string | null> {
  const near = (one: Concept, other: Concept, nearness?: Nearness): string | null =>
    wording.has(one) ? wording.near(one, other, { before: SMALL_PRINT, unless: "scamTalk", ...nearness }) : null;
  return {
    verify:
      near("verify", "account", { gap: 30, unless: "unsubscribe" }) ??
      near("verify", "identity", { gap: 40 }) ??
      near("update", "identity", { gap: 30, unless: "unsubscribe" }) ??
      near("verify", "password", { gap: 30 }),
    suspension: near("account", "suspend"),
    password:
      near("keepPassword", "password", { gap: 30 }) ?? near("password", "expire", { gap: 50, unless: "shortLived" }),
    mailbox:
      near("mailbox", "suspend") ??
      near("mailbox", "verify") ??
      near("mailbox", "update", { gap: 40 }) ??
      near("mailbox", "full") ??
      near("messages", "held", { gap: 20 }),
    signIn: near("unusual", "signIn", { gap: 30 }),
    payment:
      near("paymentMethod", "failed", { gap: 50 }) ??
      near("paymentMethod", "update", { gap: 30 }) ??
      near("paymentMethod", "verify", { gap: 30 }),
    storage: near("storage", "full", { gap: 50 }),
    document: near("document", "shared", { gap: 25 }),
    parcel: near("parcel", "parcelProblem", { gap: 60 }),
    authority: wording.words.hashes.length < 2 * SMALL_PRINT ? wording.find("authority") : null,
    wallet:
      near("wallet", "verify") ??
      near("wallet", "suspend") ??
      near("wallet", "airdrop") ??
      near("wallet", "update", { gap: 30 }),
    prize:
      near("chosen", "prize", { gap: 150 }) ??
      near("survey", "prize", { gap: 150 }) ??
      near("chosen", "survey", { gap: 150 }),
    points: near("points", "expire"),
  };
}

export type Lure =
  | "verify"
  | "suspension"
  | "password"
  | "mailbox"
  | "signIn"
  | "payment"
  | "storage"
  | "document"
  | "parcel"
  | "authority"
  | "wallet"
  | "prize"
  | "points";
