import { useMutation } from "@tanstack/react-query";
import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { Button, ButtonLink } from "../../components/button";
import { Notice } from "../../components/notice";
import { serverUrl } from "../../lib/address";
import { api } from "../../lib/api";
import { errorMessage, unwrap } from "../../lib/api-error";
import { nextPath } from "../../lib/next-path";
import { useSignInOptions } from "./queries";

/** Shows nothing unless single sign-on is configured. */
export function SsoButton({ invitation }: { invitation?: string }): ReactNode {
  const name = useSignInOptions().data?.ssoName;
  // Posted, since in a link's query the invitation would reach a proxy's log.
  const accept = useMutation({
    mutationFn: (invitation: string) => unwrap(api.sso.invitation.post({ invitation })),
    onSuccess: ({ url }) => location.assign(url),
  });
  if (!name) return null;
  const look = { icon: KeyRound, className: "w-full", children: `Continue with ${name}` };
  return invitation ? (
    <>
      <Button {...look} busy={accept.isPending} onClick={() => accept.mutate(invitation)} />
      {accept.error && <Notice tone="danger">{errorMessage(accept.error)}</Notice>}
    </>
  ) : (
    <ButtonLink
      {...look}
      native
      href={serverUrl(`/api/sso/login?next=${encodeURIComponent(nextPath(location.search))}`)}
    />
  );
}
