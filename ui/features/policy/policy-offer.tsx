import { useQueries } from "@tanstack/react-query";
import { ShieldBan } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { EmailAccount } from "../../../src/contracts/accounts";
import type { PolicyChange } from "../../../src/contracts/policy";
import { Button } from "../../components/button";
import { Card } from "../../components/card";
import { Select } from "../../components/field";
import { Notice } from "../../components/notice";
import { errorMessage } from "../../lib/api-error";
import { countOf } from "../../lib/format";
import { type Choice, levelOf, STEPS, type Step } from "./levels";
import { PreviewNotice } from "./policy-preview";
import { previewQuery, usePolicies, useSavePolicy } from "./queries";

/** One step's choice, and what it would have reached in these mailboxes. */
function useOfferedStep(
  step: Step,
  initial: Choice,
  ids: number[],
): { change: PolicyChange; isReady: boolean; fields: ReactNode } {
  const [choice, setChoice] = useState(initial);
  const level = levelOf(choice);
  const results = useQueries({ queries: level ? ids.map((id) => previewQuery(id, level)) : [] });
  const previews = results.flatMap(({ data }) => data ?? []);
  const failure = results.find(({ error }) => error)?.error;
  const { label, choices, hintOff, hintOn } = STEPS[step];
  const isReady = previews.length === results.length;
  const fields = (
    <>
      <Select label={label} value={choice} options={choices} onChange={setChoice} hint={level ? hintOn : hintOff} />
      {failure && <Notice tone="danger">{errorMessage(failure)}</Notice>}
      {level && isReady && <PreviewNotice step={step} previews={previews} />}
    </>
  );
  return { change: level ? { [step]: level } : {}, isReady, fields };
}

/** One policy for every mailbox that only reports so far. One that was chosen before is left as it is. */
export function PolicyOffer({ accounts }: { accounts: EmailAccount[] }): ReactNode {
  const policies = usePolicies(accounts);
  const available = policies.filter(({ policy }) => policy.isAvailable);
  const ids = available
    .filter(({ policy }) => !policy.quarantineLevel && !policy.markLevel)
    .filter(({ account }) => !account.declaredFields.some((field) => field in STEPS))
    .map(({ account }) => account.id);
  const quarantine = useOfferedStep("quarantineLevel", "high", ids);
  const warning = useOfferedStep("markLevel", "off", ids);
  const change = { ...quarantine.change, ...warning.change };
  const save = useSavePolicy(ids);
  const activeCount = available.length - ids.length;
  return (
    <Card
      title="Automatic Quarantine"
      icon={ShieldBan}
      description="Moves a new threat away as it arrives, or warns of it."
    >
      <div className="flex flex-col gap-3">
        {available.length === 0 && policies.length === accounts.length && (
          <Notice>This needs a mailbox connected over IMAP.</Notice>
        )}
        {activeCount > 0 && (
          <Notice tone="success">It is set for {countOf(activeCount, "mailbox", "mailboxes")}.</Notice>
        )}
        {ids.length > 0 && (
          <>
            {quarantine.fields}
            {warning.fields}
            {quarantine.isReady && warning.isReady && Object.keys(change).length > 0 && (
              <Button className="self-start" busy={save.isPending} onClick={() => save.mutate(change)}>
                Turn On for {countOf(ids.length, "Mailbox", "Mailboxes")}
              </Button>
            )}
          </>
        )}
      </div>
    </Card>
  );
}
