import { z } from "zod";
import type { Entry, WrongEntry } from "./lists";
import { alertsSections } from "./sections/alerts";
import { assistantSections } from "./sections/assistant";
import { beforeDeliverySections } from "./sections/before-delivery";
import { coreSections } from "./sections/core";
import { declaredLists, declaredSections } from "./sections/declared";
import { identitySections } from "./sections/identity";
import { insightSections } from "./sections/insight";
import { intelSections } from "./sections/intel";
import { learningSections } from "./sections/learning";
import { oauthSections } from "./sections/oauth";
import { operationsSections } from "./sections/operations";
import { protectedIdentityLists } from "./sections/protected-identities";

export const ConfigSchema = z.strictObject({
  ...coreSections,
  ...identitySections,
  ...oauthSections,
  ...alertsSections,
  ...learningSections,
  ...intelSections,
  ...beforeDeliverySections,
  ...assistantSections,
  ...insightSections,
  ...operationsSections,
  ...declaredSections,
});

/** The `[[lists]]` of the file: each is a `section` that describes one entry. No variable overrides them. */
const LISTS = { ...declaredLists, ...protectedIdentityLists };

type Settings = z.infer<typeof ConfigSchema>;

export type Lists = { [Name in keyof typeof LISTS]: Entry<(typeof LISTS)[Name]>[] };

export type Config = Settings &
  Lists & {
    /** `dir` is absolute. */
    data: { dir: string };
    /** The file that was read, if any. */
    file: string | null;
    /** What was left out of the lists. */
    wrongEntries: WrongEntry[];
  };

/** Every section's keys, for code that walks them by name. */
export const CONFIG_SECTIONS: Record<string, z.ZodObject<Record<string, z.ZodType>>> = ConfigSchema.shape;
export const CONFIG_LISTS: typeof CONFIG_SECTIONS = LISTS;
