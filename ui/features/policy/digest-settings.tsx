import type { ReactNode } from "react";
import type { Policy } from "../../../src/contracts/policy";
import { Button } from "../../components/button";
import { Switch } from "../../components/toggle";
import { useAction } from "../../components/use-action";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { useSavePolicy } from "./queries";

export function DigestSettings(props: { accountId: number; policy: Policy; isFixed: boolean }): ReactNode {
  const { accountId, policy, isFixed } = props;
  const save = useSavePolicy([accountId]);
  const write = useAction({
    run: () => unwrap(api["email-accounts"]({ id: accountId }).digest.post()),
    success: ({ count, message }) => ({
      title: count > 0 ? "Digest written" : "Nothing to tell",
      description: message,
    }),
    failure: "No digest was written",
  });
  return (
    <div className="flex flex-wrap items-start gap-3 border-t pt-4">
      <Switch
        className="flex-1 basis-64"
        label="Tell its owner of held mail"
        hint="A digest in the inbox lists what was quarantined, and says how to get a message back. There is none while nothing new is held."
        checked={policy.digest}
        disabled={isFixed || save.isPending}
        onChange={(digest) => save.mutate({ digest })}
      />
      {policy.digest && (
        <Button size="sm" busy={write.isPending} onClick={() => write.mutate()}>
          Write Digest Now
        </Button>
      )}
    </div>
  );
}
