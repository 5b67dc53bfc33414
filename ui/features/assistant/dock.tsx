import { MessageCircle, X } from "lucide-react";
import { type ComponentType, type ReactNode, useEffect, useRef, useState } from "react";
import type { Topic } from "../../../src/contracts/assistant";
import { LazyPart } from "../../components/lazy-part";
import { classes } from "../../lib/classes";

export interface PanelProps {
  isOpen: boolean;
  /** A new object each time that "Ask ARIA" is pressed. */
  asked: Topic | null;
  onClose: () => void;
}

/** The round toggle. The panel is loaded when first opened, and then stays mounted to keep its conversation. */
export function Dock({ Panel }: { Panel: ComponentType<PanelProps> }): ReactNode {
  const [state, setState] = useState<"unused" | "open" | "closed">("unused");
  const [asked, setAsked] = useState<Topic | null>(null);
  const toggle = useRef<HTMLButtonElement>(null);
  const isOpen = state === "open";

  useEffect(() => {
    const ask = ({ detail }: CustomEvent<Topic>): void => {
      setAsked(detail);
      setState("open");
    };
    addEventListener("aria:ask", ask);
    return () => removeEventListener("aria:ask", ask);
  }, []);

  const close = (): void => {
    setState("closed");
    toggle.current?.focus();
  };
  return (
    <>
      {state !== "unused" && (
        <LazyPart name="ARIA" onFailure={() => setState("unused")}>
          <Panel isOpen={isOpen} asked={asked} onClose={close} />
        </LazyPart>
      )}
      <button
        ref={toggle}
        type="button"
        data-tour="aria"
        aria-label={isOpen ? "Close ARIA chat" : "Open ARIA chat"}
        aria-expanded={isOpen}
        onClick={() => setState(isOpen ? "closed" : "open")}
        className={classes(
          "fixed right-2 bottom-[calc(0.5rem+env(safe-area-inset-bottom))] z-40 grid size-12 place-items-center rounded-full text-on-accent transition hover:brightness-110",
          isOpen ? "bg-danger" : "bg-accent",
        )}
      >
        {isOpen ? <X className="size-5" /> : <MessageCircle className="size-5" />}
      </button>
    </>
  );
}
