import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { EmailAccount } from "../../../src/contracts/accounts";
import { Select } from "../../components/field";
import { Checkbox } from "../../components/toggle";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";

const SCOPES = [
  { value: "all", label: "All my mailboxes" },
  { value: "chosen", label: "Only those that I tick" },
] as const;

/** Those that can raise an alert. */
export function useMailboxes(): EmailAccount[] {
  const { data = [] } = useQuery({ queryKey: ["accounts"], queryFn: () => unwrap(api["email-accounts"].get()) });
  return data.filter(({ provider }) => provider !== "sample");
}

interface MailboxChoiceProps {
  /** Null stands for all. */
  value: number[] | null;
  error?: string;
  onChange: (accountIds: number[] | null) => void;
}

export function MailboxChoice({ value, error, onChange }: MailboxChoiceProps): ReactNode {
  const mailboxes = useMailboxes();
  if (mailboxes.length === 0 && value === null) return null;
  return (
    <div className="flex flex-col gap-3">
      <Select
        label="Mailboxes"
        hint={value ? "Nothing about another mailbox is sent here." : "Also those that you connect later."}
        error={error}
        value={value ? "chosen" : "all"}
        options={SCOPES}
        onChange={(scope) => onChange(scope === "all" ? null : [])}
      />
      {value && mailboxes.length > 0 && (
        <fieldset aria-label="Chosen mailboxes" className="flex min-w-0 flex-col gap-3 rounded-control bg-raised p-3">
          {mailboxes.map(({ id, email }) => (
            <Checkbox
              key={id}
              label={email}
              checked={value.includes(id)}
              onChange={(isTicked) => onChange(isTicked ? [...value, id] : value.filter((other) => other !== id))}
            />
          ))}
        </fieldset>
      )}
    </div>
  );
}
