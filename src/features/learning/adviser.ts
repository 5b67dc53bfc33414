import { and, eq, sql } from "drizzle-orm";
import type { ReportedAs } from "../../contracts/messages";
import type { Adjustment } from "../../engine/analysis";
import { adviseFromKnowledge } from "../../engine/knowledge/advise";
import { fromFirstSender } from "../../engine/knowledge/mail";
import type { Database } from "../../platform/database/open";
import type { LessonRow } from "../../platform/database/schema/learning";
import { messages } from "../../platform/database/schema/mail";
import type { AnalysedMessage } from "../threats/verdicts";
import type { Correspondents } from "./correspondents";
import type { Lessons } from "./lessons";
import type { LearningScope } from "./scope";

const REPORTED: Adjustment = { id: "learnt.reported", evidence: "You reported this message.", shift: 0, floor: "low" };

const REPORTED_AS: Record<ReportedAs, Adjustment> = {
  phishing: { ...REPORTED, evidence: "You reported this message as phishing.", floor: "high", threatType: "phishing" },
  spam: { ...REPORTED, evidence: "You reported this message as spam." },
};

export type KnowledgeAdviser = (scope: LearningScope, message: AnalysedMessage) => Adjustment[];

/** Hands the engine what a user's mail and corrections say about a message. */
export function knowledgeAdviser(deps: {
  db: Database;
  correspondents: Correspondents;
  lessons: Lessons;
}): KnowledgeAdviser {
  const { accountId, fingerprint } = messages;
  const findStored = deps.db
    .select({ id: messages.id })
    .from(messages)
    .where(and(eq(accountId, sql.placeholder("accountId")), eq(fingerprint, sql.placeholder("fingerprint"))))
    .prepare();

  return (scope, message) => {
    let storedId: number | undefined;
    // Were a lesson to reach back, marking one threat as safe would make others vanish that the user has not seen.
    const cameLater = ({ lastMessageId }: LessonRow): boolean => {
      storedId ??= findStored.get(message)?.id ?? Number.POSITIVE_INFINITY;
      return storedId > lastMessageId;
    };
    const known = deps.correspondents.lookup(scope);
    const index = deps.lessons.index(scope);
    // A folder makes no threats of its own mail, should that be scanned later or be moved to the inbox.
    const wasInFolder = index.bySender
      .get(fromFirstSender(message).senderEmail)
      ?.some(
        ({ source, accountId, fingerprint }) =>
          source === "folder" && accountId === message.accountId && fingerprint === message.fingerprint,
      );
    const applies = (lesson: LessonRow): boolean => !(wasInFolder && lesson.source === "folder") && cameLater(lesson);
    const advice = adviseFromKnowledge(message, known, index, applies);
    if (message.decision !== "unwanted") return advice;
    return [
      message.reportedAs ? REPORTED_AS[message.reportedAs] : REPORTED,
      ...advice.filter(({ shift }) => shift > 0),
    ];
  };
}
