import type { MessageSlots } from "../features/messages/message-card";
import { ReportMessageButton } from "../features/reports/report-buttons";
import { SenderButtons } from "../features/rules/sender-buttons";

export const MESSAGE_SLOTS: MessageSlots = {
  Report: ReportMessageButton,
  Sender: ({ message }) => <SenderButtons address={message.senderEmail} level={message.threatLevel} />,
};
