import { useMutation, useQuery } from "@tanstack/react-query";
import { MailPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Redirect } from "wouter";
import { useLocationProperty } from "wouter/use-browser-location";
import { ButtonLink } from "../components/button";
import { Card } from "../components/card";
import { EmailField, PasswordField } from "../components/credential-fields";
import { Form, TextField } from "../components/field";
import { Page } from "../components/page";
import { EmptyState, QueryView } from "../components/states";
import { useSignInOptions } from "../features/sign-in/queries";
import { SsoButton } from "../features/sign-in/sso-button";
import { Submit } from "../features/sign-in/submit";
import { api } from "../lib/api";
import { unwrap } from "../lib/api-error";
import { enter } from "../lib/next-path";

export function RegisterPage(): ReactNode {
  const options = useSignInOptions();
  const invitation = useLocationProperty(() => location.hash.slice(1));
  if (options.data?.needsSetup) return <Redirect to="/setup" replace />;
  return (
    <Page title="Create Your Account" width="narrow" back={{ href: "/login", label: "Back to Sign In" }}>
      {invitation ? (
        <Invited invitation={invitation} />
      ) : (
        <QueryView query={options}>
          {({ registration }) => (registration === "open" ? <NewUserForm /> : <ByInvitation />)}
        </QueryView>
      )}
    </Page>
  );
}

function Invited({ invitation }: { invitation: string }): ReactNode {
  const invited = useQuery({
    queryKey: ["invitation", invitation],
    queryFn: () => unwrap(api.register.invitation.post({ invitation })),
    staleTime: "static",
  });
  return (
    <QueryView query={invited} errorTitle="This invitation does not work">
      {({ email }) => <NewUserForm invited={{ invitation, email }} />}
    </QueryView>
  );
}

function NewUserForm({ invited }: { invited?: { invitation: string; email: string } }): ReactNode {
  const [email, setEmail] = useState("");
  const [password, setPassword] = useState("");
  const register = useMutation({
    mutationFn: () => unwrap(api.register.post({ email, password, ...invited })),
    onSuccess: ({ mfaRequired }) => enter(mfaRequired ? "/mfa" : "/"),
  });
  return (
    <Card>
      <Form onSubmit={register.mutate}>
        <p className="text-muted text-sm">
          {invited
            ? "You are invited. Choose a password to join."
            : "Registration is open: anyone may join this server."}
        </p>
        {invited ? (
          <TextField label="Email" autoComplete="username" readOnly value={invited.email} />
        ) : (
          <EmailField value={email} onChange={setEmail} />
        )}
        <PasswordField isNew value={password} onChange={setPassword} />
        <Submit attempt={register}>Create Account</Submit>
        <SsoButton invitation={invited?.invitation} />
      </Form>
    </Card>
  );
}

function ByInvitation(): ReactNode {
  return (
    <Card>
      <EmptyState
        icon={MailPlus}
        title="Accounts Are by Invitation"
        description="Ask the admin of this server to invite you. The link that you get leads back here, to choose a password."
      >
        <ButtonLink href="/support">Contact the Admin</ButtonLink>
      </EmptyState>
    </Card>
  );
}
