import type { Adjustment } from "../../engine/analysis";
import { Outbox } from "../../features/alerts/outbox";
import { OwnAlerts } from "../../features/alerts/own-alerts";
import { IdentityBook } from "../../features/identities/book";
import { createDnsCheck } from "../../features/intel/dns-check";
import { FeedMatcher } from "../../features/intel/feed-matcher";
import { VirusCheck } from "../../features/intel/virus-check";
import { knowledgeAdviser } from "../../features/learning/adviser";
import { Correspondents } from "../../features/learning/correspondents";
import { Lessons } from "../../features/learning/lessons";
import { type LearningScope, learningScopeOf } from "../../features/learning/scope";
import { quotedNoteAdviser } from "../../features/notes/adviser";
import { questionAdviser } from "../../features/questions/adviser";
import { RuleBook } from "../../features/rules/book";
import type { Inspector } from "../../features/scans/folder-reader";
import type { Adviser, AnalysedMessage } from "../../features/threats/verdicts";
import { trustedAuthservIds } from "../../mailbox/authserv";
import type { Platform } from "../platform";

/** Has no correspondents, and has excused no one. */
const NOBODY: LearningScope = { userId: 0, isSample: false };

/** What is known beyond a message's own bytes: inspectors add facts before the analysis, and advisers after it. */
export function wireEvidence({ config, clock, log, db, events, integrations }: Platform) {
  const correspondents = new Correspondents(db);
  const lessons = new Lessons({ db, clock, events });
  const ruleBook = new RuleBook(db);
  const identityBook = new IdentityBook({ db, correspondents });
  const knowledge = knowledgeAdviser({ db, correspondents, lessons });
  const adviseUser = (scope: LearningScope, message: AnalysedMessage): Adjustment[] => [
    ...ruleBook.advise(scope.userId, message),
    ...identityBook.advise(scope, message),
    ...knowledge(scope, message),
  ];
  const feedMatcher = new FeedMatcher(db);
  const adviseServer = (message: AnalysedMessage): Adjustment[] => [
    ...ruleBook.serverAdvice(message),
    ...identityBook.advise(NOBODY, message),
    ...feedMatcher.advise(message),
  ];
  const outbox = new Outbox({ db, clock });
  const ownAlerts = new OwnAlerts({ db, outbox });
  const advisers: Adviser[] = [
    (account, message) => adviseUser(learningScopeOf(account), message),
    (_account, message) => feedMatcher.advise(message),
    (account, message) => ownAlerts.advise(account, message),
    questionAdviser(db),
    quotedNoteAdviser(db),
  ];

  const virusCheck = new VirusCheck({ config, db, clock, log, integrations });
  const dnsCheck = createDnsCheck({ config, clock, integrations });
  const optional: (Inspector | null)[] = [
    virusCheck.isOn ? (account, bytes) => virusCheck.inspect(account, bytes) : null,
    dnsCheck &&
      (async (account, bytes) => (account.provider === "sample" ? {} : dnsCheck(trustedAuthservIds(account), bytes))),
    (account, bytes) => ownAlerts.inspect(account, bytes).then(() => ({})),
  ];
  const inspectors = optional.filter((inspector) => inspector !== null);

  return {
    correspondents,
    lessons,
    ruleBook,
    identityBook,
    adviseUser,
    adviseServer,
    feedMatcher,
    outbox,
    ownAlerts,
    virusCheck,
    dnsCheck,
    advisers,
    inspectors,
  };
}

export type EvidenceArea = ReturnType<typeof wireEvidence>;
