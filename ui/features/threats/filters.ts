import { useSearchParams } from "wouter";
import type { ThreatQuery } from "../../../src/contracts/threats";
import type { Option } from "../../components/field";

export const PAGE_SIZE = 25;

type Choices<Key extends keyof ThreatQuery> = Option<Extract<ThreatQuery[Key], string> | "">[];

export const LEVEL_CHOICES: Choices<"level"> = [
  { value: "", label: "All" },
  { value: "critical", label: "Critical" },
  { value: "high", label: "High" },
  { value: "medium", label: "Medium" },
  { value: "low", label: "Low" },
];

export const TYPE_CHOICES: Choices<"type"> = [
  { value: "", label: "All types" },
  { value: "phishing", label: "Phishing" },
  { value: "malware", label: "Malware" },
  { value: "suspicious_attachment", label: "Suspicious attachment" },
  { value: "spam", label: "Spam" },
  { value: "dark_web_exposure", label: "Dark web exposure" },
];

export const STATUS_CHOICES: Choices<"status"> = [
  { value: "", label: "Open and quarantined" },
  { value: "open", label: "Open" },
  { value: "quarantined", label: "Quarantined" },
  { value: "safe", label: "Marked as safe" },
  { value: "deleted", label: "Deleted" },
  { value: "gone", label: "Left the mailbox" },
  { value: "all", label: "Any status" },
];

export const SORT_CHOICES: Choices<"sort"> = [
  { value: "", label: "Newest first" },
  { value: "oldest", label: "Oldest first" },
  { value: "severity", label: "Most severe first" },
  { value: "least_certain", label: "Least certain first" },
  { value: "most_certain", label: "Most certain first" },
];

export type Filters = Omit<ThreatQuery, "limit" | "offset">;

/** The list agrees with the dashboard, unless the user has asked for a certain mailbox or campaign. */
export const scoped = (filters: Filters): Filters =>
  filters.accountId || filters.campaign ? filters : { ...filters, scope: "counted" };

export const toSearch = (values: Record<string, string | number | undefined>): URLSearchParams =>
  new URLSearchParams(Object.entries(values).flatMap(([key, value]) => (value ? [[key, String(value)]] : [])));

type FilterChanges = Partial<Record<keyof Filters | "page", string>>;

export interface FilterState {
  filters: Filters;
  page: number;
  isFiltered: boolean;
  /** An empty value drops its filter. Any change but the page's goes back to the first page. */
  change: (changes: FilterChanges) => void;
  clear: () => void;
}

function chosen<Value extends string>(choices: Option<Value | "">[], text: string | null): Value | undefined {
  return choices.find(({ value }) => value === text)?.value || undefined;
}

function positiveInteger(text: string | null): number | undefined {
  return /^[1-9]\d{0,8}$/.test(text ?? "") ? Number(text) : undefined;
}

function moment(text: string | null): string | undefined {
  return text && /^\d{4}-\d\d-\d\d(T[\d:.]{8,12}Z)?$/.test(text) && !Number.isNaN(Date.parse(text)) ? text : undefined;
}

/** The filters live in the address, under the API's own names. A value that makes no sense there is ignored. */
export function useFilters(): FilterState {
  const [search, setSearch] = useSearchParams();
  const filters: Filters = {
    level: chosen(LEVEL_CHOICES, search.get("level")),
    type: chosen(TYPE_CHOICES, search.get("type")),
    status: chosen(STATUS_CHOICES, search.get("status")),
    accountId: positiveInteger(search.get("accountId")),
    q: search.get("q") || undefined,
    campaign: search.get("campaign") || undefined,
    since: moment(search.get("since")),
    until: moment(search.get("until")),
  };
  const sort = chosen(SORT_CHOICES, search.get("sort"));
  return {
    filters: { ...filters, sort },
    page: positiveInteger(search.get("page")) ?? 1,
    isFiltered: Object.values(filters).some(Boolean),
    change: (changes) => {
      const isTyped = "q" in changes || "since" in changes || "until" in changes;
      setSearch(toSearch({ ...filters, sort, ...changes }), { replace: isTyped });
    },
    clear: () => setSearch({}),
  };
}
