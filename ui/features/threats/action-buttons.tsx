import { Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { BulkResult, ThreatAction } from "../../../src/contracts/actions";
import type { Threat, ThreatFilter } from "../../../src/contracts/threats";
import { Button } from "../../components/button";
import { ConfirmDialog } from "../../components/dialog";
import { useUndoRequest } from "../../components/use-undo";
import { countOf } from "../../lib/format";
import { ACTIONS, type BulkTarget, useBulkAction, useThreatAction } from "./actions";
import { PAGE_SIZE } from "./filters";

export function ThreatActionButton({ threat, action }: { threat: Threat; action: ThreatAction }): ReactNode {
  const { mutate, isPending } = useThreatAction(threat, action);
  const label = action === "delete" && !threat.hasMessage ? "Dismiss" : ACTIONS[action].label;
  return (
    <Button
      size="sm"
      variant={action === "delete" ? "danger" : "secondary"}
      icon={ACTIONS[action].icon}
      title={label}
      aria-keyshortcuts={ACTIONS[action].key}
      busy={isPending}
      // The second half of a double click would land on the next threat, which has moved up by then.
      onClick={({ detail }) => detail < 2 && mutate()}
    >
      {label}
    </Button>
  );
}

/** Takes back Mark as Safe or Report. Once that has left the log, the opposite action does it. */
export function TurnBackButton({ threat }: { threat: Threat }): ReactNode {
  const undo = useUndoRequest();
  const { decisionActionId, status, isReported } = threat;
  if (decisionActionId === null) return status === "safe" && <ThreatActionButton threat={threat} action="quarantine" />;
  const label = isReported ? "Withdraw Report" : "Not Safe";
  return (
    <Button
      size="sm"
      icon={Undo2}
      title={label}
      busy={undo.isPending}
      onClick={() => undo.mutate({ actionIds: [decisionActionId] })}
    >
      {label}
    </Button>
  );
}

type BulkActionButtonProps = {
  action: ThreatAction;
  onDone?: (result: BulkResult) => void;
  children: ReactNode;
} & ({ threatIds: number[] } | { filter: ThreatFilter; count: number });

/** Asks first when it reaches more than a page. */
export function BulkActionButton({ action, onDone, children, ...reach }: BulkActionButtonProps): ReactNode {
  // The question keeps the number that it opened with, so that none can change under the user's finger.
  const [asked, setAsked] = useState<BulkTarget>();
  const { mutate, isPending } = useBulkAction(action, onDone);
  const target = asked ?? ("filter" in reach ? { filter: reach.filter, expectedCount: reach.count } : reach.threatIds);
  const count = Array.isArray(target) ? target.length : target.expectedCount;
  const { label, icon, consequence } = ACTIONS[action];
  const act = (): void => mutate(target, { onSettled: () => setAsked(undefined) });
  return (
    <>
      <Button
        size="sm"
        variant={action === "delete" ? "danger" : "secondary"}
        icon={icon}
        busy={isPending}
        onClick={() => (count > PAGE_SIZE ? setAsked(target) : act())}
      >
        {children}
      </Button>
      <ConfirmDialog
        open={asked !== undefined}
        title={
          action === "safe" ? `Mark ${countOf(count, "threat")} as safe?` : `${label} ${countOf(count, "threat")}?`
        }
        description={`${consequence} One Undo in the action log takes it all back.`}
        confirmLabel={label}
        destructive={action === "delete"}
        busy={isPending}
        onConfirm={act}
        onClose={() => setAsked(undefined)}
      />
    </>
  );
}
