import { ChevronLeft, ChevronRight, SearchX, ShieldCheck, ShieldQuestionMark } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import type { EmailAccount } from "../../../src/contracts/accounts";
import { Button, ButtonLink } from "../../components/button";
import { Card } from "../../components/card";
import { EmptyState } from "../../components/states";
import { countOf, formatNumber } from "../../lib/format";
import { ExportMenu } from "./export-menu";
import { type FilterState, PAGE_SIZE, scoped } from "./filters";
import type { PageOfThreats } from "./queries";
import { type Selection, SelectionBar } from "./selection-bar";
import { Shortcuts } from "./shortcuts";
import { ThreatCard, type ThreatSlots } from "./threat-card";

interface ThreatListProps extends PageOfThreats {
  state: FilterState;
  accounts: EmailAccount[];
  slots: ThreatSlots;
}

export function ThreatList({ threats, total, state, accounts, slots }: ThreatListProps): ReactNode {
  const { sort: _sort, ...filter } = scoped(state.filters);
  // A selection of all that match belongs to the filter under which it was made.
  const view = JSON.stringify(filter);
  const [made, setMade] = useState<{ view: string; selection: Selection }>({ view, selection: [] });
  const selection = made.view === view ? made.selection : [];
  const select = (next: Selection): void => setMade({ view, selection: next });
  // Otherwise only what is on screen counts as selected, so that an action never reaches a threat that is hidden.
  const selected = threats.filter(({ id }) =>
    Array.isArray(selection) ? selection.includes(id) : id <= selection.lastId,
  );
  const selectedIds = selected.map(({ id }) => id);
  const list = useRef<HTMLDivElement>(null);
  const pages = Math.ceil(total / PAGE_SIZE);
  const first = (state.page - 1) * PAGE_SIZE + 1;

  if (total === 0) return <NoThreats state={state} hasScanned={accounts.some(({ lastSyncAt }) => lastSyncAt)} />;

  function turnTo(page: number): void {
    state.change({ page: String(page) });
    scrollTo(0, 0);
  }

  return (
    <div ref={list} className="-mt-2 flex flex-col gap-1.5">
      <h2 className="sr-only">Threats found</h2>
      <SelectionBar
        ReportSelected={slots.ReportSelected}
        threats={threats}
        selected={selected}
        filter={filter}
        selection={selection}
        onSelect={select}
      >
        <p role="status" className="mr-1 text-muted text-sm">
          {pages > 1 && `${formatNumber(first)}–${formatNumber(first + threats.length - 1)} of `}
          {countOf(total, "threat")}
        </p>
        <ExportMenu filters={state.filters} />
        <Shortcuts list={list} />
      </SelectionBar>
      {threats.map((threat) => (
        <ThreatCard
          key={threat.id}
          threat={threat}
          accountEmail={accounts.find(({ id }) => id === threat.emailAccountId)?.email}
          isSelected={selected.includes(threat)}
          onSelect={(isSelected) =>
            select(isSelected ? [...selectedIds, threat.id] : selectedIds.filter((id) => id !== threat.id))
          }
          {...slots}
        />
      ))}
      {pages > 1 && (
        <nav aria-label="Pages" className="flex items-center justify-between gap-3 pt-1">
          <Button icon={ChevronLeft} disabled={state.page <= 1} onClick={() => turnTo(state.page - 1)}>
            Previous
          </Button>
          <p className="text-muted text-sm">
            Page {formatNumber(state.page)} of {formatNumber(pages)}
          </p>
          <Button
            icon={ChevronRight}
            className="flex-row-reverse"
            disabled={state.page >= pages}
            onClick={() => turnTo(state.page + 1)}
          >
            Next
          </Button>
        </nav>
      )}
    </div>
  );
}

function NoThreats({ state, hasScanned }: { state: FilterState; hasScanned: boolean }): ReactNode {
  const { sort: _sort, status, ...others } = state.filters;
  const isAllOpen = status === "open" && !Object.values(others).some(Boolean);
  if (state.isFiltered && !isAllOpen) {
    return (
      <Card>
        <EmptyState icon={SearchX} tone="neutral" title="No Threats Found" description="Nothing matches these filters.">
          <Button onClick={state.clear}>Clear Filters</Button>
        </EmptyState>
      </Card>
    );
  }
  return (
    <Card data-tour="threat-actions">
      <EmptyState
        icon={hasScanned ? ShieldCheck : ShieldQuestionMark}
        tone={hasScanned ? "success" : "neutral"}
        title="No Threats Found"
        description={
          hasScanned
            ? "Nothing in the mail scanned so far needs your attention."
            : "No scan has finished yet, so this says nothing about your mail."
        }
      >
        <ButtonLink href="/scan" variant="primary">
          Run New Scan
        </ButtonLink>
      </EmptyState>
    </Card>
  );
}
