import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { EmailAccount } from "../../../src/contracts/accounts";
import type { Policy } from "../../../src/contracts/policy";
import type { ThreatLevel } from "../../../src/contracts/verdict";
import { Button } from "../../components/button";
import { type Option, Select } from "../../components/field";
import { Notice } from "../../components/notice";
import { QueryView } from "../../components/states";
import { TimeAgo } from "../../components/time-ago";
import { useAction } from "../../components/use-action";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { PolicyPreview } from "./policy-preview";

type Choice = ThreatLevel | "off";

const CHOICES: Option<Choice>[] = [
  { value: "off", label: "Report only" },
  { value: "critical", label: "Quarantine critical threats" },
  { value: "high", label: "Quarantine high and critical" },
  { value: "medium", label: "Quarantine medium and above" },
  { value: "low", label: "Quarantine every threat, spam included" },
];

function PolicyForm({ accountId, policy }: { accountId: number; policy: Policy }): ReactNode {
  const saved = policy.quarantineLevel ?? "off";
  const [choice, setChoice] = useState<Choice>(saved);
  const save = useAction({
    run: (quarantineLevel: ThreatLevel | null) =>
      unwrap(api["email-accounts"]({ id: accountId }).policy.put({ quarantineLevel })),
    success: ({ quarantineLevel }) => ({ title: `Automatic quarantine is ${quarantineLevel ? "on" : "off"}` }),
    failure: "The policy was not saved",
  });
  const resume = (
    <Button size="sm" busy={save.isPending} onClick={() => save.mutate(policy.quarantineLevel)}>
      Resume
    </Button>
  );

  return (
    <>
      {policy.paused && (
        <Notice tone="warning" title="Automatic quarantine is paused" action={resume}>
          {policy.paused.reason} Paused <TimeAgo moment={policy.paused.since} />. Threats are still reported.
        </Notice>
      )}
      <Select
        label="When a new threat arrives"
        value={choice}
        options={CHOICES}
        onChange={setChoice}
        hint={
          choice === "off"
            ? "Threats are listed, and mail moves only when you ask."
            : "Mail goes to a quarantine folder in your own mailbox. Each move is in the action log, and can be undone."
        }
      />
      {policy.staysInAllMail && (
        <Notice title="Gmail keeps quarantined mail in All Mail">
          A quarantined message leaves the inbox, but can still be found and opened in All Mail and in searches. Delete
          moves it to Trash, which hides it from both.
        </Notice>
      )}
      {choice !== saved &&
        (choice === "off" ? (
          <Button variant="primary" className="self-start" busy={save.isPending} onClick={() => save.mutate(null)}>
            Turn Off Automatic Quarantine
          </Button>
        ) : (
          <PolicyPreview
            accountId={accountId}
            level={choice}
            isSaving={save.isPending}
            onConfirm={() => save.mutate(choice)}
          />
        ))}
    </>
  );
}

export function PolicySection({ account }: { account: EmailAccount }): ReactNode {
  const policy = useQuery({
    queryKey: ["policy", account.id],
    queryFn: () => unwrap(api["email-accounts"]({ id: account.id }).policy.get()),
  });
  return (
    <div className="flex flex-col gap-4">
      <QueryView query={policy}>
        {(loaded) =>
          loaded.isAvailable ? (
            <PolicyForm accountId={account.id} policy={loaded} />
          ) : (
            <Notice>This account is read-only. Automatic quarantine needs a mailbox connected over IMAP.</Notice>
          )
        }
      </QueryView>
    </div>
  );
}
