import { AskAriaButton } from "../features/assistant/ask-button";
import { ExcuseButton } from "../features/identities/excuse-button";
import { ReportButton, ReportSelectedButton } from "../features/reports/report-buttons";
import { SenderButtons } from "../features/rules/sender-buttons";
import type { ThreatSlots } from "../features/threats/threat-card";

export const THREAT_SLOTS: ThreatSlots = {
  Ask: AskAriaButton,
  Sender: ({ threat }) => (
    <>
      <ExcuseButton threat={threat} />
      <SenderButtons address={threat.senderEmail} level={threat.threatLevel} />
    </>
  ),
  Report: ReportButton,
  ReportSelected: ReportSelectedButton,
};
