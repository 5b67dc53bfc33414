import { useMutation } from "@tanstack/react-query";
import { type ComponentType, type ReactNode, useState } from "react";
import type { EmailAccount } from "../../../src/contracts/accounts";
import { type KnownProvider, providerOfAddress } from "../../../src/contracts/providers";
import { Button } from "../../components/button";
import { Form, TextField } from "../../components/field";
import { Notice } from "../../components/notice";
import { useToast } from "../../components/toast";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { ConnectionFailure } from "./connection-failure";
import { BLANK_LOGIN, type ImapLogin, loginPayload } from "./imap-login";
import { ServerFields } from "./server-fields";

export interface DetectSettingsProps {
  email: string;
  onFound: (settings: {
    imapServer: string;
    imapPort: number;
    security: ImapLogin["security"];
    username?: string | null;
  }) => void;
}

interface ImapFormProps {
  onConnected: (account: EmailAccount) => void;
  onBack: () => void;
  /** The provider that the user picked. It also serves addresses at their own domain. */
  chosen?: KnownProvider;
  DetectSettings?: ComponentType<DetectSettingsProps>;
}

export function ImapForm({ onConnected, onBack, chosen, DetectSettings }: ImapFormProps): ReactNode {
  const toast = useToast();
  const [email, setEmail] = useState("");
  const [login, setLogin] = useState({ ...BLANK_LOGIN, imapServer: chosen?.host ?? "" });
  const [pin, setPin] = useState<string>();
  const provider = providerOfAddress(email) ?? chosen;
  const connect = useMutation({
    mutationFn: (pinnedFingerprint?: string) =>
      unwrap(
        api["email-accounts"].post({
          provider: "imap",
          email,
          ...loginPayload(login),
          username: login.username || undefined,
          pinnedFingerprint,
        }),
      ),
    onSuccess: onConnected,
    onError: () =>
      toast({
        title: "Connection Error",
        description: "Failed to connect IMAP account. Please check your settings.",
        variant: "destructive",
      }),
  });

  function changeEmail(address: string): void {
    setEmail(address);
    // What was filled in for the address so far is as good as empty: "me@gmx.de" may go on to be "me@gmx.dev".
    if (login.imapServer && login.imapServer !== provider?.host) return;
    const host = (providerOfAddress(address) ?? chosen)?.host;
    setLogin({ ...login, imapServer: host ?? "", ...(host && { imapPort: BLANK_LOGIN.imapPort, security: "ssl" }) });
  }

  function changeServer(changes: Partial<ImapLogin>): void {
    if (changes.imapServer !== undefined) setPin(undefined);
    setLogin((current) => ({ ...current, ...changes }));
  }

  function submit(fingerprint = pin): void {
    if (!email.trim() || !login.password || !login.imapServer.trim()) {
      toast({
        title: "Missing Information",
        description: "Please fill in all required IMAP configuration fields.",
        variant: "destructive",
      });
      return;
    }
    setPin(fingerprint);
    connect.mutate(fingerprint);
  }

  return (
    <Form onSubmit={submit} noValidate>
      <TextField
        label="Email address"
        name="email"
        type="email"
        placeholder="you@example.com"
        autoComplete="off"
        autoFocus
        value={email}
        onChange={(event) => changeEmail(event.target.value)}
      />
      {provider?.password === "none" && (
        <Notice
          tone="warning"
          title="Microsoft needs OAuth"
          action={
            <Button size="sm" onClick={onBack}>
              Use OAuth
            </Button>
          }
        >
          Microsoft no longer accepts passwords or app passwords over IMAP. Connect this address with the Outlook
          option.
        </Notice>
      )}
      <TextField
        label="Password or app password"
        name="password"
        type="password"
        autoComplete="new-password"
        hint={
          provider?.password === "app"
            ? `${provider.name} refuses your everyday password. Create an app password in its security settings and paste it here.`
            : "Stored encrypted on this server, and sent only to your mail server."
        }
        value={login.password}
        onChange={(event) => setLogin({ ...login, password: event.target.value })}
      />
      {DetectSettings && !provider && (
        <DetectSettings
          email={email}
          onFound={({ imapServer, imapPort, security, username }) =>
            changeServer({ imapServer, imapPort: String(imapPort), security, username: username ?? "" })
          }
        />
      )}
      <ServerFields login={login} onChange={changeServer} />
      {connect.error && <ConnectionFailure error={connect.error} onPin={submit} />}
      <div className="flex justify-between gap-2">
        <Button variant="ghost" onClick={onBack}>
          Back
        </Button>
        <Button type="submit" variant="primary" busy={connect.isPending}>
          {connect.isPending ? "Testing the sign-in..." : "Connect Account"}
        </Button>
      </div>
    </Form>
  );
}
