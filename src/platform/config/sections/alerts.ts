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
};
