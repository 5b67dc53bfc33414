import { SlidersHorizontal, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { EmailAccount } from "../../../src/contracts/accounts";
import { Button, IconButton } from "../../components/button";
import { Select } from "../../components/field";
import { SearchField } from "../../components/search-field";
import { Segmented } from "../../components/segmented";
import { classes } from "../../lib/classes";
import { DateFilter } from "./date-filter";
import { type FilterState, LEVEL_CHOICES, SORT_CHOICES, STATUS_CHOICES, TYPE_CHOICES } from "./filters";
import { useCampaigns } from "./queries";

export function FilterBar({ state, accounts }: { state: FilterState; accounts: EmailAccount[] }): ReactNode {
  const { filters, change } = state;
  const [isUnfolded, setUnfolded] = useState(
    Boolean(filters.type || filters.status || filters.accountId || filters.since || filters.until || filters.sort),
  );
  const campaign = useCampaigns().data?.find(({ id }) => id === filters.campaign);
  const accountChoices = [
    { value: "", label: "All accounts" },
    ...accounts.map(({ id, email }) => ({ value: String(id), label: email })),
  ];
  return (
    <search className="panel flex flex-col gap-3 p-3">
      <div className="flex flex-wrap gap-3">
        <Segmented
          label="Level"
          className="max-sm:w-full max-sm:*:flex-auto max-sm:*:px-2"
          options={LEVEL_CHOICES}
          value={filters.level ?? ""}
          onChange={(level) => change({ level })}
        />
        <div className="flex flex-1 basis-56 gap-2">
          <SearchField
            label="Search threats"
            className="flex-1"
            value={filters.q ?? ""}
            onSearch={(q) => change({ q })}
          />
          <IconButton
            label="More filters"
            icon={SlidersHorizontal}
            variant="secondary"
            className="sm:hidden"
            aria-expanded={isUnfolded}
            onClick={() => setUnfolded(!isUnfolded)}
          />
        </div>
      </div>
      <div className={classes("grid grid-cols-2 gap-3 sm:grid-cols-3", !isUnfolded && "max-sm:hidden")}>
        <Select
          label="Type"
          hideLabel
          options={TYPE_CHOICES}
          value={filters.type ?? ""}
          onChange={(type) => change({ type })}
        />
        <Select
          label="Status"
          hideLabel
          options={STATUS_CHOICES}
          value={filters.status ?? ""}
          onChange={(status) => change({ status })}
        />
        <Select
          label="Account"
          hideLabel
          options={accountChoices}
          value={String(filters.accountId ?? "")}
          onChange={(accountId) => change({ accountId })}
        />
        <Select
          label="Sort"
          hideLabel
          options={SORT_CHOICES}
          value={filters.sort ?? ""}
          onChange={(sort) => change({ sort })}
        />
        <DateFilter state={state} edge="since" />
        <DateFilter state={state} edge="until" />
      </div>
      {filters.campaign && (
        <Button
          size="sm"
          icon={X}
          className="self-start"
          title="Show all threats"
          onClick={() => change({ campaign: "" })}
        >
          <span className="truncate">Campaign{campaign && `: ${campaign.label}`}</span>
        </Button>
      )}
    </search>
  );
}
