import type { Adjustment } from "../analysis";
import { adviseFromHistory } from "./correspondents";
import type { CorrespondentLookup } from "./history";
import { adviseFromLessons, isReported, type Lesson, type LessonIndex, lessonsMatching } from "./lessons";
import { adviseFromLikeness } from "./likeness";
import { fromFirstSender, type Mail } from "./mail";

/** Below this score no loose likeness could make a threat. */
const FAINTEST_DOUBT = 0.01;

/** All that one user's mail and corrections add to a verdict. `applies` leaves out lessons that came too late for it. */
export function adviseFromKnowledge<Entry extends Lesson>(
  mail: Mail,
  known: CorrespondentLookup,
  lessons: LessonIndex<Entry>,
  applies?: (lesson: Entry) => boolean,
): Adjustment[] {
  const hasLessons = Object.values(lessons).some((index) => index.size > 0);
  const post = fromFirstSender(mail);
  const learnt = hasLessons ? adviseFromLessons(post, lessonsMatching(post, lessons, applies), known) : [];
  const corrections = {
    isReported: (identity: string): boolean => isReported(lessons, identity),
    isVouchedFor: learnt.some(({ id }) => id === "learnt.safe_sender"),
  };
  const history = adviseFromHistory(mail, known, corrections);
  const isInDoubt =
    hasLessons &&
    learnt.length === 0 &&
    mail.engineVerdict.score >= FAINTEST_DOUBT &&
    !history.some(({ shift }) => shift < 0);
  return [...learnt, ...(isInDoubt ? adviseFromLikeness(post, lessons, applies) : []), ...history];
}
