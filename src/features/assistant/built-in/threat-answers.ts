import type { Proposal } from "../../../contracts/assistant";
import type { Threat } from "../../../contracts/threats";
import { counted, THREAT_TYPE_NAMES } from "../../../contracts/wording";
import type { MailboxView } from "../mailbox-view";
import { bullets, paragraphs, plain } from "../markdown";
import type { Answer } from "./answer";
import type { ThreatFilter } from "./intent";

const STATUS_NOTES: Record<Threat["status"], string | null> = {
  open: null,
  quarantined: "It is in the quarantine.",
  deleted: "You have deleted it.",
  safe: "You have since marked it as safe.",
  gone: "It is no longer in your mailbox.",
  cleared: "It is no longer considered a threat.",
};

const linkTo = ({ id, emailSubject }: Threat): string =>
  `[${plain(emailSubject, 80) || "(no subject)"}](/threats/${id})`;
const senderOf = ({ senderEmail, senderName }: Threat): string => plain(senderEmail || senderName, 80) || "no sender";
const lineFor = (threat: Threat): string =>
  `${linkTo(threat)} from ${senderOf(threat)} (${threat.threatLevel}, ${THREAT_TYPE_NAMES[threat.threatType]})`;

/** Proposals follow from the threat's state and the user's own words, never from a model or the message's text. */
function proposalsFor({ id, status, hasMessage, emailSubject }: Threat, isDisputed = false): Proposal[] {
  const actions: Proposal["action"][] = [];
  if (hasMessage && status === "open") actions.push("quarantine", "delete");
  if (hasMessage && status === "quarantined") actions.push(isDisputed ? "restore" : "delete");
  if (isDisputed && actions.length > 0) actions.push("safe");
  return actions.map((action) => ({ action, threatId: id, emailSubject }));
}

/** `others` matched the question as well. */
export function explainThreat(threat: Threat, isDisputed: boolean, others: Threat[] = []): Answer {
  const { threatLevel, threatType, aiConfidence, signals, description, recommendations, hasMessage, status } = threat;
  const evidence = signals.length > 0 ? signals.slice(0, 5).map((signal) => signal.evidence) : [description];
  const verdict = hasMessage
    ? `${linkTo(threat)} from ${senderOf(threat)} was flagged as **${THREAT_TYPE_NAMES[threatType]}**, ${threatLevel} risk, with ${aiConfidence}% confidence.`
    : `${linkTo(threat)} is a **data breach** at ${senderOf(threat)}, ${threatLevel} risk.`;
  return {
    response: paragraphs(
      [verdict, STATUS_NOTES[status]].filter(Boolean).join(" "),
      "**Why**",
      bullets(evidence.map((line) => plain(line))),
      recommendations && "**What to do**",
      recommendations && bullets(recommendations.split("\n").map((line) => plain(line))),
      isDisputed && "If the sender confirms it by phone or in person, mark it as safe.",
      others.length > 0 && `Or did you mean:\n\n${bullets(others.slice(0, 3).map(lineFor))}`,
    ),
    category: "threat",
    proposals: proposalsFor(threat, isDisputed),
    threats: [threat],
  };
}

export const noSuchThreat = (names: string[]): Answer => ({
  response: paragraphs(
    `No flagged message has "${plain(names.join(" "), 80)}" in its sender or subject. That does not prove it genuine.`,
    "To have it judged, paste it, or drop its file, on [Is this real?](/check). If it asks for money or a password, ask the sender by a way that you already know.",
  ),
  category: "info",
});

export function whichThreat(view: MailboxView): Answer {
  const threats = view.worst(3);
  return {
    response: paragraphs(
      "Which message do you mean? Name its sender or subject, or press **Ask ARIA** on it under [Threats](/threats). [Is this real?](/check) judges any other.",
      threats.length > 0 && `The most serious open ones:\n\n${bullets(threats.map(lineFor))}`,
    ),
    category: "info",
    threats,
  };
}

export function listThreats(view: MailboxView, filter: ThreatFilter, isRecent: boolean): Answer {
  const { level, type, status } = filter;
  const { total, threats: newest } = view.threats(filter);
  const isEverything = status === "open" && !level && !type;
  const threats = isEverything && !isRecent ? view.worst(5) : newest;
  const noun = [status, level, type && THREAT_TYPE_NAMES[type], "threat"].filter(Boolean).join(" ");
  const {
    criticalThreats: critical,
    highThreats: high,
    mediumRiskThreats: medium,
    lowRiskThreats: low,
    last24h,
  } = view.stats;
  const recent = last24h.highRiskThreats + last24h.mediumRiskThreats + last24h.lowRiskThreats;
  const lacking = view.stats.totalAccounts - view.stats.protectedAccounts;
  const split = `: ${critical} critical, ${high} high, ${medium} medium and ${low} low. ${recent} arrived in the last 24 hours`;
  return {
    response: paragraphs(
      `You have **${counted(total, noun)}**${isEverything && total > 0 ? split : ""}.`,
      bullets(threats.map(lineFor)),
      total > threats.length &&
        `See them all under [Threats](/threats?${new URLSearchParams(Object.entries(filter))}).`,
      lacking > 0 &&
        `There may be more: ${counted(lacking, "mailbox is", "mailboxes are")} [not fully protected](/email-accounts).`,
    ),
    category: total > 0 ? "threat" : lacking > 0 ? "security" : "success",
    threats,
  };
}

export function firstSteps(view: MailboxView): Answer {
  const threats = view.worst(3);
  const steps = [
    ...view
      .insights()
      .filter(({ kind }) => kind === "outage")
      .map(({ title, description, href }) => `[${plain(title)}](${href}). ${plain(description)}`),
    ...threats.map((threat) => `Deal with ${lineFor(threat)}.`),
    ...view.stats.improvements
      .filter(({ id }) => ["breaches", "coverage", "history", "gaps", "two_factor"].includes(id))
      .map(({ title, href }) => `[${title}](${href}).`),
  ].slice(0, 5);
  if (steps.length === 0) return { response: "Nothing needs you now: no threat is open.", category: "success" };
  return {
    response: paragraphs("In this order:", steps.map((step, index) => `${index + 1}. ${step}`).join("\n")),
    category: threats.length > 0 ? "threat" : "security",
    proposals: threats.slice(0, 1).flatMap((threat) => proposalsFor(threat)),
    threats,
  };
}

export function campaigns(view: MailboxView): Answer {
  const lines = view
    .insights()
    .filter(({ kind }) => kind === "campaign")
    .map(({ title, description, href }) => `[${plain(title)}](${href}). ${plain(description)}`);
  if (lines.length === 0)
    return { response: "No open threats share a sender, a link or their wording.", category: "info" };
  return { response: paragraphs("These open threats belong together:", bullets(lines)), category: "threat" };
}

export function breaches(view: MailboxView, isMonitored: boolean): Answer {
  const { total, threats } = view.threats({ type: "dark_web_exposure", status: "open" });
  const screen = "[Breach Monitoring](/settings/breaches)";
  const withNone = isMonitored
    ? `No breach is open. ${screen} shows when each address was last looked up; one that was not is unknown.`
    : `I cannot tell, because ${screen} is off. An admin turns it on with \`breaches.provider\`.`;
  const withSome = `You have **${counted(total, "open breach", "open breaches")}**. Change the password at each service, and wherever else you used it.`;
  return {
    response: paragraphs(total > 0 ? withSome : withNone, bullets(threats.map(linkTo))),
    category: "security",
    threats,
  };
}
