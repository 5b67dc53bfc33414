import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { EmailAccount } from "../../../src/contracts/accounts";
import { Fact, Facts } from "../../components/facts";
import { Notice } from "../../components/notice";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { useUser } from "../../lib/session";

export function DeclaredNotice({ account }: { account: EmailAccount }): ReactNode {
  if (account.declaration !== "declared") return null;
  return (
    <Notice className="mb-4">
      Its login, and whatever is greyed out, is set in the config file from line {account.declaredLine}. A change there
      takes a restart.
    </Notice>
  );
}

export function DeclaredLogin({ account }: { account: EmailAccount }): ReactNode {
  return (
    <Facts className="grid-cols-2 rounded-control bg-raised p-3">
      <Fact label="IMAP Server">{account.imapServer}</Fact>
      <Fact label="Port and Security">
        {account.imapPort}, {account.security}
      </Fact>
      <Fact label="Username">{account.username ?? account.email}</Fact>
      <Fact label="Password">Read from a file</Fact>
      {account.pinnedFingerprint && (
        <div className="col-span-2 grid">
          <dt className="eyebrow">Pinned Certificate</dt>
          <dd className="figure wrap-anywhere mt-0.5 text-xs">{account.pinnedFingerprint}</dd>
        </div>
      )}
    </Facts>
  );
}

/** For admins: the entries that the server has left out. */
export function ConfigFaults(): ReactNode {
  const { data: faults } = useQuery({
    queryKey: ["accounts", "config-faults"],
    queryFn: () => unwrap(api.admin.config.faults.get()),
    enabled: useUser().role === "admin",
  });
  if (!faults?.length) return null;
  return (
    <Notice tone="danger" title="Part of the config file is not applied">
      <ul className="wrap-anywhere my-1 flex flex-col gap-1">
        {faults.map(({ message }) => (
          <li key={message}>{message}</li>
        ))}
      </ul>
      Correct the file, and restart.
    </Notice>
  );
}
