import type { Adjustment } from "../analysis";
import { adviseFromHistory } from "./correspondents";
import type { Acquaintance } from "./history";
import { adviseFromLessons, isReported, type Lesson, type LessonIndex, lessonsBearingOn } from "./lessons";
import { fromFirstSender, type Mail } from "./mail";

/** All that one user's mail and corrections add to a verdict. `applies` leaves out lessons that came too late for it. */
export function adviseFromKnowledge<Entry extends Lesson>(
  mail: Mail,
  known: Acquaintance,
  lessons: LessonIndex<Entry>,
  applies?: (lesson: Entry) => boolean,
): Adjustment[] {
  const hasLessons = Object.values(lessons).some((index) => index.size > 0);
  const post = fromFirstSender(mail);
  const learnt = hasLessons ? adviseFromLessons(post, lessonsBearingOn(post, lessons, applies), known) : [];
  const standing = {
    isReported: (identity: string): boolean => isReported(lessons, identity),
    isVouchedFor: learnt.some(({ id }) => id === "learnt.safe_sender"),
  };
  return [...learnt, ...adviseFromHistory(mail, known, standing)];
}
