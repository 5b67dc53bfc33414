import type { ReactNode } from "react";
import type { EmailAccount } from "../../../src/contracts/accounts";
import type { Policy } from "../../../src/contracts/policy";
import { Button } from "../../components/button";
import { Notice } from "../../components/notice";
import { TimeAgo } from "../../components/time-ago";
import { usePolicies, useSavePolicy } from "./queries";

export function PausedPolicy({
  accountId,
  policy,
  email,
}: {
  accountId: number;
  policy: Policy;
  email?: string;
}): ReactNode {
  const save = useSavePolicy([accountId]);
  if (!policy.paused) return null;
  const resume = (
    <Button size="sm" busy={save.isPending} onClick={() => save.mutate(policy.quarantineLevel)}>
      Resume
    </Button>
  );
  return (
    <Notice
      tone="warning"
      className="wrap-anywhere"
      title={`Automatic quarantine is paused${email ? ` for ${email}` : ""}`}
      action={resume}
    >
      {policy.paused.reason} Paused <TimeAgo moment={policy.paused.since} />. Threats are still reported.
    </Notice>
  );
}

export function PausedPolicies({ accounts }: { accounts: EmailAccount[] }): ReactNode {
  return usePolicies(accounts).map(({ account: { id, email }, policy }) => (
    <PausedPolicy key={id} accountId={id} email={email} policy={policy} />
  ));
}
