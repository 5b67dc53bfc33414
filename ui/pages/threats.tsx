import { ArrowDown, History, ListChecks, MailSearch } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { Link, Redirect, useSearch } from "wouter";
import { Button, ButtonLink } from "../components/button";
import { Page } from "../components/page";
import { QueryView } from "../components/states";
import { useAccounts } from "../features/accounts/queries";
import { PausedPolicies } from "../features/policy/paused-policy";
import { ReleaseRequests } from "../features/policy/release-requests";
import { Campaigns } from "../features/threats/campaigns";
import { FilterBar } from "../features/threats/filter-bar";
import { PAGE_SIZE, useFilters } from "../features/threats/filters";
import { useCampaigns, useThreats } from "../features/threats/queries";
import { ReviewOffer } from "../features/threats/review/offer";
import { ThreatCounts } from "../features/threats/threat-counts";
import { ThreatList } from "../features/threats/threat-list";
import { THREAT_SLOTS } from "./threat-slots";

const INSIGHT_ABOVE = 5;

export function ThreatsPage(): ReactNode {
  const state = useFilters();
  const search = new URLSearchParams(useSearch());
  const threats = useThreats(state.filters, state.page);
  const accounts = useAccounts().data ?? [];
  const sample = accounts.find(({ provider }) => provider === "sample");
  // On a phone these come after the list.
  const tools = useRef<HTMLDivElement>(null);
  const total = threats.data?.total ?? 0;
  const showsInsight = Boolean(useCampaigns().data?.length) || total > INSIGHT_ABOVE;

  // Handling the last threats of the last page leaves the address pointing past the end.
  const lastPage = Math.max(1, Math.ceil(total / PAGE_SIZE));
  const isPastEnd = threats.isSuccess && !threats.isPlaceholderData && state.page > lastPage;
  search.set("page", String(lastPage));

  return (
    <Page
      title="Threats"
      description="What was found, and the evidence for it. Every action can be undone."
      actions={
        <>
          <ButtonLink href="/messages" size="sm" icon={MailSearch}>
            Search Mail
          </ButtonLink>
          <ButtonLink href="/review" size="sm" icon={ListChecks}>
            Review
          </ButtonLink>
          <ButtonLink href="/actions" size="sm" icon={History}>
            Action Log
          </ButtonLink>
          {showsInsight && (
            <Button size="sm" icon={ArrowDown} className="lg:hidden" onClick={() => tools.current?.scrollIntoView()}>
              Campaigns
            </Button>
          )}
        </>
      }
    >
      {isPastEnd && <Redirect to={`/threats?${search}`} replace />}
      <PausedPolicies accounts={accounts} />
      <ReleaseRequests />
      <ReviewOffer />
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_23.5rem] lg:grid-rows-[auto_1fr] lg:gap-5">
        <ThreatCounts filters={state.filters} />
        <div className="flex flex-col gap-4 lg:col-start-1 lg:row-span-2 lg:row-start-1">
          <FilterBar state={state} accounts={accounts} />
          {sample && accounts.length > 1 && !state.filters.accountId && !state.filters.campaign && (
            <p className="px-3 text-muted text-sm">
              The sample mailbox is left out.{" "}
              <Link href={`/threats?accountId=${sample.id}`} className="text-accent underline">
                Show its threats
              </Link>
            </p>
          )}
          <QueryView query={threats} errorTitle="The threats could not be loaded">
            {(page) => <ThreatList {...page} state={state} accounts={accounts} slots={THREAT_SLOTS} />}
          </QueryView>
        </div>
        <div ref={tools} className="flex flex-col gap-4 lg:gap-5">
          {showsInsight && <Campaigns />}
        </div>
      </div>
    </Page>
  );
}
