import { Archive, ArrowRight } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { EmailAccount } from "../../../../src/contracts/accounts";
import { RECENT_DAYS } from "../../../../src/contracts/recent";
import type { ThreatFilter, ThreatSummary } from "../../../../src/contracts/threats";
import { Button, ButtonLink } from "../../../components/button";
import { Card } from "../../../components/card";
import { QueryView } from "../../../components/states";
import { countOf, formatNumber } from "../../../lib/format";
import { ACTIONS, useBulkAction } from "../actions";
import { useSummary } from "../queries";
import { reviewFilters } from "./filters";
import { Questions } from "./questions";

type Step = "recent" | "doubtful" | "rest" | "protect";

const TITLES: Record<Step, string> = {
  recent: "Recent threats",
  doubtful: "Is any of this your mail?",
  rest: "The old rest",
  protect: "From now on",
};

interface ReviewProps {
  accounts: EmailAccount[];
  /** The last step: what keeps the list short from now on. */
  children: ReactNode;
}

/** From a first scan to an empty list: what is recent, the doubtful few, the old rest, and protection. */
export function Review(props: ReviewProps): ReactNode {
  const [filters] = useState(reviewFilters);
  const [recent, old] = [useSummary(filters.recent), useSummary(filters.old)];
  return (
    <QueryView query={recent}>
      {(recentSummary) => (
        <QueryView query={old}>
          {(oldSummary) => (
            <Steps {...props} filters={filters} summaries={{ recent: recentSummary, old: oldSummary }} />
          )}
        </QueryView>
      )}
    </QueryView>
  );
}

interface StepsProps extends ReviewProps {
  filters: Record<"recent" | "old", ThreatFilter>;
  summaries: Record<"recent" | "old", ThreatSummary>;
}

function Steps({ accounts, filters, summaries, children }: StepsProps): ReactNode {
  // The review is of what was there when it began: what a scan finds meanwhile has been shown to nobody.
  const [{ steps, recent, old }] = useState(() => ({
    steps: [
      ...(summaries.recent.actions.quarantine > 0 ? ["recent"] : []),
      ...(summaries.old.actions.quarantine > 0 ? ["doubtful", "rest"] : []),
      "protect",
    ] as Step[],
    recent: { ...filters.recent, lastId: summaries.recent.lastId ?? undefined },
    old: { ...filters.old, lastId: summaries.old.lastId ?? undefined },
  }));
  const [at, setAt] = useState(0);
  const step = steps[at] ?? "protect";
  const next = (): void => setAt(at + 1);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (at === 0) return;
    heading.current?.focus();
    scrollTo(0, 0);
  }, [at]);

  const texts: Record<Step, string> = {
    recent: `These arrived in the last ${RECENT_DAYS} days, so someone may still fall for them. The least certain come first: mark any that is honest as safe.`,
    doubtful:
      "Of the older threats, these are the least certain. Mark any that is honest as safe, and the filter learns from it.",
    rest: `What is left is more than ${RECENT_DAYS} days old, and can go in one step.`,
    protect:
      steps.length > 1
        ? "Two choices keep the list short."
        : "No mail is waiting to be reviewed. Two choices keep it that way.",
  };
  return (
    <section className="flex flex-col gap-4">
      <div>
        <p className="eyebrow">
          Step {at + 1} of {steps.length}
        </p>
        <h2 ref={heading} tabIndex={-1} className="mt-1 font-semibold text-xl outline-none">
          {TITLES[step]}
        </h2>
        <p className="mt-1 text-muted text-sm">{texts[step]}</p>
      </div>
      {step === "recent" && <Questions filter={recent} accounts={accounts} />}
      {step === "doubtful" && <Questions filter={old} accounts={accounts} />}
      {step === "rest" && <Rest filter={old} />}
      {step === "protect" && children}
      <div className="flex flex-wrap justify-end gap-2">
        {at > 0 && (
          <Button variant="ghost" className="mr-auto" onClick={() => setAt(at - 1)}>
            Back
          </Button>
        )}
        {step === "recent" && <QuarantineRest filter={recent} onDone={next} />}
        {step === "doubtful" && <Continue onClick={next} />}
        {step === "rest" && <QuarantineRest filter={old} onDone={next} />}
        {step === "protect" && (
          <ButtonLink href="/threats?status=open" variant="primary">
            Finish
          </ButtonLink>
        )}
      </div>
    </section>
  );
}

function Continue({ onClick }: { onClick: () => void }): ReactNode {
  return (
    <Button variant="primary" icon={ArrowRight} className="flex-row-reverse" onClick={onClick}>
      Continue
    </Button>
  );
}

function Rest({ filter }: { filter: ThreatFilter }): ReactNode {
  const count = useSummary(filter).data?.actions.quarantine;
  if (count === undefined) return null;
  return (
    <Card title={countOf(count, "old threat")} icon={Archive}>
      <p className="text-sm">
        {ACTIONS.quarantine.consequence} Nothing is erased: you can restore any of them, or undo the whole step in the
        action log.
      </p>
    </Card>
  );
}

/** The step itself is the question, so this does not ask again. It stays on the step if any could not be moved. */
function QuarantineRest({ filter, onDone }: { filter: ThreatFilter; onDone: () => void }): ReactNode {
  const count = useSummary(filter).data?.actions.quarantine;
  const { mutate, isPending } = useBulkAction("quarantine", ({ failures }) => failures.length === 0 && onDone());
  if (count === undefined) return null;
  if (count === 0 && !isPending) return <Continue onClick={onDone} />;
  return (
    <>
      <Button disabled={isPending} onClick={onDone}>
        Skip
      </Button>
      <Button
        variant="primary"
        icon={Archive}
        busy={isPending}
        onClick={({ detail }) => detail < 2 && mutate({ filter, expectedCount: count })}
      >
        {isPending ? "Quarantining..." : `Quarantine the Remaining ${formatNumber(count)}`}
      </Button>
    </>
  );
}
