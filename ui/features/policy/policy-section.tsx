import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { EmailAccount } from "../../../src/contracts/accounts";
import type { Policy } from "../../../src/contracts/policy";
import type { ThreatLevel } from "../../../src/contracts/verdict";
import { Button } from "../../components/button";
import { type Option, Select } from "../../components/field";
import { Notice } from "../../components/notice";
import { QueryView } from "../../components/states";
import { PausedPolicy } from "./paused-policy";
import { PolicyPreview } from "./policy-preview";
import { policyQuery, useSavePolicy } from "./queries";

type Choice = ThreatLevel | "off";

export const LEVEL_CHOICES: Option<ThreatLevel>[] = [
  { value: "critical", label: "Quarantine critical threats" },
  { value: "high", label: "Quarantine high and critical" },
  { value: "medium", label: "Quarantine medium and above" },
  { value: "low", label: "Quarantine every threat, spam included" },
];

const CHOICES: Option<Choice>[] = [{ value: "off", label: "Report only" }, ...LEVEL_CHOICES];

function PolicyForm({ accountId, policy }: { accountId: number; policy: Policy }): ReactNode {
  const saved = policy.quarantineLevel ?? "off";
  const [choice, setChoice] = useState<Choice>(saved);
  const save = useSavePolicy([accountId]);

  return (
    <>
      <PausedPolicy accountId={accountId} policy={policy} />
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
  const policy = useQuery(policyQuery(account.id));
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
