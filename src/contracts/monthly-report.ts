import { z } from "zod";
import { ZoneQuery } from "./analytics";
import { IsoTime } from "./common";
import { ThreatLevel, ThreatType } from "./verdict";

export const MonthQuery = ZoneQuery.extend({
  month: z
    .string()
    .trim()
    .regex(/^(?:19[7-9]\d|[2-9]\d{3})-(?:0[1-9]|1[0-2])$/, "must be a year and a month from 1970 on, such as 2026-03")
    .optional()
    .describe("By default the last month that has ended."),
});
export type MonthQuery = z.infer<typeof MonthQuery>;

/** Of the mail that arrived in the month, as it stands now. No message is more than one of caught, released and missed. */
export const MonthCounts = z.object({
  scanned: z.number(),
  notFullyScanned: z.number().describe("Among the scanned."),
  caught: z.number().describe("Flagged by Inboxmoat, and not released since."),
  stillOpen: z.number().describe("Among the caught: nobody has dealt with it."),
  released: z.number().describe("Flagged, then marked as safe or taken out of the quarantine."),
  missed: z.number().describe("Not flagged until someone reported it or moved it to Junk."),
});
export type MonthCounts = z.infer<typeof MonthCounts>;

export const Outage = z.object({
  email: z.string().nullable().describe("Null when the whole server was off."),
  startedAt: IsoTime,
  endedAt: IsoTime.nullable().describe("Null while it lasts."),
  seconds: z.number().describe("How much of it lies in the month."),
  isUpperBound: z.boolean().describe("After a crash, it is counted from the server's last record."),
  reason: z.string(),
});
export type Outage = z.infer<typeof Outage>;

export const MonthlyReport = z.object({
  month: z.string(),
  timeZone: z.string(),
  from: IsoTime,
  until: IsoTime.describe("The first moment of the next month."),
  createdAt: IsoTime,
  totals: MonthCounts,
  caughtByLevel: z.record(ThreatLevel, z.number()),
  caughtByType: z.partialRecord(ThreatType, z.number()),
  mailboxes: z
    .array(MonthCounts.extend({ accountId: z.number(), email: z.string(), ownerName: z.string().nullable() }))
    .describe("The most targeted first: by caught plus missed."),
  outages: z.array(Outage),
  coversOutages: z.boolean().describe("False if outages were not on record for all of the month so far."),
  caveats: z.array(z.string()).describe("Why the figures are incomplete, if they are."),
});
export type MonthlyReport = z.infer<typeof MonthlyReport>;
