import type { ReactNode } from "react";
import { TextField } from "../../components/field";
import type { FilterState } from "./filters";

/** The day on the user's own clock. `until` is the first moment that is left out. */
function dayOf(moment: string | undefined, isEnd: boolean): string {
  if (!moment?.includes("T")) return moment ?? "";
  const date = new Date(Date.parse(moment) - Number(isEnd));
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function momentOf(day: string, isEnd: boolean): string {
  if (!day) return "";
  const date = new Date(`${day}T00:00`);
  date.setDate(date.getDate() + Number(isEnd));
  return date.toISOString();
}

export function DateFilter({ state, edge }: { state: FilterState; edge: "since" | "until" }): ReactNode {
  const isEnd = edge === "until";
  return (
    <TextField
      label={isEnd ? "Until" : "From"}
      className="sm:flex-row sm:items-center sm:gap-2 [&_label]:text-muted"
      type="date"
      max="2999-12-31"
      value={dayOf(state.filters[edge], isEnd)}
      onChange={({ target }) => state.change({ [edge]: momentOf(target.value, isEnd) })}
    />
  );
}
