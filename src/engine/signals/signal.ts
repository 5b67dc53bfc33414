import type { ThreatLevel, ThreatType } from "../../contracts/verdict";
import type { Facts } from "../analysis";
import type { Described } from "../traits/describe";
import type { Lure } from "../wording/lures";
import type { Wording } from "../wording/wording";

/** A message as the signals see it: its traits, and what its text speaks of. */
export interface Message extends Described {
  wording: Wording;
  lures: Record<Lure, string | null>;
  /** The first lure, quoted. */
  lure: string | null;
  virusName: string | undefined;
  facts: Facts;
}

/**
 * What the combiner and the mailbox's history may know about a finding, so that neither goes by its id.
 *
 * - `wording`: it rests on what the text says, which never convicts an authenticated contact by itself.
 * - `unfamiliar`: a doubt about who the sender is, which knowing the sender answers.
 * - `fraud`: an impostor has a use for it, unlike the signs of mere advertising or of a careless mail set-up.
 * - `proof`: the sender is not who it claims to be, which makes likely phishing critical.
 * - `newAccount`: money is to go to another bank account, which is what a contact's stolen mailbox asks.
 * - `impression`: the text model's opinion, which alone makes a threat medium at most.
 */
export type Tag = "wording" | "unfamiliar" | "fraud" | "proof" | "newAccount" | "impression";

/** A check that states a fact about a message. The model decides how much the fact counts. */
export interface SignalDefinition<Subject = Message> {
  /** `family.name`. Verdicts store it, so it never changes its meaning and is never used again for another. */
  id: string;
  /** One sentence for the catalogue in docs/signals.md. */
  summary: string;
  /** The log-odds at which training starts. 1 is a hint, and a negative weight speaks for the message. */
  weight: number;
  /** The kind of threat that the finding points to. Left out, it says nothing of the kind. */
  threatType?: ThreatType;
  /** Makes it hard evidence: the message is a threat of at least this level. Nothing else convicts by itself. */
  floor?: ThreatLevel;
  tags?: Tag[];
  advice?: string;
  /** A sentence of evidence for each occurrence. However many there are, the signal counts once. */
  find: (subject: Subject) => string[];
}

export const signal = <Subject = Message>(definition: SignalDefinition<Subject>): SignalDefinition<Subject> =>
  definition;

/** Gives a whole family the same tags, beside each signal's own. */
export const tagged = (tags: Tag[], signals: SignalDefinition[]): SignalDefinition[] =>
  signals.map((one) => ({ ...one, tags: [...tags, ...(one.tags ?? [])] }));

/** The evidence of a signal that is seen once or not at all. */
export const when = (seen: unknown, evidence: string): string[] => (seen ? [evidence] : []);

/** Written as more than any two hints. */
export const isStrong = ({ weight }: SignalDefinition): boolean => weight >= 4;
