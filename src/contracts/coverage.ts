import { z } from "zod";
import { IsoTime } from "./common";

/** Each kind of gap, the gravest first, with the best state that an account can be in while it lasts. */
export const GAP_STATES = {
  paused: "unprotected",
  failing: "unprotected",
  not_scanned: "unprotected",
  no_mail: "unprotected",
  folder: "partial",
  authserv: "partial",
  history: "partial",
  postponed: "partial",
  // Nobody can close these from the account, so they are said, and not held against it.
  provider_limit: "protected",
  messages: "protected",
  virus_scan: "protected",
} as const;

export const Gap = z.object({
  kind: z.enum(Object.keys(GAP_STATES) as (keyof typeof GAP_STATES)[]),
  message: z.string(),
  subject: z.string().nullable().describe("The folder's path, or the authserv-id that now stamps the mail."),
  since: IsoTime.nullable(),
});
export type Gap = z.infer<typeof Gap>;

export const Coverage = z.object({
  state: z.enum(["protected", "partial", "unprotected"]),
  gaps: z.array(Gap).describe("All that is not being checked, the gravest first."),
  unreadEmails: z.number().describe("Older messages that wait for a full scan."),
});
export type Coverage = z.infer<typeof Coverage>;

export const COVERAGE_NAMES: Record<Coverage["state"], string> = {
  protected: "Protected",
  partial: "Partly protected",
  unprotected: "Not protected",
};
