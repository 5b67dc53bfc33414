import { z } from "zod";
import { ThreatLevel, ThreatType } from "../../../contracts/verdict";

/** What can be asked about one message. */
export const Fact = z.enum([
  ...["verdict", "advice", "sender", "links", "attachments", "date", "place", "copies", "history", "text"],
  ...["quarantine", "delete", "restore", "safe", "block", "allow", "report"],
] as const);
export type Fact = z.infer<typeof Fact>;

/** What can be wanted. A model is given these words. */
export const WANTS = {
  threats: "count or list flagged mail",
  mail: "count or find any scanned mail",
  senders: "who sends the most threats",
  targets: "which mailbox gets the most threats",
  message: "facts about one message, or an action on it",
  safety: "whether all is well",
  first: "what to do first",
  score: "the user's security score",
  twofactor: "whether the user's two-factor sign-in is on",
  coverage: "which mailboxes are protected, and their last check",
  campaigns: "threats that belong together",
  breaches: "the user's data breaches",
  log: "what was done to mail, or undoing it",
  rules: "the user's allow and block rules",
  policy: "whether automatic quarantine, warnings or digests are on",
  requests: "waiting release requests",
  questions: "what mailbox owners have asked",
  identities: "which identities are protected",
  report: "a month's report",
  manual: "how to do something, or general advice",
  unknown: "none of these",
} as const;

const Words = z.array(z.string().trim().min(1).max(200)).max(4).default([]);

/** A question, whoever read it: what is wanted, and its conditions. Several values of one condition are alternatives. */
export const Query = z.object({
  wants: z.enum(Object.keys(WANTS) as (keyof typeof WANTS)[]),
  facts: z.array(Fact).max(6).default([]),
  levels: z.array(ThreatLevel).max(4).default([]),
  types: z.array(ThreatType).max(5).default([]),
  status: z.enum(["open", "quarantined", "deleted", "safe", "gone"]).nullable().default(null),
  /** In English words, such as "last week". */
  periods: Words,
  /** Each is the words of a sender or subject. */
  terms: Words,
  mailbox: z.string().trim().max(200).nullable().default(null),
  sort: z.enum(["newest", "oldest", "severity", "most_certain", "least_certain"]).nullable().default(null),
  /** The place of a message in the last list, from 1. The last is -1. */
  position: z.number().int().min(-1).max(10).nullable().default(null),
  /** For the manual: the question in plain English, or a section's heading. */
  topic: z.string().trim().max(4000).nullable().default(null),
});

export type Query = z.infer<typeof Query> & {
  /** Words that may tell which of several messages is meant, and need not be in it. */
  hints?: string[];
  /** Words that matter and were not understood. */
  unknown?: string[];
  /** Not every word of a question about a message was understood, so the answer gives all its facts. */
  isLoose?: boolean;
  /** The message was found by a word that it may share with the question by chance. */
  isGuess?: boolean;
  /** An action was asked for on all that a list holds. */
  bulk?: Fact;
  limit?: number;
  /** "My latest email", as opposed to the latest threat. */
  isAnyMail?: boolean;
};

export const queryFor = (wants: Query["wants"], rest: Partial<Query> = {}): Query => ({
  ...Query.parse({ wants }),
  ...rest,
});

export const hasConditions = ({ levels, types, status, periods, terms, mailbox }: Query): boolean =>
  levels.length + types.length + periods.length + terms.length > 0 || status !== null || mailbox !== null;

/** It is about the message at hand, and names no other. */
export const isOnSame = (query: Query): boolean =>
  query.wants === "message" && !hasConditions(query) && !query.sort && !query.position;

export const ACTIONS: Fact[] = ["quarantine", "delete", "restore", "safe", "block", "allow", "report"];
