// A lesson is one message that the user judged. It speaks for later mail by what the two share, and the easier a
// trait is to forge or to share by chance, the less it counts. A word on a forgery says nothing about the sender who
// was forged, and trust in a sender never passes to mail that is less authenticated than what the user saw.
import type { Adjustment } from "../analysis";
import { hasTag } from "../signals/catalogue";
import { isNearCopy } from "../similarity";
import { type CorrespondentLookup, isKnown, isWrittenTo } from "./history";
import { topicOf } from "./likeness";
import {
  distinctiveLinkSites,
  findingsOf,
  fromFirstSender,
  isBrandOrSharedHost,
  isOrganisation,
  type Mail,
} from "./mail";

export interface Lesson
  extends Pick<Mail, "senderEmail" | "senderDomain" | "subject" | "authentication" | "similarityHash"> {
  verdict: "safe" | "unwanted";
  /** `distinctiveLinkSites` of the message. */
  linkSites: string[];
  /** `findingsOf` its verdict: for a safe message, what the user overruled. */
  findings: string[];
}

/** More than the engine's log-odds can be, so it settles the verdict. */
const DECISIVE = 10;
const STRONG = 4;
const MILD = 2.5;
/** Each byte of a wording keeps only its newest lessons, which bounds the comparisons for a message. */
const MOST_PER_BYTE = 3;
const MOST_PER_LIKENESS = 10;
/** A message that links all over says little about any one site. */
const MOST_DISTINCTIVE_LINKS = 4;

export function lessonFrom(mail: Mail, verdict: Lesson["verdict"]): Lesson {
  const { senderEmail, senderDomain, subject, authentication, similarityHash, linkHosts, engineVerdict } =
    fromFirstSender(mail);
  const [linkSites, findings] = [distinctiveLinkSites(linkHosts), findingsOf(engineVerdict)];
  return { verdict, senderEmail, senderDomain, subject, authentication, similarityHash, linkSites, findings };
}

/** One user's lessons, arranged for looking up. */
export interface LessonIndex<Entry extends Lesson> {
  /** By address and by domain, newest first. */
  bySender: Map<string, Entry[]>;
  byLinkSite: Map<string, Entry[]>;
  byWording: Map<string, Entry[]>;
  byTopic: Map<string, Entry[]>;
  byFinding: Map<string, Entry[]>;
}

/** Near-copies differ in so few bits that they almost always agree in one whole byte of their hash. */
const bytesOf = (hash: string | null): string[] =>
  hash === null ? [] : [0, 2, 4, 6, 8, 10, 12, 14].map((at) => at + hash.slice(at, at + 2));

export function indexLessons<Entry extends Lesson>(newestFirst: Entry[]): LessonIndex<Entry> {
  const indexBy = (keysOf: (lesson: Entry) => string[], most = Number.POSITIVE_INFINITY): Map<string, Entry[]> => {
    const index = new Map<string, Entry[]>();
    for (const lesson of newestFirst) {
      for (const key of keysOf(lesson).filter(Boolean)) {
        const entries = index.get(key) ?? [];
        if (entries.length < most) entries.push(lesson);
        index.set(key, entries);
      }
    }
    return index;
  };
  return {
    bySender: indexBy(({ senderEmail, senderDomain }) => [senderEmail, senderDomain]),
    byLinkSite: indexBy(({ verdict, linkSites }) =>
      verdict === "safe" || linkSites.length <= MOST_DISTINCTIVE_LINKS ? linkSites : [],
    ),
    byWording: indexBy(({ similarityHash }) => bytesOf(similarityHash), MOST_PER_BYTE),
    byTopic: indexBy(({ subject }) => topicOf(subject), MOST_PER_LIKENESS),
    byFinding: indexBy(({ findings }) => findings, MOST_PER_LIKENESS),
  };
}

/** Whether the lesson's message and this one, which name the same sender, really come from the same sender. */
const isSameSender = (lesson: Lesson, { authentication }: Mail): boolean =>
  lesson.authentication === authentication || (lesson.verdict === "unwanted" && lesson.authentication === "pass");

/** The lessons that match one message, each list newest first. */
export interface MatchingLessons<Entry extends Lesson = Lesson> {
  address: Entry[];
  domain: Entry[];
  links: Entry[];
  wording: Entry | undefined;
  linkSites: string[];
}

export function lessonsMatching<Entry extends Lesson>(
  mail: Mail,
  { bySender, byLinkSite, byWording }: LessonIndex<Entry>,
  applies: (lesson: Entry) => boolean = () => true,
): MatchingLessons<Entry> {
  const from = (identity: string): Entry[] =>
    bySender.get(identity)?.filter((lesson) => isSameSender(lesson, mail) && applies(lesson)) ?? [];
  const linkSites = byLinkSite.size > 0 || bySender.has(mail.senderEmail) ? distinctiveLinkSites(mail.linkHosts) : [];
  const hash = mail.similarityHash;
  return {
    address: from(mail.senderEmail),
    domain: isOrganisation(mail.senderDomain) ? from(mail.senderDomain) : [],
    links: linkSites.flatMap((site) => byLinkSite.get(site)?.filter(applies) ?? []),
    wording: bytesOf(hash)
      .flatMap((byte) => byWording.get(byte) ?? [])
      .find((lesson) => isNearCopy(hash, lesson.similarityHash) && applies(lesson)),
    linkSites,
  };
}

/** Whether the user's last word on what really came from an address or a domain was to report it. */
export const isReported = ({ bySender }: LessonIndex<Lesson>, identity: string): boolean =>
  bySender.get(identity)?.find(({ authentication }) => authentication !== "fail")?.verdict === "unwanted";

const isUnwanted = ({ verdict }: Lesson): boolean => verdict === "unwanted";

/** The lessons since the user last changed their mind. */
function latestWord(lessons: Lesson[]): Lesson[] {
  const change = lessons.findIndex(({ verdict }) => verdict !== lessons[0]?.verdict);
  return change === -1 ? lessons : lessons.slice(0, change);
}

function fromSafeSender(mail: Mail, lessons: Lesson[], linkSites: string[]): Adjustment | undefined {
  // The model's impression is no new fact, and changes with every model.
  const isOverruled = (id: string): boolean =>
    hasTag(id, "impression") || lessons.some(({ findings }) => findings.includes(id));
  const isUsual = (site: string): boolean =>
    site === mail.senderDomain || lessons.some((lesson) => lesson.linkSites.includes(site));
  const isProven = mail.authentication === "pass";
  // A new finding may be a hijacked mailbox, and a new link from an unproven sender a forgery.
  const isSameMistake = findingsOf(mail.engineVerdict).every(isOverruled) && (isProven || linkSites.every(isUsual));
  // A device that always fails is excused, but one slip of the mouse must not let in a proven forger's whole campaign.
  const isProvenFraud = mail.engineVerdict.threatLevel === "critical";
  if (mail.authentication === "fail" && (!isSameMistake || isProvenFraud)) return undefined;
  return {
    id: "learnt.safe_sender",
    evidence: `You marked mail from ${mail.senderEmail} as safe.`,
    shift: -(isSameMistake ? DECISIVE : isProven ? STRONG + MILD : MILD),
  };
}

function bySender(mail: Mail, matching: MatchingLessons, known: CorrespondentLookup): Adjustment | undefined {
  const { senderEmail, senderDomain } = mail;
  const onAddress = latestWord(matching.address);
  if (onAddress.some(isUnwanted)) {
    const history = known.of(senderEmail);
    // One bad message through a platform, or from a friend's hijacked mailbox, does not condemn the next.
    const { isSharedAddress, firstSender } = mail.engineVerdict;
    const sendsGoodMail =
      isBrandOrSharedHost(senderDomain) ||
      (isSharedAddress && !firstSender) ||
      (history !== undefined && isWrittenTo(history));
    const shift = sendsGoodMail ? Math.min(MILD * onAddress.length, DECISIVE) : DECISIVE;
    return { id: "learnt.reported_sender", evidence: `You reported earlier mail from ${senderEmail}.`, shift };
  }
  if (onAddress.length > 0) return fromSafeSender(mail, onAddress, matching.linkSites);
  const [onDomain] = matching.domain;
  if (onDomain?.verdict === "unwanted" && !isKnown(known.of(senderDomain))) {
    return { id: "learnt.reported_domain", evidence: `You reported earlier mail from ${senderDomain}.`, shift: STRONG };
  }
  if (onDomain?.verdict === "safe" && mail.authentication === "pass") {
    return { id: "learnt.safe_domain", evidence: `You marked mail from ${senderDomain} as safe.`, shift: -STRONG };
  }
  return undefined;
}

function byLinks(
  mail: Mail,
  { links, linkSites }: MatchingLessons,
  known: CorrespondentLookup,
): Adjustment | undefined {
  const lessonsOn = (site: string): Lesson[] => links.filter((lesson) => lesson.linkSites.includes(site));
  // Phishing links to the site that it imitates too.
  const isBad = (site: string): boolean => lessonsOn(site).every(isUnwanted) && !isKnown(known.of(site));
  const bad = linkSites.find((site) => lessonsOn(site).length > 0 && isBad(site));
  if (bad) {
    return {
      id: "learnt.reported_link",
      evidence: `It links to ${bad}, as did mail that you reported.`,
      shift: STRONG,
    };
  }
  const isGood = (site: string): boolean => lessonsOn(site)[0]?.verdict === "safe";
  if (mail.authentication !== "pass" || linkSites.length === 0 || !linkSites.every(isGood)) return undefined;
  return {
    id: "learnt.safe_links",
    evidence: "It links to the same sites as mail that you marked as safe.",
    shift: -1,
  };
}

function byText(mail: Mail, { wording: lesson }: MatchingLessons, known: CorrespondentLookup): Adjustment | undefined {
  if (!lesson) return undefined;
  const isSameSource = lesson.senderDomain === mail.senderDomain && isSameSender(lesson, mail);
  if (lesson.verdict === "safe") {
    const evidence = "Its wording is close to that of a message that you marked as safe.";
    const isOneSender = isOrganisation(mail.senderDomain) || lesson.senderEmail === mail.senderEmail;
    return isSameSource && isOneSender && mail.authentication !== "fail"
      ? { id: "learnt.safe_wording", evidence, shift: -MILD }
      : undefined;
  }
  // Phishing copies real notices word for word, and the real ones must still get through.
  const isGenuine =
    mail.authentication === "pass" && (isBrandOrSharedHost(mail.senderDomain) || isKnown(known.of(mail.senderEmail)));
  if (isGenuine && !isSameSource) return undefined;
  const evidence = "Its wording is close to that of a message that you reported.";
  return { id: "learnt.reported_wording", evidence, shift: STRONG + 1 };
}

/** What the user's corrections say about a later message. */
export function adviseFromLessons(mail: Mail, matching: MatchingLessons, known: CorrespondentLookup): Adjustment[] {
  const sender = bySender(mail, matching, known);
  const others = [byLinks(mail, matching, known), byText(mail, matching, known)];
  // Where the user has spoken for the sender, what it shares with other people's mail does not speak against it.
  const isExcused = sender?.shift === -DECISIVE;
  return [sender, ...(isExcused ? [] : others)].filter((one) => one !== undefined);
}
