import { z } from "zod";
import { IsoTime } from "./common";
import { Declaration } from "./declared";
import { ThreatLevel } from "./verdict";

export const RuleAction = z.enum(["allow", "block"]);
export type RuleAction = z.infer<typeof RuleAction>;

/** A domain covers its subdomains. A subject rule matches whole words, whatever their case or accents. */
export const RuleField = z.enum(["address", "domain", "link_domain", "subject"]);
export type RuleField = z.infer<typeof RuleField>;

export const RuleDraft = z.object({
  action: RuleAction,
  field: RuleField,
  value: z.string().trim().min(1, "must not be empty").max(300),
  /** For an allow rule: it also holds for mail that anyone could have forged. */
  allowsUnauthenticated: z.boolean().default(false),
  /** For a block rule: the least level of the threat. */
  level: ThreatLevel.default("low"),
});
export type RuleDraft = z.infer<typeof RuleDraft>;

export const Rule = RuleDraft.extend({
  id: z.number(),
  /** An admin's rule for every user's mail. */
  isServerWide: z.boolean(),
  /** Null for a rule that was made on screen. A withdrawn rule does not hold. */
  declaration: Declaration.nullable(),
  /** Stored mail is still being judged again. */
  isApplying: z.boolean(),
  createdAt: IsoTime,
});
export type Rule = z.infer<typeof Rule>;

export const RuleImport = RuleDraft.pick({ action: true, level: true }).extend({
  /** `sender` makes an address rule of each address, and a domain rule of each domain. */
  field: z.enum(["sender", "link_domain"]).default("sender"),
  /** One address or domain on each line. */
  text: z.string(),
});
export type RuleImport = z.infer<typeof RuleImport>;

export const ImportedRules = z.object({
  addedCount: z.number(),
  /** Lines that were a rule already. */
  existingCount: z.number(),
  skippedCount: z.number(),
  /** The first hundred. */
  skipped: z.array(z.object({ line: z.number(), reason: z.string() })),
});
export type ImportedRules = z.infer<typeof ImportedRules>;

export const RulePreview = z.object({
  /** As it would be stored. */
  value: z.string(),
  /** How many of the newest messages were looked at. */
  searchedCount: z.number(),
  matchCount: z.number(),
  /** The matches that are threats now. */
  threatCount: z.number(),
  /** The matches that an allow rule would pass over, for want of authentication. */
  unauthenticatedCount: z.number(),
  warning: z.string().nullable(),
  examples: z.array(
    z.object({
      id: z.number(),
      senderEmail: z.string(),
      emailSubject: z.string(),
      threatLevel: ThreatLevel.nullable(),
      receivedAt: IsoTime,
    }),
  ),
});
export type RulePreview = z.infer<typeof RulePreview>;
