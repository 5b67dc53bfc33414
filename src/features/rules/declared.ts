import type { RuleDraft } from "../../contracts/rules";
import { isMistyped, type WrongEntry, wrongEntry } from "../../platform/config/lists";
import type { Config } from "../../platform/config/schema";
import { UserError } from "../../platform/errors";
import { conditionKey, normalised } from "./value";

/** The `[[rules]]` of the config file as they would be stored, and the entries that cannot be. */
export function declaredRules(entries: Config["rules"]): { drafts: RuleDraft[]; wrong: WrongEntry[] } {
  const lines = new Map<string, number>();
  const drafts: RuleDraft[] = [];
  const wrong: WrongEntry[] = [];
  for (const { line, allows_unauthenticated, allowsUnauthenticated, ...entry } of entries) {
    try {
      const rule = normalised({ ...entry, allowsUnauthenticated: allows_unauthenticated || allowsUnauthenticated });
      const earlier = lines.get(conditionKey(rule));
      if (earlier) throw new UserError("conflict", `The entry on line ${earlier} is about ${rule.value} already.`);
      lines.set(conditionKey(rule), line);
      drafts.push(rule);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      wrong.push({ ...wrongEntry("rules", line, error.message), about: entry.value });
    }
  }
  return { drafts, wrong };
}

/** Whether one of the wrong entries may be meant for this stored rule. */
export const isRuleMistyped = (wrong: WrongEntry[], rule: RuleDraft): boolean =>
  isMistyped(wrong, "rules", (value) => {
    try {
      return conditionKey(normalised({ ...rule, value })) === conditionKey(rule);
    } catch {
      return false;
    }
  });
