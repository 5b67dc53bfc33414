import { z } from "zod";
import { Id, IsoTime } from "./common";
import { ThreatLevel } from "./verdict";

export const ChannelKind = z.enum(["email", "ntfy", "gotify", "slack", "discord", "apprise", "webhook"]);
export type ChannelKind = z.infer<typeof ChannelKind>;

export const AlertEvent = z.enum([
  "threats.new",
  "threats.history",
  "threats.released",
  "release.requested",
  "scan.first",
  "account.down",
  "account.recovered",
  "account.gap",
  "mail.unscanned",
  "policy.paused",
  "digest",
  "report.monthly",
  "test",
]);
export type AlertEvent = z.infer<typeof AlertEvent>;

const name = z.string().trim().min(1).max(60);
const address = z.string().trim().min(1).max(2000);
const token = z.string().trim().max(500);

const MAILBOXES = "The accounts that it hears of. Null stands for all of the user's, later ones included.";
const accountIds = z
  .array(Id)
  .min(1, "must name a mailbox, or be null for all")
  .max(1000)
  .nullable()
  .describe(MAILBOXES);

const choices = {
  isEnabled: z.boolean(),
  threatLevel: ThreatLevel.nullable().describe("Threats from this level up are sent. Null sends none."),
  sendsProblems: z
    .boolean()
    .describe("Outages, their end, mail that goes unchecked, and a paused automatic quarantine."),
  sendsDigest: z.boolean(),
  sendsReport: z.boolean().describe("The report for each calendar month, once it has ended."),
  quotesMail: z.boolean().describe("Whether an alert names a threat's sender, subject and evidence."),
};

export const ChannelDraft = z.object({
  kind: ChannelKind,
  name,
  address: address.describe("An email address, or the service's URL. It is never returned."),
  token: token.default("").describe("The service's token, or a webhook's signing secret. It is never returned."),
  isEnabled: choices.isEnabled.default(true),
  threatLevel: choices.threatLevel.default("high"),
  sendsProblems: choices.sendsProblems.default(true),
  sendsDigest: choices.sendsDigest.default(false),
  sendsReport: choices.sendsReport.default(false),
  quotesMail: choices.quotesMail.default(true),
  accountIds: accountIds.default(null),
});
export type ChannelDraft = z.infer<typeof ChannelDraft>;

/** A new address drops the stored token, so that the token cannot be sent anywhere else. */
export const ChannelChange = z.object({ name, address, token, accountIds, ...choices }).partial();
export type ChannelChange = z.infer<typeof ChannelChange>;

export const Channel = z.object({
  id: z.number(),
  kind: ChannelKind,
  name: z.string(),
  ...choices,
  accountIds: z.array(z.number()).nullable().describe(`${MAILBOXES} Empty once its accounts have been removed.`),
  lastSuccessAt: IsoTime.nullable(),
  failure: z.object({ at: IsoTime, reason: z.string() }).nullable().describe("Null unless the last attempt failed."),
  waitingAlerts: z.number(),
  nextAttemptAt: IsoTime.nullable(),
  createdAt: IsoTime,
});
export type Channel = z.infer<typeof Channel>;

export const Delivery = z.object({
  id: z.number(),
  channelId: z.number(),
  channelName: z.string(),
  event: AlertEvent,
  state: z
    .enum(["waiting", "sent", "failed", "withdrawn"])
    .describe("Withdrawn: nothing was left to tell when its turn came."),
  title: z.string().nullable().describe("Null until the first attempt."),
  attempts: z.number(),
  error: z.string().nullable(),
  createdAt: IsoTime,
});
export type Delivery = z.infer<typeof Delivery>;

export const AlertOptions = z.object({
  emailUnavailable: z.string().nullable().describe("What to configure before email can be sent."),
  nextDigestAt: IsoTime.nullable(),
});
export type AlertOptions = z.infer<typeof AlertOptions>;
