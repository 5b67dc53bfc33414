import type { Query } from "../query/query";
import { type Answer, type Situation, Unclear } from "./answer";
import { listMail, listThreats, rankThreats } from "./lists";
import { fromManual } from "./manual";
import { aboutMessage } from "./message";
import {
  describePolicies,
  listActions,
  listIdentities,
  listQuestions,
  listRequests,
  listRules,
  summariseMonth,
} from "./records";
import {
  describeCoverage,
  describeTwoFactor,
  explainScore,
  firstSteps,
  judgeSafety,
  listBreaches,
  listCampaigns,
  notScannedYet,
} from "./status";

type Personal = Exclude<Query["wants"], "manual" | "unknown">;

const ANSWERS: Record<Personal, (query: Query, situation: Situation) => Answer | Promise<Answer>> = {
  threats: listThreats,
  mail: listMail,
  senders: rankThreats,
  targets: rankThreats,
  message: aboutMessage,
  safety: judgeSafety,
  first: firstSteps,
  score: explainScore,
  twofactor: describeTwoFactor,
  coverage: describeCoverage,
  campaigns: listCampaigns,
  breaches: listBreaches,
  log: listActions,
  rules: listRules,
  policy: describePolicies,
  requests: listRequests,
  questions: listQuestions,
  identities: listIdentities,
  report: summariseMonth,
};

/** Before a scan, these would pass off unread mail as clean. */
const NEEDING_A_SCAN: Personal[] = ["threats", "mail", "senders", "targets", "safety", "first", "campaigns", "report"];

/** Its answer is read from the user's data, and so is not for a model that may not see the mailbox. */
export const isPersonal = (wants: Query["wants"]): wants is Personal => wants in ANSWERS;

export async function answerTo(query: Query, situation: Situation): Promise<Answer> {
  const { wants } = query;
  const { view, manual } = situation;
  if (!isPersonal(wants)) return fromManual(query, manual);
  if (view.stats.totalAccounts === 0 && (wants === "coverage" || wants === "policy")) return notScannedYet(view);
  if (NEEDING_A_SCAN.includes(wants) && view.stats.securityScore === null && view.threats({ limit: 1 }).total === 0)
    return notScannedYet(view);
  try {
    return await ANSWERS[wants](query, situation);
  } catch (error) {
    if (!(error instanceof Unclear)) throw error;
    return { response: error.message, category: "info", topic: null, basis: error.message };
  }
}
