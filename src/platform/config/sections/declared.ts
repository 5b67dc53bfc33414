import { z } from "zod";
import { RuleAction, RuleDraft, RuleField } from "../../../contracts/rules";
import { THREAT_LEVELS } from "../../../contracts/verdict";
import { oneOf, section } from "../values";

export const declaredLists = {
  rules: section("A rule for every user's mail. Repeat the block for each.", {
    action: oneOf(RuleAction.options)
      .describe("What the rule does.")
      .meta({ examples: ["block"] }),
    field: oneOf(RuleField.options)
      .describe("What it looks at.")
      .meta({ examples: ["domain"] }),
    value: RuleDraft.shape.value.describe("The address, domain or words.").meta({ examples: ["bad.example"] }),
    level: oneOf(THREAT_LEVELS).default("low").describe("For a block: the least level of the threat."),
    allows_unauthenticated: z
      .boolean()
      .default(false)
      .describe("For an allow rule: it also holds for mail that anyone could have forged."),
    allowsUnauthenticated: z.boolean().default(false).describe("The same, as the API spells it."),
  }),
};
