import type { Threat } from "../../../contracts/threats";
import type { Answer } from "../built-in/answer";
import type { MailboxView } from "../mailbox-view";

const cut = (text: string): string => text.slice(0, 200).toWellFormed();

const describe = (threat: Threat, signals: number): object => ({
  link: `/threats/${threat.id}`,
  status: threat.status,
  verdict: `${threat.threatLevel} ${threat.threatType}`,
  from: cut(`${threat.senderName} (${threat.senderEmail})`),
  subject: cut(threat.emailSubject),
  evidence: threat.signals.slice(0, signals).map(({ evidence }) => cut(evidence)),
});

/**
 * A small model cannot look things up, so it is handed what the built-in mode found for the question, then the figures
 * and the worst threats. Most relevant first, since a small context drops the last.
 */
export function factsFor(view: MailboxView, answer: Answer, inView: Threat | undefined): unknown[] {
  const { stats } = view;
  const others = [...(answer.threats ?? []), ...view.worst(3)].filter(({ id }) => id !== inView?.id);
  return [
    ...(inView ? [{ threatAskedAbout: describe(inView, 4) }] : []),
    ...(answer.isPersonal ? [{ lookedUpForThisQuestion: answer.response }] : []),
    {
      securityScore: stats.securityScore ?? "none before the first scan",
      wouldRaiseIt: stats.improvements.map(({ title, points }) => `${title}: +${points}`),
      openThreats: {
        critical: stats.criticalThreats,
        high: stats.highThreats,
        medium: stats.mediumRiskThreats,
        low: stats.lowRiskThreats,
      },
      quarantined: stats.quarantinedThreats,
      mailboxes: stats.totalAccounts,
      protectedMailboxes: stats.protectedAccounts,
      partlyProtectedMailboxes: stats.partlyProtectedAccounts,
      emailsScanned: stats.totalEmails,
      emailsAwaitingFullScan: stats.unreadEmails,
    },
    ...new Map(others.map((threat) => [threat.id, { threat: describe(threat, 2) }])).values(),
  ];
}
