import { useQuery } from "@tanstack/react-query";
import { UserCheck, UserX } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ThreatAction } from "../../src/contracts/actions";
import type { Proposal } from "../../src/contracts/assistant";
import type { RuleAction } from "../../src/contracts/rules";
import type { Threat } from "../../src/contracts/threats";
import { Button } from "../components/button";
import { ChatPanel } from "../features/assistant/chat-panel";
import type { PanelProps } from "../features/assistant/dock";
import { RuleDialog } from "../features/rules/rule-dialog";
import { ACTIONS, actionsFor, useThreatAction } from "../features/threats/actions";
import { api } from "../lib/api";
import { unwrap } from "../lib/api-error";

function ActionButton({ threat, action }: { threat: Threat; action: ThreatAction }): ReactNode {
  const { mutate, isPending } = useThreatAction(threat, action);
  const { label, icon } = ACTIONS[action];
  return (
    <Button
      size="sm"
      icon={icon}
      busy={isPending}
      disabled={!actionsFor(threat).includes(action)}
      onClick={() => mutate()}
    >
      <span className="truncate">
        {label} “{threat.emailSubject || "(no subject)"}”
      </span>
    </Button>
  );
}

function RuleButton({
  threat: { senderEmail, threatLevel },
  action,
}: {
  threat: Threat;
  action: RuleAction;
}): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button size="sm" icon={action === "block" ? UserX : UserCheck} onClick={() => setOpen(true)}>
        <span className="truncate">
          {action === "block" ? "Block" : "Allow"} Sender {senderEmail}
        </span>
      </Button>
      {isOpen && (
        <RuleDialog start={{ action, value: senderEmail, level: threatLevel }} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

/** The threat's own button, with its toast and Undo. It follows the threat, so an old proposal cannot be pressed twice. */
function ProposedAction({ threatId, action }: Proposal): ReactNode {
  const { data: threat } = useQuery({
    queryKey: ["assistant", "threat", threatId],
    queryFn: () => unwrap(api.threats({ id: threatId }).get()),
  });
  if (!threat) return null;
  return action === "block" || action === "allow" ? (
    <RuleButton threat={threat} action={action} />
  ) : (
    <ActionButton threat={threat} action={action} />
  );
}

export function AssistantPanel(props: PanelProps): ReactNode {
  return <ChatPanel {...props} ProposedAction={ProposedAction} />;
}
