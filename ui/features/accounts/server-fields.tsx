import type { ReactNode } from "react";
import type { ImapSecurity } from "../../../src/contracts/accounts";
import { type Option, Select, TextField } from "../../components/field";
import { Notice } from "../../components/notice";
import { type ImapLogin, USUAL_PORTS } from "./imap-login";

const SECURITY_OPTIONS: Option<ImapSecurity>[] = [
  { value: "ssl", label: "SSL/TLS" },
  { value: "starttls", label: "STARTTLS" },
  { value: "none", label: "None (Not Recommended)" },
];

const VERBATIM = { autoCapitalize: "none", autoComplete: "off", spellCheck: false };

interface ServerFieldsProps {
  login: ImapLogin;
  onChange: (changes: Partial<ImapLogin>) => void;
}

export function ServerFields({ login, onChange }: ServerFieldsProps): ReactNode {
  function changeSecurity(security: ImapSecurity): void {
    const hasUsualPort = login.imapPort === USUAL_PORTS[login.security];
    onChange({ security, ...(hasUsualPort && { imapPort: USUAL_PORTS[security] }) });
  }

  return (
    <>
      <div className="grid grid-cols-[6rem_1fr] gap-4 sm:grid-cols-[1fr_5.5rem_10rem]">
        <TextField
          label="IMAP server"
          name="imapServer"
          className="max-sm:col-span-2"
          placeholder="imap.example.com"
          {...VERBATIM}
          value={login.imapServer}
          onChange={(event) => onChange({ imapServer: event.target.value })}
        />
        <TextField
          label="Port"
          name="imapPort"
          inputMode="numeric"
          maxLength={5}
          value={login.imapPort}
          onChange={(event) => onChange({ imapPort: event.target.value.replace(/\D/g, "") })}
        />
        <Select label="Security" options={SECURITY_OPTIONS} value={login.security} onChange={changeSecurity} />
      </div>
      {login.security === "none" && (
        <Notice tone="warning">Your password and your mail will cross the network unencrypted.</Notice>
      )}
      <TextField
        label="User name (optional)"
        name="username"
        hint="Only if it differs from the address."
        {...VERBATIM}
        value={login.username}
        onChange={(event) => onChange({ username: event.target.value })}
      />
    </>
  );
}
