import { Check, Compass, Grid3x3, type LucideIcon, Radar, RotateCcw } from "lucide-react";
import { type ReactNode, type RefObject, useState } from "react";
import { Badge } from "../../components/badge";
import { Button } from "../../components/button";
import { ChoiceButton } from "../../components/choice-button";
import { Dialog } from "../../components/dialog";
import { Notice } from "../../components/notice";
import { ProgressBar } from "../../components/progress-bar";
import { useUser } from "../../lib/session";
import { TourRunner } from "./tour-runner";
import { TOURS, type Tour } from "./tours";

const ICONS: Record<Tour["category"], LucideIcon> = { "getting-started": Compass, features: Radar, security: Grid3x3 };

function storedTours(key: string): string[] {
  const stored = localStorage.getItem(key) ?? "";
  return TOURS.map(({ id }) => id).filter((id) => stored.includes(JSON.stringify(id)));
}

export function HelpPanel({
  opener,
  onClose,
}: {
  opener: RefObject<HTMLElement | null>;
  onClose: () => void;
}): ReactNode {
  // Several people may use one browser.
  const key = `completedTours:${useUser().id}`;
  const [completed, setCompleted] = useState(() => storedTours(key));
  const [running, setRunning] = useState<Tour>();

  function store(ids: string[]): void {
    localStorage.setItem(key, JSON.stringify(ids));
    setCompleted(ids);
  }

  if (running) {
    const complete = (): void => {
      store([...completed, running.id]);
      onClose();
    };
    return <TourRunner tour={running} opener={opener} onComplete={complete} onClose={onClose} />;
  }

  return (
    <Dialog title="Help & Tutorials" description="Short tours of the real screens." onClose={onClose}>
      <div className="flex flex-col gap-2">
        {TOURS.map((tour) => (
          <ChoiceButton
            key={tour.id}
            icon={completed.includes(tour.id) ? Check : ICONS[tour.category]}
            title={tour.title}
            badge={
              completed.includes(tour.id) ? (
                <Badge tone="success">Completed</Badge>
              ) : (
                <Badge>{tour.category.replace("-", " ")}</Badge>
              )
            }
            description={`${tour.description} ${tour.steps.length} steps.`}
            disabled={completed.includes(tour.id)}
            onClick={() => setRunning(tour)}
          />
        ))}
      </div>
      <div className="flex items-center gap-3 text-sm">
        <span className="whitespace-nowrap text-muted">
          {completed.length} of {TOURS.length} completed
        </span>
        <ProgressBar label="Tours completed" value={(completed.length / TOURS.length) * 100} />
        <Button size="sm" variant="ghost" icon={RotateCcw} disabled={completed.length === 0} onClick={() => store([])}>
          Reset
        </Button>
      </div>
      <Notice title="Quick tip">For anything else, ask ARIA: the round button at the bottom right.</Notice>
    </Dialog>
  );
}
