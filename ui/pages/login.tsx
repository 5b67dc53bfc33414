import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link, Redirect, useSearchParams } from "wouter";
import { Card } from "../components/card";
import { EmailField, PasswordField } from "../components/credential-fields";
import { Form } from "../components/field";
import { Notice } from "../components/notice";
import { Page } from "../components/page";
import { useSignInOptions } from "../features/sign-in/queries";
import { SsoButton } from "../features/sign-in/sso-button";
import { Submit } from "../features/sign-in/submit";
import { api } from "../lib/api";
import { unwrap } from "../lib/api-error";
import { enter, nextPath, twoFactorPath } from "../lib/next-path";
import { useSessionState } from "../lib/session";
import { ssoFailure } from "../lib/sso-failures";

/** Where a mail provider sends the browser back to. Only the session that set out can finish there. */
const OAUTH_RETURN = /^\/email-accounts\?(.*&)?(code|error)=/;

export function LoginPage(): ReactNode {
  const [search] = useSearchParams();
  const [email, setEmail] = useState("");
  const [password, setPassword] = useState("");
  const options = useSignInOptions().data;
  const state = useSessionState().data;
  const next = nextPath(location.search);
  const secondStep = twoFactorPath(next);
  const signIn = useMutation({
    mutationFn: () => unwrap(api.login.post({ email, password })),
    onSuccess: ({ mfaRequired }) => enter(mfaRequired ? secondStep : next),
  });
  const failure = ssoFailure(search);

  if (options?.needsSetup) return <Redirect to="/setup" replace />;
  if (signIn.isIdle && (state?.user || state?.pending)) return <Redirect to={state.user ? next : secondStep} replace />;
  return (
    <Page title="Sign In" width="narrow">
      {failure && <Notice tone="danger">{failure}</Notice>}
      {OAUTH_RETURN.test(next) && (
        <Notice tone="warning" title="Your mailbox was not connected">
          You came back from your mail provider, but that attempt has expired or began in another session. Connect the
          mailbox again, in the Inboxmoat tab where you began or after signing in here.
        </Notice>
      )}
      <Card>
        <Form onSubmit={signIn.mutate}>
          <EmailField value={email} onChange={setEmail} />
          <PasswordField value={password} onChange={setPassword} />
          <Submit attempt={signIn}>Sign In</Submit>
          <SsoButton />
        </Form>
        <p className="mt-5 flex flex-wrap justify-between gap-x-4 gap-y-2 border-t pt-4 text-sm">
          <Link href="/reset-password" className="link">
            Forgot your password?
          </Link>
          <Link href="/register" className="link">
            Create Your Account
          </Link>
        </p>
      </Card>
    </Page>
  );
}
