import { useQueries } from "@tanstack/react-query";
import { ShieldBan } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { EmailAccount } from "../../../src/contracts/accounts";
import type { ThreatLevel } from "../../../src/contracts/verdict";
import { Button } from "../../components/button";
import { Card } from "../../components/card";
import { Select } from "../../components/field";
import { Notice } from "../../components/notice";
import { errorMessage } from "../../lib/api-error";
import { countOf } from "../../lib/format";
import { PreviewNotice } from "./policy-preview";
import { LEVEL_CHOICES } from "./policy-section";
import { previewQuery, usePolicies, useSavePolicy } from "./queries";

/** One level for every mailbox that only reports so far. A level that was chosen before is left as it is. */
export function PolicyOffer({ accounts }: { accounts: EmailAccount[] }): ReactNode {
  const [level, setLevel] = useState<ThreatLevel>("high");
  const policies = usePolicies(accounts);
  const available = policies.filter(({ policy }) => policy.isAvailable);
  const ids = available.filter(({ policy }) => !policy.quarantineLevel).map(({ account }) => account.id);
  const results = useQueries({ queries: ids.map((id) => previewQuery(id, level)) });
  const previews = results.flatMap(({ data }) => data ?? []);
  const failure = results.find(({ error }) => error)?.error;
  const save = useSavePolicy(ids);
  const activeCount = available.length - ids.length;
  return (
    <Card title="Automatic Quarantine" icon={ShieldBan} description="Moves a new threat away as it arrives.">
      <div className="flex flex-col gap-3">
        {available.length === 0 && policies.length === accounts.length && (
          <Notice>This needs a mailbox connected over IMAP.</Notice>
        )}
        {activeCount > 0 && (
          <Notice tone="success">It is set for {countOf(activeCount, "mailbox", "mailboxes")}.</Notice>
        )}
        {ids.length > 0 && (
          <Select label="When a new threat arrives" value={level} options={LEVEL_CHOICES} onChange={setLevel} />
        )}
        {failure && <Notice tone="danger">{errorMessage(failure)}</Notice>}
        {ids.length > 0 && previews.length === ids.length && (
          <>
            <PreviewNotice previews={previews} />
            <Button className="self-start" busy={save.isPending} onClick={() => save.mutate(level)}>
              Turn On for {countOf(ids.length, "Mailbox", "Mailboxes")}
            </Button>
          </>
        )}
      </div>
    </Card>
  );
}
