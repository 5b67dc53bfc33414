import type { ReactNode } from "react";
import type { EmailAccount } from "../../../src/contracts/accounts";
import type { Policy } from "../../../src/contracts/policy";
import { policyName } from "../../../src/contracts/wording";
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
  const { quarantineLevel, markLevel } = policy;
  const resume = (
    <Button size="sm" busy={save.isPending} onClick={() => save.mutate({ quarantineLevel, markLevel })}>
      Resume
    </Button>
  );
  return (
    <Notice
      tone="warning"
      className="wrap-anywhere"
      title={`${policyName(policy.quarantineLevel)} is paused${email ? ` for ${email}` : ""}`}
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
