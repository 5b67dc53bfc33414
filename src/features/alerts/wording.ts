import type { Urgency } from "../../adapters/notify/alert";
import { inert, plainLine } from "../../adapters/notify/inert";
import type { ThreatStatus } from "../../contracts/threats";
import { THREAT_LEVELS } from "../../contracts/verdict";
import { counted, THREAT_TYPE_NAMES } from "../../contracts/wording";
import { isoTime } from "../../platform/clock";
import type { Account } from "../../platform/database/schema/accounts";
import { EXAMPLES, type Tally, type Unscanned } from "./findings";

/** An alert in words. */
export interface Wording {
  urgency: Urgency;
  title: string;
  paragraphs: string[];
  /** The page that deals with it. */
  path: string;
  data?: Record<string, unknown>;
}

type Example = Tally["examples"][number];

/** The user's own address stays readable. */
export const shownAddress = (address: string): string => plainLine(address, 80);

export const accountData = ({ id, email }: Account): Wording["data"] => ({ account: { id, email } });

function quoted({ threat }: Example): { sender: string; subject: string; evidence: string } {
  const sender = [inert(threat.senderName, 40), inert(threat.senderEmail, 70)].filter(Boolean).join(", ");
  return { sender, subject: inert(threat.subject, 100), evidence: inert(threat.description, 300) };
}

const kindOf = ({ threat }: Example): string => `${THREAT_TYPE_NAMES[threat.type]} (${threat.level})`;

function stateOf({ threat }: Example, isMoving: boolean): string {
  if (threat.messageId === null) return "Change any password that you used at the breached site.";
  if (threat.status === "quarantined") return "It was quarantined.";
  return `It has not been quarantined${isMoving ? " yet: the move is still under way" : ", and is still in your mailbox"}.`;
}

export function countsOf({ total, byLevel, quarantined }: Tally): string {
  if (total === 0) return "No threats were found.";
  const levels = THREAT_LEVELS.toReversed().filter((level) => byLevel[level] > 0);
  const split = levels.map((level) => `${byLevel[level]} ${level}`).join(", ");
  return `${counted(total, "threat")}: ${split}. Quarantined: ${quarantined}. Still open: ${total - quarantined}.`;
}

const STATES: Partial<Record<ThreatStatus, string>> = { quarantined: "Quarantined", safe: "Released" };

export function examplesOf({ examples, total }: Tally, quotesMail: boolean): string[] {
  const entries = examples.map((example) => {
    const { sender, subject } = quoted(example);
    const state = STATES[example.threat.status] ?? "Open";
    const heading = `${state}: ${kindOf(example)} for ${shownAddress(example.address)}`;
    return quotesMail ? `${heading}\nFrom: ${sender}\nSubject: ${subject}` : heading;
  });
  return total > examples.length ? [...entries, `And ${total - examples.length} more.`] : entries;
}

export function threatData({ examples, ...counts }: Tally, quotesMail: boolean): Wording["data"] {
  const threats = examples.map((example) => {
    const { id, accountId, level, type, status, receivedAt } = example.threat;
    const facts = { id, accountId, threatLevel: level, threatType: type, status, receivedAt: isoTime(receivedAt) };
    return quotesMail ? { ...facts, ...quoted(example) } : facts;
  });
  return { counts, threats };
}

export function releasedThreats(tally: Tally, quotesMail: boolean): Wording {
  const opening =
    "Someone moved this mail out of the quarantine in a mail app, although it is dangerous, reported or blocked. Its sender is not trusted. Undo in the action log puts it back.";
  return {
    urgency: tally.byLevel.critical > 0 ? "urgent" : "warning",
    title: `${counted(tally.total, "risky message")} taken out of quarantine`,
    paragraphs: [opening, ...examplesOf(tally, quotesMail)],
    path: "/actions",
    data: threatData(tally, quotesMail),
  };
}

export function requestedThreats(tally: Tally, quotesMail: boolean): Wording {
  const opening =
    "The mailbox's owner has asked for this mail from a digest. It is dangerous, reported or blocked, so it stays in the quarantine until you approve or refuse.";
  return {
    urgency: "warning",
    title: `${counted(tally.total, "release request")} waiting for you`,
    paragraphs: [opening, ...examplesOf(tally, quotesMail)],
    path: "/threats",
    data: threatData(tally, quotesMail),
  };
}

/** `isMoving` says that the policy has yet to finish with some of them. */
export function newThreats(tally: Tally, quotesMail: boolean, isMoving: boolean): Wording {
  const shared = {
    urgency: tally.byLevel.critical > 0 ? "urgent" : "warning",
    data: threatData(tally, quotesMail),
  } as const;
  const [only] = tally.examples;
  if (!only || tally.total > 1) {
    const counts = countsOf(tally) + (isMoving ? " Automatic quarantine is still under way." : "");
    const paragraphs = [counts, ...examplesOf(tally, quotesMail)];
    return { ...shared, title: counted(tally.total, "new threat"), paragraphs, path: "/threats" };
  }
  const { sender, subject, evidence } = quoted(only);
  const quote = quotesMail ? [`From: ${sender}\nSubject: ${subject}\nWhy: ${evidence}`] : [];
  const state = only.threat.status === "quarantined" ? "Quarantined" : "New";
  return {
    ...shared,
    title: `${state} ${kindOf(only)} for ${shownAddress(only.address)}`,
    paragraphs: [stateOf(only, isMoving), ...quote],
    path: `/threats/${only.threat.id}`,
  };
}

/** A reason may name an attachment, so it counts as the mail's own words. */
export function unscannedMail(unscanned: Unscanned[], quotesMail: boolean): Wording {
  const entries = unscanned.slice(0, EXAMPLES).map(({ address, senderEmail, subject, reason }) => {
    const quote = [
      senderEmail && `From: ${inert(senderEmail, 70)}`,
      subject && `Subject: ${inert(subject, 100)}`,
      `Why: ${inert(reason, 200)}`,
    ];
    return [`For ${shownAddress(address)}`, ...(quotesMail ? quote : [])].filter(Boolean).join("\n");
  });
  return {
    urgency: "warning",
    title: `${counted(unscanned.length, "new message")} could not be fully scanned`,
    paragraphs: ["Treat such mail with care. Whatever could be read of it was judged.", ...new Set(entries)],
    path: "/email-accounts",
    data: { unscanned: unscanned.length },
  };
}
