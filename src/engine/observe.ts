// Everything that can be said about a message before it is weighed: it is read, then described, and only then searched
// for signals.
import { DEFAULT_LIMITS, type Facts, type Limits } from "./analysis";
import { Allowance, inspectAttachments, mergeReports, picturesIn } from "./attachments";
import { addressTermsOf } from "./model/address-terms";
import { type Text, termsOf } from "./model/terms";
import { isStampedByTrustedHop } from "./outside/verification";
import { readBody } from "./parse/body";
import { withoutPreamble } from "./parse/headers";
import type { ParsedMessage } from "./parse/message";
import { type MimeFile, readMime } from "./parse/mime";
import { aboveQuotation } from "./parse/prose";
import { SIGNALS } from "./signals/catalogue";
import { isStrong, type Message, type SignalDefinition } from "./signals/signal";
import { describe } from "./traits/describe";
import { findLures } from "./wording/lures";
import { Wording } from "./wording/wording";

export interface Finding {
  signal: SignalDefinition;
  evidence: string;
}

export interface Observation {
  findings: Finding[];
  terms: Int32Array;
  addressTerms: Int32Array;
  text: Text;
  senderAddress: string;
  /** Of the messages that are attached to this one, or forwarded in its text. */
  enclosed: Observation[];
  /** A bounce, an abuse report or a question about a scam, which returns other mail without commending it. */
  isReport: boolean;
}

export interface Reading {
  message: Message;
  files: MimeFile[];
  observation: Observation;
  /** A sentence for each limit that was met. */
  unread: string[];
}

/** Shared by a message and all that is attached to it. */
interface Budget {
  messages: number;
  unpacking: Allowance;
}

const MOST_ATTACHED_MESSAGES = 20;
const LONGEST_EVIDENCE = 400;

function messageOf(parsed: ParsedMessage, facts: Facts): Message {
  const described = describe(parsed, facts);
  const wording = new Wording(described.words);
  const lures = findLures(wording);
  const lure = Object.values(lures).find((quoted) => quoted !== null) ?? null;
  return Object.assign(described, { wording, lures, lure, virusName: facts.virusName, facts });
}

function findingsIn(message: Message): Finding[] {
  const findings: Finding[] = [];
  for (const signal of SIGNALS) {
    const evidence = signal.find(message)[0];
    if (evidence !== undefined) findings.push({ signal, evidence: evidence.slice(0, LONGEST_EVIDENCE).toWellFormed() });
  }
  // A sound envelope says nothing against a whole story, least of all one that a real service was made to carry.
  return findings.some(({ signal }) => isStrong(signal))
    ? findings.filter(({ signal }) => signal.weight > 0)
    : findings;
}

function observationOf(message: Message, enclosed: Observation[]): Observation {
  const { wording, route, sender, speaker } = message;
  const text = { wording, senderName: sender.plainName, speaker, isNewsletter: message.isNewsletter };
  return {
    findings: findingsIn(message),
    terms: termsOf(text),
    addressTerms: addressTermsOf(message),
    text,
    senderAddress: sender.address,
    enclosed,
    isReport: route.isReport,
  };
}

/** The words of an authenticated person who passes on or quotes a message to ask or warn about it, without that message. */
function warningIn(message: Message, facts: Facts): Message | null {
  const { headers, body, forwarded, attachments, wording, sender, authentication, route } = message;
  const warns = (said: Wording): boolean => said.has("suspicion") || (route.isReply && said.has("scamTalk"));
  if (!warns(wording) || !sender.isPerson || sender.namedBrand || !authentication.isAligned) return null;
  const text = forwarded?.note ?? (route.isReply ? aboveQuotation(body.text) : null);
  if (text === null) return attachments.messages.length > 0 && wording.has("suspicion") ? message : null;
  const anchors = body.anchors.filter((anchor) => text.includes(anchor.text.trim() || anchor.href));
  // The subject is the forwarded message's.
  const ownHeaders = new Map(headers).set("subject", ["Fwd:"]);
  const note = messageOf(
    { headers: ownHeaders, body: { ...body, text, anchors, html: null, alternative: "" }, attachments },
    facts,
  );
  return warns(note.wording) ? note : null;
}

async function read(bytes: Uint8Array, facts: Facts, limits: Limits, budget: Budget): Promise<Reading> {
  const content = readMime(withoutPreamble(bytes), limits);
  if (facts.isUndelivered && !isStampedByTrustedHop(content.headers, facts.authservIds ?? []))
    content.headers.delete("authentication-results");
  const attachments = await inspectAttachments(
    [...content.files, ...picturesIn(content.htmlTexts)],
    limits,
    budget.unpacking,
  );
  const message = messageOf({ headers: content.headers, body: readBody(content, attachments), attachments }, facts);
  const unread = [...content.unread, ...attachments.unscanned];
  if (message.body.isCut) unread.push("Its HTML is too long to read to the end.");

  const enclosed: Observation[] = [];
  for (const inner of attachments.messages) {
    if (budget.messages-- <= 0 || limits.archiveDepth <= 0) {
      unread.push("It holds more attached messages than are read.");
      break;
    }
    // Its sender wrote every header of an attached message, so a pass in there earns no trust.
    const reading = await read(
      inner.bytes,
      { authservIds: [], isEnclosed: true },
      { ...limits, archiveDepth: limits.archiveDepth - 1 },
      budget,
    );
    enclosed.push(reading.observation);
    unread.push(...reading.unread);
  }
  const { forwarded } = message;
  if (forwarded)
    enclosed.push(observationOf(messageOf({ ...forwarded, attachments: mergeReports() }, { isEnclosed: true }), []));
  const warning = warningIn(message, facts);
  const observation =
    warning && !warning.lure
      ? { ...observationOf(warning, enclosed), isReport: true }
      : observationOf(message, enclosed);
  return { message, files: content.files, observation, unread };
}

export async function observe(bytes: Uint8Array, facts: Facts = {}): Promise<Reading> {
  const limits = facts.limits ?? DEFAULT_LIMITS;
  const reading = await read(bytes.subarray(0, limits.messageBytes), facts, limits, {
    messages: MOST_ATTACHED_MESSAGES,
    unpacking: new Allowance(limits.archiveBytes),
  });
  if (Math.max(bytes.length, facts.fullSize ?? 0) > limits.messageBytes) {
    const megabytes = Number((limits.messageBytes / 2 ** 20).toPrecision(3));
    reading.unread.unshift(`It is larger than ${megabytes} MB, and only that much was read.`);
  }
  return reading;
}
