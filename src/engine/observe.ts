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
import { type MimeContent, type MimeFile, readMime } from "./parse/mime";
import { aboveQuotation } from "./parse/prose";
import { SIGNALS } from "./signals/catalogue";
import { isStrong, type Message, type SignalDefinition } from "./signals/signal";
import { type Described, describe } from "./traits/describe";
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

/** A message that is split into its parts, and no more. It takes memory in proportion to its size. */
export interface Opened {
  content: MimeContent;
  /** Its files, and the pictures within its HTML. */
  files: MimeFile[];
  facts: Facts;
  limits: Limits;
  isCut: boolean;
}

/** Shared by a message and all that is attached to it. */
interface Budget {
  messages: number;
  unpacking: Allowance;
}

const MOST_ATTACHED_MESSAGES = 20;
const LONGEST_EVIDENCE = 400;

/**
 * Lets the other messages that are being analysed catch up. A step that runs for many messages in a row finds its code
 * and its tables in the processor's cache, which saves a fifth of the time.
 */
const inStep = <Result>(result: Result): Promise<Result> => Promise.resolve(result);

function withWording(described: Described, facts: Facts): Message {
  const wording = new Wording(described.words);
  const lures = findLures(wording);
  const lure = Object.values(lures).find((quoted) => quoted !== null) ?? null;
  return Object.assign(described, { wording, lures, lure, virusName: facts.virusName, facts });
}

const messageOf = (parsed: ParsedMessage, facts: Facts): Message => withWording(describe(parsed, facts), facts);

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
  const { wording, route, sender, senderKind } = message;
  const text = { wording, senderName: sender.plainName, senderKind, isNewsletter: message.isNewsletter };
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

export function open(bytes: Uint8Array, facts: Facts): Opened {
  const limits = facts.limits ?? DEFAULT_LIMITS;
  const content = readMime(withoutPreamble(bytes.subarray(0, limits.messageBytes)), limits);
  if (facts.isUndelivered && !isStampedByTrustedHop(content.headers, facts.authservIds ?? []))
    content.headers.delete("authentication-results");
  const files = [...content.files, ...picturesIn(content.htmlTexts)];
  return { content, files, facts, limits, isCut: Math.max(bytes.length, facts.fullSize ?? 0) > limits.messageBytes };
}

async function read({ content, files, facts, limits }: Opened, budget: Budget): Promise<Reading> {
  const attachments = await inspectAttachments(files, limits, budget.unpacking);
  const body = await inStep(readBody(content, attachments));
  const described = await inStep(describe({ headers: content.headers, body, attachments }, facts));
  const message = await inStep(withWording(described, facts));
  const unread = [...content.unread, ...attachments.unscanned];
  if (message.body.isCut) unread.push("Its HTML is too long to read to the end.");

  const enclosed: Observation[] = [];
  for (const inner of attachments.messages) {
    if (budget.messages-- <= 0 || limits.archiveDepth <= 0) {
      unread.push("It holds more attached messages than are read.");
      break;
    }
    // Its sender wrote every header of an attached message, so a pass in there earns no trust.
    const innerLimits = { ...limits, messageBytes: inner.bytes.length, archiveDepth: limits.archiveDepth - 1 };
    const reading = await read(open(inner.bytes, { authservIds: [], isEnclosed: true, limits: innerLimits }), budget);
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

export async function observeOpened(opened: Opened): Promise<Reading> {
  const { limits } = opened;
  const reading = await read(opened, {
    messages: MOST_ATTACHED_MESSAGES,
    unpacking: new Allowance(limits.archiveBytes),
  });
  if (opened.isCut) {
    const megabytes = Number((limits.messageBytes / 2 ** 20).toPrecision(3));
    reading.unread.unshift(`It is larger than ${megabytes} MB, and only that much was read.`);
  }
  return reading;
}

export const observe = (bytes: Uint8Array, facts: Facts = {}): Promise<Reading> => observeOpened(open(bytes, facts));
