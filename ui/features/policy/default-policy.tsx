import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { DefaultedSettings } from "../../../src/contracts/declared";
import { Button } from "../../components/button";
import { Notice } from "../../components/notice";
import { useAction } from "../../components/use-action";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";

function describe({ markLevel, quarantineLevel, digest, hasCheckFolder }: DefaultedSettings): string {
  const parts = [
    markLevel && `warnings from ${markLevel}`,
    quarantineLevel && `quarantine from ${quarantineLevel}`,
    digest && "a digest",
    hasCheckFolder && "the check folder",
  ];
  return new Intl.ListFormat("en-GB").format(parts.flatMap((part) => part || [])) || "report only";
}

/** Whether a mailbox follows the config file's `[policy]`. */
export function DefaultPolicy({ accountId }: { accountId: number }): ReactNode {
  const { defaults: route } = api["email-accounts"]({ id: accountId }).policy;
  const { data } = useQuery({ queryKey: ["policy", accountId, "defaults"], queryFn: () => unwrap(route.get()) });
  const follow = useAction({
    run: () => unwrap(route.post()),
    success: { title: "This mailbox follows the defaults" },
    failure: "The policy was not saved",
  });
  const button = (
    <Button size="sm" busy={follow.isPending} onClick={() => follow.mutate()}>
      Use the Defaults
    </Button>
  );
  if (!data?.defaults) return null;
  return (
    <Notice action={!data.isFollowed && button}>
      {data.isFollowed
        ? "This mailbox follows the default policy of the config file. A choice made here replaces it."
        : `This mailbox has its own choice. The config file's defaults: ${describe(data.defaults)}.`}
    </Notice>
  );
}
