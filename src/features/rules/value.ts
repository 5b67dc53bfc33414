import type { RuleDraft } from "../../contracts/rules";
import { isFreeMail } from "../../engine/domains/free-mail";
import { sharedHostKind } from "../../engine/domains/shared-hosts";
import { parseDomain } from "../../engine/domains/site";
import { typedAddress, typedDomain } from "../../engine/domains/typed";
import { plainWords } from "../../engine/text/letters";
import { UserError } from "../../platform/errors";

function addressIn(typed: string): string {
  const address = typedAddress(typed);
  if (address) return address;
  throw new UserError("invalid", `"${typed}" is not one email address. For a whole domain, make a domain rule.`, {
    field: "value",
  });
}

function domainIn(typed: string): string {
  const domain = typedDomain(typed);
  if (domain) return domain;
  if (typedAddress(typed)) {
    throw new UserError("invalid", `"${typed}" is an address. Make an address rule, or give what follows the @.`, {
      field: "value",
    });
  }
  throw new UserError("invalid", `"${typed}" is not one domain, such as example.com.`, { field: "value" });
}

function phraseIn(typed: string): string {
  if (plainWords(typed) === "")
    throw new UserError("invalid", "A subject rule needs a word or a number to look for.", { field: "value" });
  return typed.replace(/\s+/g, " ");
}

/** The rule as it is stored: its value in the form that mail is compared in, and no setting that it does not use. */
export function normalised(draft: RuleDraft): RuleDraft {
  const read = { address: addressIn, domain: domainIn, link_domain: domainIn, subject: phraseIn }[draft.field];
  const unused = draft.action === "allow" ? ({ level: "low" } as const) : { allowsUnauthenticated: false };
  return { ...draft, ...unused, value: read(draft.value) };
}

/** The same for two rules that match the same mail. */
export const conditionKey = ({ field, value }: { field: string; value: string }): string =>
  `${field}:${value.toLowerCase()}`;

/** Why a rule reaches further than its author may think. */
export function warningOn({ action, field, value }: RuleDraft): string | null {
  if (action === "allow" && (field === "subject" || field === "link_domain")) {
    return "Any sender can put this in a message, and a fraudster's own domain passes authentication too.";
  }
  if (field === "address" || field === "subject") return null;
  const { suffix, isPublic } = parseDomain(value);
  if (isPublic && suffix === value) return `This covers every domain that ends in .${value}.`;
  const isShared = isFreeMail(value) || sharedHostKind(value) !== null;
  return isShared ? `Many unrelated people use ${value}, and this covers them all.` : null;
}
