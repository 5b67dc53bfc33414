import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "wouter";
import type { EmailAccount } from "../../../src/contracts/accounts";
import type { ActionKind, ActionQuery, ActionState, Actor } from "../../../src/contracts/actions";
import { Button } from "../../components/button";
import { type Option, Select } from "../../components/field";
import { SearchField } from "../../components/search-field";

const KINDS: Option<ActionKind | "">[] = [
  { value: "", label: "All actions" },
  { value: "quarantine", label: "Quarantine" },
  { value: "restore", label: "Restore" },
  { value: "safe", label: "Mark as safe" },
  { value: "delete", label: "Delete" },
  { value: "return", label: "Put back" },
  { value: "report", label: "Report" },
  { value: "warn", label: "Warn" },
];

const ACTORS: Option<Actor | "">[] = [
  { value: "", label: "By anyone" },
  { value: "user", label: "By you" },
  { value: "policy", label: "By your policy" },
  { value: "mail_client", label: "In your mail app" },
  { value: "link", label: "From a digest" },
];

const STATES: Option<ActionState | "">[] = [
  { value: "", label: "Any result" },
  { value: "done", label: "Done" },
  { value: "pending", label: "Waiting" },
  { value: "failed", label: "Failed" },
  { value: "undone", label: "Undone" },
];

export type LogFilter = Omit<ActionQuery, "group" | "limit" | "offset">;

/** The filters live in the address. A value that makes no sense there is ignored. */
export function useLogFilter(): LogFilter {
  const [search] = useSearchParams();
  const chosen = <Value extends string>(choices: Option<Value | "">[], name: string): Value | undefined =>
    choices.find(({ value }) => value === search.get(name))?.value || undefined;
  const accountId = search.get("accountId") ?? "";
  return {
    kind: chosen(KINDS, "kind"),
    actor: chosen(ACTORS, "actor"),
    state: chosen(STATES, "state"),
    accountId: /^[1-9]\d{0,8}$/.test(accountId) ? Number(accountId) : undefined,
    q: search.get("q") || undefined,
    batchId: search.get("batchId") || undefined,
  };
}

export function LogFilters({ accounts }: { accounts: EmailAccount[] }): ReactNode {
  const [search, setSearch] = useSearchParams();
  const filter = useLogFilter();
  function change(name: keyof LogFilter, value: string): void {
    const others = [...search].filter(([key]) => key !== name);
    setSearch(new URLSearchParams(value ? [...others, [name, value]] : others), { replace: name === "q" });
  }
  const mailboxes = [
    { value: "", label: "All accounts" },
    ...accounts.map(({ id, email }) => ({ value: String(id), label: email })),
  ];
  const selects = [
    ["kind", "Action", KINDS],
    ["actor", "Taken by", ACTORS],
    ["state", "Result", STATES],
    ["accountId", "Account", mailboxes],
  ] as const;
  return (
    <search className="panel grid grid-cols-2 gap-3 p-3 sm:grid-cols-4">
      <SearchField
        label="Search the log"
        className="col-span-full"
        value={filter.q ?? ""}
        onSearch={(q) => change("q", q)}
      />
      {selects.map(([name, label, options]) => (
        <Select<string>
          key={name}
          label={label}
          hideLabel
          options={options}
          value={String(filter[name] ?? "")}
          onChange={(value) => change(name, value)}
        />
      ))}
      {filter.batchId && (
        <Button
          size="sm"
          icon={X}
          className="col-span-full justify-self-start"
          title="Show all actions"
          onClick={() => change("batchId", "")}
        >
          The messages of one bulk action
        </Button>
      )}
    </search>
  );
}
