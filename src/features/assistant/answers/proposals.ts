import { APPLIES_TO } from "../../../contracts/actions";
import type { Proposal } from "../../../contracts/assistant";
import type { Threat } from "../../../contracts/threats";
import type { MailboxView } from "../mailbox-view";
import type { Fact } from "../query/query";

function isPossible({ status, hasMessage, senderEmail }: Threat, action: Fact): action is Proposal["action"] {
  if (!hasMessage) return false;
  if (action === "block" || action === "allow") return senderEmail !== "";
  return action in APPLIES_TO && APPLIES_TO[action as keyof typeof APPLIES_TO].includes(status);
}

/** Buttons follow from the threat's state and the user's own words, never from the message's text. */
export const proposalsFor = (threat: Threat, actions: Fact[], view: MailboxView): Proposal[] =>
  actions
    .filter((action) => action !== "quarantine" || view.mailboxOf(threat)?.provider !== "files")
    .filter((action) => isPossible(threat, action))
    .map((action) => ({
      action,
      threatId: threat.id,
      emailSubject: threat.emailSubject,
      senderEmail: threat.senderEmail,
    }));
