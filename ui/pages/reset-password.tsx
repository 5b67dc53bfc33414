import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { useLocationProperty } from "wouter/use-browser-location";
import { Button, ButtonLink } from "../components/button";
import { Card } from "../components/card";
import { CopyText } from "../components/copy-text";
import { EmailField, PasswordField } from "../components/credential-fields";
import { Form, TextField } from "../components/field";
import { Notice } from "../components/notice";
import { Page } from "../components/page";
import { Loading } from "../components/states";
import { useToast } from "../components/toast";
import { useSignInOptions } from "../features/sign-in/queries";
import { Submit } from "../features/sign-in/submit";
import { serverUrl } from "../lib/address";
import { api } from "../lib/api";
import { errorMessage, unwrap } from "../lib/api-error";

export function ResetPasswordPage(): ReactNode {
  const linkedCode = useLocationProperty(() => location.hash.slice(1));
  return (
    <Page title="Reset Password" width="narrow" back={{ href: "/login", label: "Back to Sign In" }}>
      {linkedCode ? <ByLink token={linkedCode} /> : <WithoutLink />}
    </Page>
  );
}

function ByLink({ token }: { token: string }): ReactNode {
  const { data, error } = useQuery({
    queryKey: ["password-reset", token],
    queryFn: () => unwrap(api["password-reset"].check.post({ token })),
    staleTime: "static",
  });
  if (error) {
    const action = (
      <ButtonLink native href={serverUrl("/reset-password")} size="sm">
        Ask for a New Link
      </ButtonLink>
    );
    return (
      <Notice tone="danger" title="This link does not work" action={action}>
        {errorMessage(error)}
      </Notice>
    );
  }
  return data ? (
    <Card title="Choose a New Password" description={`For ${data.email}.`} className="wrap-anywhere">
      <NewPasswordForm linkedCode={token} />
    </Card>
  ) : (
    <Loading />
  );
}

function WithoutLink(): ReactNode {
  const options = useSignInOptions();
  if (options.isPending) return <Loading />;
  // A blocked address is refused the options, and can still reset.
  if (options.data?.canResetByEmail === false) return <ByCommand />;
  return (
    <>
      <Card title="1. Ask for a Code">
        <AskForm />
      </Card>
      <Card title="2. Choose a New Password">
        <NewPasswordForm />
      </Card>
    </>
  );
}

function AskForm(): ReactNode {
  const [email, setEmail] = useState("");
  const ask = useMutation({ mutationFn: () => unwrap(api["password-reset"].post({ email })) });
  return (
    <Form onSubmit={ask.mutate}>
      <EmailField value={email} onChange={setEmail} />
      {ask.data && <Notice tone="success">{ask.data.message} Open its link, or paste its code below.</Notice>}
      {ask.error && <Notice tone="danger">{errorMessage(ask.error)}</Notice>}
      <Button type="submit" variant={ask.data ? "secondary" : "primary"} busy={ask.isPending}>
        Send Reset Mail
      </Button>
    </Form>
  );
}

function NewPasswordForm({ linkedCode }: { linkedCode?: string }): ReactNode {
  const toast = useToast();
  const [, navigate] = useLocation();
  const [code, setCode] = useState("");
  const [password, setPassword] = useState("");
  const reset = useMutation({
    mutationFn: () => unwrap(api["password-reset"].complete.post({ token: linkedCode ?? code, password })),
    onSuccess: ({ message }) => {
      toast({ title: "Password Changed", description: message });
      navigate("/login", { replace: true });
    },
  });
  return (
    <Form onSubmit={reset.mutate}>
      {!linkedCode && (
        <TextField
          label="Reset code"
          hint="The code from the mail, or its whole link."
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          required
          value={code}
          onChange={(event) => setCode(event.target.value)}
        />
      )}
      <PasswordField isNew label="New password" value={password} onChange={setPassword} />
      <Submit attempt={reset}>Change Password</Submit>
    </Form>
  );
}

function ByCommand(): ReactNode {
  return (
    <Card className="flex flex-col gap-4">
      <p className="text-muted text-sm">
        This server sends no mail, as the setting smtp.host is empty. Its admin can give you a new password with this
        command:
      </p>
      <CopyText label="command" text="inboxmoat user reset-password EMAIL --password-stdin" />
    </Card>
  );
}
