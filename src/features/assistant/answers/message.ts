// What there is to say about one message.
import { LISTED_STATUSES, type Threat } from "../../../contracts/threats";
import { THREAT_TYPE_NAMES } from "../../../contracts/wording";
import { isImap } from "../../../mailbox/mailboxes";
import { bullets, paragraphs, plain } from "../markdown";
import { ACTIONS, type Fact, isOnSame, type Query } from "../query/query";

import type { Answer, Situation } from "./answer";
import { detail, factSheet, isFlagged } from "./details";
import { linkToMessage, linkToThreat, STATUS_NAMES, senderOf, threatLine } from "./lines";
import { aboutPasted } from "./pasted";
import { proposalsFor } from "./proposals";
import { type Subject, subjectOf, whichMessage } from "./which-message";

const MOST_REASONS = 5;
const MOST_RIVALS = 4;
const DOMAIN = /^\S+\.[a-z]{2,}$/;
const BRIEF_FACTS: Fact[] = ["verdict", "sender", "links", "attachments", "date", "place"];

const OFFERS: Partial<Record<Fact, string>> = {
  quarantine: "Quarantine moves it out of the inbox, and can be undone.",
  delete: "Delete moves it to Trash, and can be undone.",
  restore: "Restore puts it back where it was.",
  safe: "Mark it as safe only if the sender confirms it by phone or in person.",
  block: "Block Sender opens a rule for that address, for you to check and save.",
  allow: "Allow Sender opens a rule for that address, for you to check and save.",
};

const nameOf = ({ threat, message }: Subject): string => (threat ? linkToThreat(threat) : linkToMessage(message));

function standing(subject: Subject): string {
  const { threat, message } = subject;
  const name = `${nameOf(subject)} from ${senderOf(threat ?? message)}`;
  if (!threat) {
    return message.scanError
      ? `${name} was **not fully scanned**, so I cannot tell whether it is safe. ${plain(message.scanError)}`
      : `${name} was **not flagged**.`;
  }
  const { hasMessage, threatType, threatLevel, aiConfidence, status } = threat;
  if (!hasMessage) return `${linkToThreat(threat)} is a **data breach**, ${threatLevel} risk.`;
  const since = status === "open" ? "" : ` It is now ${STATUS_NAMES[status]}.`;
  return `${name} was flagged as **${THREAT_TYPE_NAMES[threatType]}**, ${threatLevel} risk, with ${aiConfidence}% confidence.${since}`;
}

function reasons({ threat, message }: Subject): string {
  const favourable = message?.signals.filter(({ side }) => side === "for").map(({ id }) => id) ?? [];
  const lines = threat
    ? threat.signals.filter(({ id }) => !favourable.includes(id)).map(({ evidence }) => evidence)
    : message.signals.map(({ evidence, side }) => `${side === "for" ? "For it" : "Against it"}: ${evidence}`);
  const all = lines.length === 0 && threat ? [threat.description] : lines;
  return all.length > 0 ? paragraphs("**Why**", bullets(all.slice(0, MOST_REASONS).map((line) => plain(line)))) : "";
}

function advice({ threat }: Subject): string {
  if (!isFlagged(threat))
    return "That is no guarantee. If it asks for money or a password, ask the sender by a way that you already know.";
  const lines = threat.recommendations.split("\n").filter(Boolean);
  return lines.length > 0 ? paragraphs("**What to do**", bullets(lines.map((line) => plain(line)))) : "";
}

/** What the button would do, or why there is none. */
function offer(action: Fact, threat: Threat | undefined, { view }: Situation): string | undefined {
  if (!threat) return "Its page has the buttons for that.";
  const mailbox = view.mailboxOf(threat);
  if (proposalsFor(threat, [action], view).length > 0) {
    const isMoving = action === "quarantine" || action === "delete" || action === "restore";
    return isMoving && mailbox && !isImap(mailbox)
      ? "That changes only the threat's status, and can be undone. This mailbox is only read, so the message stays where it is."
      : OFFERS[action];
  }
  if (action === "quarantine" && mailbox?.provider === "files")
    return "Mail in a file cannot be quarantined. Delete closes the threat.";
  return `It is ${STATUS_NAMES[threat.status]}, so there is nothing to ${action === "safe" ? "mark as safe" : action}.`;
}

/** Why the message is only a guess, if it is. In "the seed sale email", each word may be another message's. */
function doubtOf({ terms, hints = [], topic, isGuess }: Query, { message }: Subject): string | false {
  const own = `${message?.senderName} ${message?.senderEmail} ${message?.subject}`.toLowerCase();
  const isDescribing = (hint: string): boolean => terms.some((term) => topic?.includes(`the ${hint} ${term}`));
  const isPartial = isGuess || hints.some((hint) => isDescribing(hint) && !own.includes(hint));
  return isPartial && "No sender or subject has all of those words.";
}

/** Before a dangerous message is let back in. */
function caution(wished: Fact[], threat: Threat | undefined): string | false {
  const isGrave = isFlagged(threat) && (threat.threatLevel === "high" || threat.threatLevel === "critical");
  return (
    isGrave &&
    wished.some((action) => action === "safe" || action === "restore" || action === "allow") &&
    `**Be careful: I advise against that.** It is ${threat.threatLevel} risk, and could cost you money or a password, or harm your computer. **Safe Preview**, on its page, lets you read it without that risk.`
  );
}

/** "Why were they flagged?", after a list. */
async function aboutEach(facts: Fact[], situation: Situation): Promise<Answer> {
  const lines = situation.listed.slice(0, MOST_REASONS).map(async (topic) => {
    const subject = subjectOf(topic, situation.view);
    const details = await Promise.all(facts.map((fact) => detail(fact, subject, situation)));
    const reason = facts.includes("verdict") ? plain(subject.threat?.signals[0]?.evidence ?? "") : "";
    return [standing(subject), reason, ...details].filter(Boolean).join(" ");
  });
  return {
    response: paragraphs(
      situation.listed.length > lines.length
        ? `The first ${lines.length} of the ${situation.listed.length} that I listed:`
        : "Of those that I listed:",
      bullets(await Promise.all(lines)),
    ),
    category: "info",
    topic: null,
  };
}

export async function aboutMessage(query: Query, situation: Situation): Promise<Answer> {
  const facts: Fact[] = query.facts.length > 0 ? query.facts : ["verdict"];
  const [term = ""] = query.terms;
  if (DOMAIN.test(term) && (await situation.view.countMail({ q: term })) === 0)
    return aboutPasted(term.includes("@") ? `From: ${term}\n\n` : term, situation);
  const isBrief = facts.every((fact) => BRIEF_FACTS.includes(fact));
  if (isOnSame(query) && !situation.topic && situation.listed.length > 1 && isBrief) return aboutEach(facts, situation);

  const { subject, rivals, note, doubt = doubtOf(query, subject) } = await whichMessage(query, situation);
  const { threat, message } = subject;
  const wished = facts.filter((fact) => ACTIONS.includes(fact) && fact !== "report");
  const isJudging = facts.some((fact) => ["verdict", "advice", "safe", "text"].includes(fact));
  const hasSheet = isJudging || (query.isLoose && wished.length === 0);
  // Blocking a forgery of one's own address would block oneself.
  const isOwn = situation.view.mailboxesNamed(threat?.senderEmail ?? "").length > 0;
  const usual: Fact[] =
    hasSheet && isFlagged(threat) ? ["quarantine", "delete", ...(isOwn ? [] : (["block"] as const))] : [];
  const proposals = threat ? proposalsFor(threat, wished.length > 0 ? wished : usual, situation.view) : [];
  const offers = wished.map((action) => offer(action, threat, situation));
  const details = (await Promise.all(facts.map((fact) => detail(fact, subject, situation)))).filter(Boolean);
  const isLive = isFlagged(threat) && threat.hasMessage && LISTED_STATUSES.includes(threat.status);
  // The verdict leads, unless it would read as the answer to another question.
  const isFactFirst = facts.includes("text") || (!threat && message.scanError && !isJudging && isBrief);
  return {
    response: paragraphs(
      doubt && `I am not sure what you meant. ${doubt} This message is only a guess:`,
      !doubt &&
        query.facts.length === 0 &&
        query.isLoose &&
        "I may not have understood the question. This is all that I know of the message:",
      facts.includes("advice") && isLive && wished.length === 0 && "**Do not pay, click, open or reply.**",
      ...(isFactFirst ? [...details, standing(subject)] : [standing(subject), ...details]),
      proposals.length > 0 && caution(wished, threat),
      hasSheet && reasons(subject),
      hasSheet && (await factSheet(subject, facts, situation)),
      isJudging && advice(subject),
      ...offers,
      proposals.length > 0 && wished.length > 0 && "Nothing happens until you press the button.",
      rivals.length > 0 &&
        `That is the newest of ${rivals.length + 1} flagged messages that fit. ${rivals.length > MOST_RIVALS ? `The next ${MOST_RIVALS}` : "Others"}:\n\n${bullets(rivals.slice(0, MOST_RIVALS).map(threatLine))}`,
      note,
    ),
    category: isFlagged(threat) ? "threat" : "info",
    proposals,
    topic: threat
      ? { threatId: threat.id, subject: threat.emailSubject }
      : { messageId: message.id, subject: message.subject },
    basis: standing(subject),
  };
}
