import { CircleQuestionMark } from "lucide-react";
import { lazy, type ReactNode, useRef, useState } from "react";
import { LazyPart } from "../../components/lazy-part";
import { Tooltip } from "../../components/tooltip";

const HelpPanel = lazy(async () => ({ default: (await import("./help-panel")).HelpPanel }));

export function HelpButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const close = (): void => setOpen(false);
  return (
    <>
      <Tooltip content="Help & Tutorials">
        <button
          ref={button}
          type="button"
          aria-label="Help & Tutorials"
          onClick={() => setOpen(true)}
          className="grid size-9 shrink-0 place-items-center rounded-full border bg-surface text-muted hover:text-ink"
        >
          <CircleQuestionMark className="size-4" />
        </button>
      </Tooltip>
      {isOpen && (
        <LazyPart name="Help" onFailure={close}>
          <HelpPanel opener={button} onClose={close} />
        </LazyPart>
      )}
    </>
  );
}
