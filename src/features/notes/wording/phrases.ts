import type { ThreatType, Verdict } from "../../../contracts/verdict";
import { hostOfAddress } from "../../../engine/domains/site";
import type { Account } from "../../../platform/database/schema/accounts";
import type { Message } from "../../../platform/database/schema/mail";
import type { MessageKey, Say } from ".";
import { harmless } from "./harmless";

type Story = [pretence: MessageKey, advice: MessageKey];

/** The first row that any signal fits tells the story, so the particular ones come first. */
const STORIES: [signals: RegExp, ...Story][] = [
  [/^sender\.false_note/, "pretence.note", "advice.links"],
  [/^scam\.extortion/, "pretence.blackmail", "advice.money"],
  [/^scam\.callback|order_from_free_mail|^platform\.phone_number/, "pretence.bill", "advice.phone"],
  [/bank_details|^scam\.payroll/, "pretence.bankDetails", "advice.money"],
  [
    /gift_cards|quiet_task|secret_payment|unchecked_money|new_number|false_colleague|impersonated_contact|authentication_lost|borrowed_name|forged_address/,
    "pretence.person",
    "advice.money",
  ],
  [/advance_fee|prize|money_waiting|stranger_with_money|investment|task_job/, "pretence.money", "advice.money"],
  [/parcel_problem/, "pretence.parcel", "advice.links"],
  [/official_notice|summons_from|fee_from_outsider|listing_fee/, "pretence.authority", "advice.money"],
  [/brand|confusable|lookalike|forged_domain/, "pretence.company", "advice.links"],
  [
    /account|password|mailbox_problem|unusual_activity|payment_problem|storage_full/,
    "pretence.account",
    "advice.links",
  ],
];

const BY_TYPE: Partial<Record<ThreatType, Story>> = {
  malware: ["pretence.file", "advice.files"],
  suspicious_attachment: ["pretence.file", "advice.files"],
  spam: ["pretence.spam", "advice.ignore"],
};

/** What a threat pretends to be, and what not to do: a sentence each, with no word taken from the message. */
export function explain(
  say: Say,
  { threatType, signals }: Pick<Verdict, "threatType" | "signals">,
): { pretence: string; advice: string } {
  const against = signals.filter(({ id }) => !id.startsWith("trust."));
  const [, pretence, advice] = STORIES.find(([fits]) => against.some(({ id }) => fits.test(id))) ?? [];
  const byType = threatType ? BY_TYPE[threatType] : undefined;
  return {
    pretence: say(byType?.[0] ?? pretence ?? "pretence.other"),
    advice: say(byType?.[1] ?? advice ?? "advice.links"),
  };
}

const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

/** A name stands in our sentence without quotation marks, so it must not be able to begin one of its own. */
const asName = (name: string): string =>
  harmless(name, 40)
    .replace(/(?:[.:;!?。] ?)+/g, " ")
    .trim();

/** How a note names a message, so that its owner can find it in the list. */
export function naming(
  say: Say,
  { senderName, senderEmail, subject }: Pick<Message, "senderName" | "senderEmail" | "subject">,
): { sender: string; subject: string } {
  const names = [senderName, hostOfAddress(senderEmail).split(".").slice(0, -1).join(" ")];
  return {
    sender: names.map(asName).find(hasWords) ?? say("unknown.sender"),
    subject: hasWords(harmless(subject)) ? harmless(subject) : say("unknown.subject"),
  };
}

/** The text of a note: a greeting, the paragraphs, and who is writing. */
export function letter(say: Say, { ownerName }: Pick<Account, "ownerName">, paragraphs: string[]): string {
  const greeting = ownerName ? say("greeting.named", { name: ownerName }) : say("greeting");
  return `${[greeting, ...paragraphs, say("signature")].join("\n\n")}\n`;
}
