import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { policyName } from "../../../src/contracts/wording";
import { Button } from "../../components/button";
import { Notice } from "../../components/notice";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";

/** Shown while an account's policy has stopped itself. */
export function BrakeNotice({ accountId, onReview }: { accountId: number; onReview: () => void }): ReactNode {
  const { data: policy } = useQuery({
    queryKey: ["policy", accountId],
    queryFn: () => unwrap(api["email-accounts"]({ id: accountId }).policy.get()),
  });
  return (
    policy?.paused && (
      <Notice
        tone="warning"
        title={`${policyName(policy.quarantineLevel)} is paused`}
        action={
          <Button size="sm" onClick={onReview}>
            Review
          </Button>
        }
      >
        {policy.paused.reason}
      </Notice>
    )
  );
}
