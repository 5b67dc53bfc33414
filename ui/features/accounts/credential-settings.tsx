import { type ReactNode, useState } from "react";
import type { EmailAccount } from "../../../src/contracts/accounts";
import { Button } from "../../components/button";
import { CopyText } from "../../components/copy-text";
import { Disclosure } from "../../components/disclosure";
import { Form, TextField } from "../../components/field";
import { ConnectionFailure } from "./connection-failure";
import { loginOf, loginPayload } from "./imap-login";
import { useSaveAccount } from "./queries";
import { ServerFields } from "./server-fields";

export function CredentialSettings({ account }: { account: EmailAccount }): ReactNode {
  const save = useSaveAccount(account);
  const [login, setLogin] = useState(loginOf(account));

  function submit(pinnedFingerprint?: string | null): void {
    save.mutate({ ...loginPayload(login), password: login.password || undefined, pinnedFingerprint });
  }

  return (
    <Form onSubmit={submit}>
      <TextField
        label="New password or app password"
        name="password"
        hint="Leave it empty to keep the stored one. The sign-in is tested before anything is saved."
        type="password"
        autoComplete="new-password"
        value={login.password}
        onChange={(event) => setLogin({ ...login, password: event.target.value })}
      />
      <ServerFields login={login} onChange={(changes) => setLogin({ ...login, ...changes })} />
      {account.pinnedFingerprint && (
        <Disclosure title="Pinned certificate">
          <CopyText label="fingerprint" text={account.pinnedFingerprint} />
          <Button size="sm" className="self-start" disabled={save.isPending} onClick={() => submit(null)}>
            Remove Pin
          </Button>
        </Disclosure>
      )}
      {save.error && <ConnectionFailure error={save.error} onPin={submit} />}
      <Button type="submit" variant="primary" className="self-end" busy={save.isPending}>
        Test and Save
      </Button>
    </Form>
  );
}
