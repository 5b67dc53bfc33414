import type { ReactNode } from "react";
import type { EmailAccount } from "../../../src/contracts/accounts";
import { Select, TextField } from "../../components/field";
import { SearchField } from "../../components/search-field";
import type { Search } from "./search";

interface SearchFormProps {
  search: Search;
  accounts: EmailAccount[];
  onChange: (changes: Search) => void;
}

export function SearchForm({ search, accounts, onChange }: SearchFormProps): ReactNode {
  const mailboxes = [
    { value: "", label: "All mailboxes" },
    ...accounts.map(({ id, email }) => ({ value: String(id), label: email })),
  ];
  // Uncontrolled, since a year that is half typed is no date, and would be wiped.
  const day = (name: "since" | "until", label: string): ReactNode => (
    <TextField
      type="date"
      label={label}
      max="9999-12-31"
      defaultValue={search[name]}
      onChange={(event) => onChange({ [name]: event.target.value })}
    />
  );
  return (
    <search className="panel flex flex-col gap-3 p-3">
      <SearchField
        label="Search all mail"
        placeholder="Sender, subject, link site or file name"
        value={search.q ?? ""}
        onSearch={(q) => onChange({ q })}
      />
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-[minmax(0,2fr)_minmax(0,1fr)_minmax(0,1fr)]">
        <Select
          label="Mailbox"
          className="max-sm:col-span-2"
          options={mailboxes}
          value={search.accountId ?? ""}
          onChange={(accountId) => onChange({ accountId })}
        />
        {day("since", "From")}
        {day("until", "Until")}
      </div>
    </search>
  );
}
