// Spam changes its sender, link and wording with every mailing, but keeps its subject matter and its marks. These
// likenesses are loose, so they only tip a message that is already in doubt.
import type { Adjustment } from "../analysis";
import { plainWords } from "../text/letters";
import type { Lesson, LessonIndex } from "./lessons";
import { findingsOf, type Mail } from "./mail";

const PER_SHARED_WORD = 1.5;
const SHARED_WORDS = { fewest: 2, most: 3 };
const MOST_TOPIC_WORDS = 12;
/** Each correction beyond the first moves a finding's weight by this much, up to the limit. */
const STEP = 0.5;
const MOST_STEPS = 3;

const TAGS = /\[[^\]]{0,60}\]/g;
const COMMON = /^(?:your|with|from|this|that|have|will|here|just|about|what|more|ihre?|eine?|voor|pour|para|votre)$/;

/** The telling words of a subject, cut to their stems. */
export function topicOf(subject: string): string[] {
  const words = plainWords(subject.slice(0, 200).replace(TAGS, "")).split(" ");
  const stems = words
    .filter((word) => /^\D{4,}$/.test(word) && !COMMON.test(word))
    .map((word) => word.slice(0, 6).replace(/s$/, ""));
  return [...new Set(stems)].slice(0, MOST_TOPIC_WORDS);
}

function byTopic<Entry extends Lesson>(
  mail: Mail,
  { byTopic: index }: LessonIndex<Entry>,
  applies: (lesson: Entry) => boolean,
): Adjustment | undefined {
  const shared = topicOf(mail.subject).filter((word) => {
    const lessons = index.get(word)?.filter(applies) ?? [];
    return lessons.length > 0 && lessons.every(({ verdict }) => verdict === "unwanted");
  });
  if (shared.length < SHARED_WORDS.fewest) return undefined;
  return {
    id: "learnt.reported_topic",
    evidence: "Its subject is like those of mail that you reported.",
    shift: PER_SHARED_WORD * Math.min(shared.length, SHARED_WORDS.most),
  };
}

function byFindings<Entry extends Lesson>(
  mail: Mail,
  { byFinding }: LessonIndex<Entry>,
  applies: (lesson: Entry) => boolean,
): Adjustment | undefined {
  const leads = findingsOf(mail.engineVerdict).map((id) =>
    (byFinding.get(id) ?? []).filter(applies).reduce((lead, { verdict }) => lead + (verdict === "safe" ? -1 : 1), 0),
  );
  const lead = Math.max(0, ...leads) + Math.min(0, ...leads);
  const shift = Math.sign(lead) * Math.min(Math.abs(lead) - 1, MOST_STEPS) * STEP;
  if (lead === 0 || shift === 0) return undefined;
  return shift > 0
    ? { id: "learnt.reported_findings", evidence: "You have reported other mail with the same marks.", shift }
    : { id: "learnt.safe_findings", evidence: "You have marked other mail with the same marks as safe.", shift };
}

/** What the user's corrections say about mail from a sender whom they have said nothing about. */
export function adviseFromLikeness<Entry extends Lesson>(
  mail: Mail,
  lessons: LessonIndex<Entry>,
  applies: (lesson: Entry) => boolean = () => true,
): Adjustment[] {
  return [byTopic(mail, lessons, applies), byFindings(mail, lessons, applies)].filter((one) => one !== undefined);
}
