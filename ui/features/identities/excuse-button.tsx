import { UserRoundCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { EXCUSABLE_SIGNALS } from "../../../src/contracts/excusable";
import type { Threat } from "../../../src/contracts/threats";
import { Button } from "../../components/button";
import { ConfirmDialog } from "../../components/dialog";
import { useAction } from "../../components/use-action";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";

/** It asks first, since the person who presses it may be the one being fooled. */
export function ExcuseButton({ threat }: { threat: Threat }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const undo = useAction({
    run: (ids: number[]) => Promise.all(ids.map((id) => unwrap(api.excuses({ id }).delete()))),
    success: { title: "Undone", description: "The sender is no longer excused." },
    failure: "Failed to undo",
  });
  const excuse = useAction({
    run: () => unwrap(api.threats({ id: threat.id }).excuse.post()),
    success: ({ message, excuseIds }) => ({
      title: "Sender Excused",
      description: message,
      action: { label: "Undo", onClick: () => undo.mutate(excuseIds) },
    }),
    failure: "Failed to excuse the sender",
    onSuccess: () => setAsking(false),
  });
  const grounds = threat.signals.filter(({ id }) => EXCUSABLE_SIGNALS.some((excusable) => excusable === id));
  if (grounds.length === 0) return null;
  const evidence = grounds.map((ground) => ground.evidence).join(" ");
  return (
    <>
      <Button size="sm" icon={UserRoundCheck} onClick={() => setAsking(true)}>
        Not an Impostor
      </Button>
      {isAsking && (
        <ConfirmDialog
          title="Excuse This Sender?"
          description={`${evidence} Excuse it only if you know, from outside this message, that the sender is honest. The excuse holds in all of your mailboxes, and every other check still applies.`}
          confirmLabel="Excuse Sender"
          busy={excuse.isPending}
          onConfirm={() => excuse.mutate()}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
