import type { RuleDraft } from "../../contracts/rules";
import type { Adjustment } from "../analysis";
import { hostOfAddress, isWithin } from "../domains/site";
import { plainWords } from "../text/letters";
import type { Mail } from "./mail";

export type RuleSubject = Pick<Mail, "senderEmail" | "subject" | "linkHosts" | "authentication">;
export type Condition = Pick<RuleDraft, "field" | "value">;

/** A host and each domain above it, the most specific first. */
function domainsOf(host: string): string[] {
  const domains = [host];
  for (let dot = host.indexOf("."); dot !== -1; dot = host.indexOf(".", dot + 1)) domains.push(host.slice(dot + 1));
  return domains;
}

/** Padded, so that "sale" is found as a word and not in "wholesale". */
const phraseOf = (text: string): string => ` ${plainWords(text)} `;

export function matcherOf({ field, value }: Condition): (mail: RuleSubject) => boolean {
  if (field === "address") return ({ senderEmail }) => senderEmail === value;
  if (field === "domain") return ({ senderEmail }) => isWithin(hostOfAddress(senderEmail), value);
  if (field === "link_domain") return ({ linkHosts }) => linkHosts.some((host) => isWithin(host, value));
  const phrase = phraseOf(value);
  return ({ subject }) => phraseOf(subject).includes(phrase);
}

/** Anyone can write any From address, so an allow rule needs proof unless the user has waived it. */
export const holdsFor = (rule: RuleDraft, { authentication }: RuleSubject): boolean =>
  rule.action === "block" || rule.allowsUnauthenticated || authentication === "pass";

/** One user's or the server's rules, arranged so that their number hardly matters to a scan. */
export interface RuleIndex {
  /** By address and by domain. */
  senders: Map<string, RuleDraft>;
  links: Map<string, RuleDraft>;
  subjects: { phrase: string; rule: RuleDraft }[];
}

export function indexRules(rules: RuleDraft[]): RuleIndex {
  const on = (...fields: RuleDraft["field"][]): RuleDraft[] => rules.filter(({ field }) => fields.includes(field));
  return {
    senders: new Map(on("address", "domain").map((rule) => [rule.value, rule])),
    links: new Map(on("link_domain").map((rule) => [rule.value, rule])),
    subjects: on("subject").map((rule) => ({ phrase: phraseOf(rule.value), rule })),
  };
}

const DESCRIPTIONS: Record<RuleDraft["field"], (value: string) => string> = {
  address: (value) => `mail from ${value}`,
  domain: (value) => `mail from ${value}`,
  link_domain: (value) => `mail that links to ${value}`,
  subject: (value) => `mail with "${value}" in its subject`,
};

/** Of the rules on the sender, or on one link, the most specific counts. Among those that count, a block wins. */
export function adviseFromRules(
  mail: RuleSubject,
  { senders, links, subjects }: RuleIndex,
  whose = "Your rule",
): Adjustment[] {
  const mostSpecific = (rules: Map<string, RuleDraft>, keys: string[]): RuleDraft | undefined =>
    keys.map((key) => rules.get(key)).find((rule) => rule && holdsFor(rule, mail));
  const subject = subjects.length > 0 ? phraseOf(mail.subject) : "";
  const holding = [
    senders.size > 0 && mostSpecific(senders, [mail.senderEmail, ...domainsOf(hostOfAddress(mail.senderEmail))]),
    ...(links.size > 0 ? mail.linkHosts.map((host) => mostSpecific(links, domainsOf(host))) : []),
    ...subjects.filter(({ phrase, rule }) => subject.includes(phrase) && holdsFor(rule, mail)).map(({ rule }) => rule),
  ].filter((rule) => typeof rule === "object");
  const blocks = [...new Set(holding.filter(({ action }) => action === "block"))];
  const evidence = ({ action, field, value }: RuleDraft): string =>
    `${whose} ${action}s ${DESCRIPTIONS[field](value)}.`;
  if (blocks.length > 0) {
    return blocks.map((rule) => ({ id: "rule.block", evidence: evidence(rule), shift: 0, floor: rule.level }));
  }
  return holding.slice(0, 1).map((rule) => ({ id: "rule.allow", evidence: evidence(rule), shift: 0, allows: true }));
}

/** Whether mail meets any of the conditions, of which an imported list may bring thousands. */
export function matcherOfAny(conditions: Condition[]): (mail: RuleSubject) => boolean {
  const asBlock = { action: "block", level: "low", allowsUnauthenticated: false } as const;
  const index = indexRules(conditions.map((condition) => ({ ...condition, ...asBlock })));
  return (mail) => adviseFromRules(mail, index).length > 0;
}
