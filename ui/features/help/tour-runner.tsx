import { Lightbulb, X } from "lucide-react";
import * as Dialog from "radix-ui/dialog";
import { type ReactNode, type RefObject, useEffect, useRef, useState } from "react";
import { useLocation } from "wouter";
import { Button } from "../../components/button";
import { ProgressBar } from "../../components/progress-bar";
import { placeBeside } from "./placement";
import type { Tour, TourStep } from "./tours";

const HALO = 6;

interface TourRunnerProps {
  tour: Tour;
  /** Gets the focus back at the end. */
  opener: RefObject<HTMLElement | null>;
  onComplete: () => void;
  onClose: () => void;
}

export function TourRunner({ tour, opener, onComplete, onClose }: TourRunnerProps): ReactNode {
  const [index, setIndex] = useState(0);
  const [path, navigate] = useLocation();
  const step = tour.steps[index] as TourStep;
  const isLast = index === tour.steps.length - 1;
  const spotlight = useRef<HTMLDivElement>(null);
  const card = useRef<HTMLDivElement>(null);
  const next = useRef<HTMLButtonElement>(null);

  const reached = useRef<string>(undefined);

  // Each step opens its screen. Leaving that screen, by Back for instance, ends the tour.
  useEffect(() => {
    if (path === step.route) reached.current = path;
    else if (reached.current === step.route) onClose();
    else navigate(step.route);
  }, [navigate, onClose, path, step.route]);

  function goBack(): void {
    setIndex(index - 1);
    // Previous is about to be disabled, and would drop the focus.
    if (index === 1) next.current?.focus();
  }

  // Followed frame by frame, because the target appears, and then moves, as its screen loads.
  useEffect(() => {
    let target: Element | null = null;
    let frame = requestAnimationFrame(function follow() {
      frame = requestAnimationFrame(follow);
      if (!spotlight.current || !card.current) return;
      const found = document.querySelector(`[data-tour="${step.target}"]`);
      const box = found?.getBoundingClientRect() ?? new DOMRect(innerWidth / 2, innerHeight / 3);
      if (found !== target || box.top > innerHeight) {
        target?.removeAttribute("data-highlighted");
        found?.setAttribute("data-highlighted", "");
        if (!found?.closest(".fixed")) found?.scrollIntoView({ block: "start" });
        target = found;
      }
      const { left, top } = placeBeside(
        box,
        card.current.getBoundingClientRect(),
        { width: innerWidth, height: innerHeight },
        step.position,
      );
      Object.assign(card.current.style, { left: `${left}px`, top: `${top}px` });
      Object.assign(spotlight.current.style, {
        left: `${box.left - HALO}px`,
        top: `${box.top - HALO}px`,
        width: `${box.width + 2 * HALO}px`,
        height: `${box.height + 2 * HALO}px`,
      });
    });
    return () => {
      cancelAnimationFrame(frame);
      target?.removeAttribute("data-highlighted");
    };
  }, [step]);

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <div ref={spotlight} className="fixed z-50 rounded-card border-2 border-accent shadow-[0_0_0_200vmax_#0009]" />
        <Dialog.Content
          ref={card}
          onInteractOutside={(event) => event.preventDefault()}
          onOpenAutoFocus={(event) => {
            event.preventDefault();
            next.current?.focus();
          }}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            opener.current?.focus();
          }}
          className="panel fixed z-50 w-[min(23rem,100vw-1.5rem)] animate-appear border-accent/50 p-4 shadow-2xl outline-none"
        >
          <p className="eyebrow pr-8">
            {tour.title} · {index + 1} of {tour.steps.length}
          </p>
          <div aria-live="polite">
            <Dialog.Title className="mt-2 font-semibold text-lg">{step.title}</Dialog.Title>
            <Dialog.Description className="mt-1 text-muted text-sm">{step.description}</Dialog.Description>
            {step.action && (
              <p className="mt-3 flex gap-2 text-accent text-sm">
                <Lightbulb className="mt-0.5 size-4" />
                {step.action}
              </p>
            )}
          </div>
          <div className="mt-4 flex items-center gap-4">
            <Button size="sm" disabled={index === 0} onClick={goBack}>
              Previous
            </Button>
            <ProgressBar label="Tour progress" value={((index + 1) / tour.steps.length) * 100} />
            <Button ref={next} size="sm" variant="primary" onClick={isLast ? onComplete : () => setIndex(index + 1)}>
              {isLast ? "Complete" : "Next"}
            </Button>
          </div>
          <Dialog.Close
            aria-label="Leave the tour"
            className="absolute top-2 right-2 grid size-8 place-items-center text-muted hover:text-ink"
          >
            <X className="size-4" />
          </Dialog.Close>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
