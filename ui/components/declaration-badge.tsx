import { FileCog, Pause } from "lucide-react";
import type { ReactNode } from "react";
import type { Declaration } from "../../src/contracts/declared";
import { Badge } from "./badge";

/** Marks what the config file controls, or once did. */
export function DeclarationBadge({ declaration }: { declaration: Declaration | null }): ReactNode {
  if (declaration === "declared") return <Badge icon={FileCog}>Config File</Badge>;
  return (
    declaration && (
      <Badge tone="warning" icon={Pause}>
        Paused: Not in Config
      </Badge>
    )
  );
}
