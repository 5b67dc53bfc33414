import { type ImportedRules, RuleDraft, type RuleImport } from "../../contracts/rules";
import { UserError } from "../../platform/errors";
import { normalised, warningOn } from "./value";

type ListedRule = { line: number; rule: RuleDraft };

/** Several may share a line, unless a comma could be part of a name, as in "Keller, Maria <maria@…>". */
function valuesOn(line: string): string[] {
  const bare = line.replace(/(^|\s)#.*/, "");
  const values = bare.includes("<") ? [bare] : bare.split(/[,;]/);
  return values.flatMap((value) => value.trim().replace(/^"([^"]*)"$/, "$1") || []);
}

/** Stricter than for one rule, since nobody has seen a preview of what each line covers. */
function ruleFor(value: string, { action, field, level }: RuleImport): RuleDraft {
  const senderField = /^[^/]*[^/*]@/.test(value) ? "address" : "domain";
  const draft = RuleDraft.safeParse({ action, level, value, field: field === "sender" ? senderField : field });
  if (!draft.success) throw new UserError("invalid", "This is too long for an address or a domain.");
  const rule = normalised(draft.data);
  // Such as a spreadsheet's heading, which as a domain rule would cover all of .email.
  if (!/[.@]/.test(rule.value)) throw new UserError("invalid", `"${value}" is neither an address nor a domain.`);
  const warning = warningOn(rule);
  if (warning) throw new UserError("invalid", `${warning} Add it as a single rule if you mean that.`);
  return rule;
}

/** Reads a list of addresses and domains, one on each line, with comments after a #. */
export function readRuleList(list: RuleImport): { listed: ListedRule[]; skipped: ImportedRules["skipped"] } {
  if (list.text.includes("\0")) throw new UserError("invalid", "This is not plain text. Save the list as UTF-8.");
  const listed: ListedRule[] = [];
  const skipped: ImportedRules["skipped"] = [];
  for (const [index, text] of list.text.split(/\r\n?|\n/).entries()) {
    for (const value of valuesOn(text)) {
      try {
        listed.push({ line: index + 1, rule: ruleFor(value, list) });
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        skipped.push({ line: index + 1, reason: error.message });
      }
    }
  }
  if (listed.length + skipped.length === 0) throw new UserError("invalid", "The list holds no address or domain.");
  return { listed, skipped };
}
