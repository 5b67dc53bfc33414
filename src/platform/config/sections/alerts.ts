import { z } from "zod";
import { cronPattern, section } from "../values";

export const alertsSections = {
  alerts: section("Alerts. Each user adds their own channels under Settings.", {
    digest_schedule: cronPattern
      .default("0 8 * * *")
      .describe("When the digest of the last 24 hours is sent: cron, in the time zone of TZ."),
    timeout_seconds: z
      .int()
      .min(1)
      .max(120)
      .default(20)
      .describe("How long a web service may take to accept an alert."),
  }),
  digest: section("The note that tells a mailbox's owner of held mail. Each mailbox's policy switches it on.", {
    schedule: cronPattern
      .default("0 8 * * *")
      .describe("When it is written, if mail has been held since the last: cron, in the time zone of TZ."),
    link_days: z.int().min(2).max(30).default(14).describe("For how many days its release links work."),
  }),
};
