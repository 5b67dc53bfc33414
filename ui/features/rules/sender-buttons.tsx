import { UserCheck, UserX } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { RuleAction } from "../../../src/contracts/rules";
import type { ThreatLevel } from "../../../src/contracts/verdict";
import { Button } from "../../components/button";
import { RuleDialog } from "./rule-dialog";

/** Each opens the rule filled in, so that its reach is seen before it is saved. */
export function SenderButtons({ address, level }: { address: string; level: ThreatLevel | null }): ReactNode {
  const [action, setAction] = useState<RuleAction>();
  if (address === "") return null;
  return (
    <>
      <Button size="sm" icon={UserCheck} onClick={() => setAction("allow")}>
        Allow Sender
      </Button>
      <Button size="sm" icon={UserX} onClick={() => setAction("block")}>
        Block Sender
      </Button>
      {action && (
        <RuleDialog start={{ action, value: address, level: level ?? "low" }} onClose={() => setAction(undefined)} />
      )}
    </>
  );
}
