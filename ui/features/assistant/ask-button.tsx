import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import type { Topic } from "../../../src/contracts/assistant";
import type { Threat } from "../../../src/contracts/threats";
import { Button } from "../../components/button";

declare global {
  interface WindowEventMap {
    "aria:ask": CustomEvent<Topic>;
  }
}

/** The dock lives in the shell, outside any screen, so it is reached through the window. */
export function AskAriaButton({ threat: { id, emailSubject } }: { threat: Threat }): ReactNode {
  return (
    <Button
      size="sm"
      icon={Sparkles}
      onClick={() => dispatchEvent(new CustomEvent("aria:ask", { detail: { threatId: id, subject: emailSubject } }))}
    >
      Ask ARIA
    </Button>
  );
}
