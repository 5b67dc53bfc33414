import { useQuery } from "@tanstack/react-query";
import { Plus, Terminal } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ApiToken, TokenScope } from "../../../src/contracts/auth";
import { Badge } from "../../components/badge";
import { Button } from "../../components/button";
import { Card } from "../../components/card";
import { CopyText } from "../../components/copy-text";
import { Dialog } from "../../components/dialog";
import { Select, TextField } from "../../components/field";
import { List, ListRow } from "../../components/list";
import { PasswordDialog } from "../../components/password-dialog";
import { EmptyState, QueryView } from "../../components/states";
import { TimeAgo } from "../../components/time-ago";
import { useAction } from "../../components/use-action";
import { serverUrl } from "../../lib/address";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { formatDate } from "../../lib/format";

const SCOPES = [
  { value: "read", label: "Read-only" },
  { value: "check", label: "Check-only" },
  { value: "full", label: "Full" },
] as const;

const LIFETIMES = [
  { value: "", label: "Never" },
  { value: "1", label: "In a day" },
  { value: "7", label: "In 7 days" },
  { value: "30", label: "In 30 days" },
  { value: "90", label: "In 90 days" },
  { value: "365", label: "In a year" },
];

export function TokensCard(): ReactNode {
  const tokens = useQuery({ queryKey: ["tokens"], queryFn: () => unwrap(api.me.tokens.get()) });
  const [isCreating, setCreating] = useState(false);
  return (
    <Card
      title="API Tokens"
      icon={Terminal}
      description="For scripts and dashboards. A token acts as you, but cannot change how you sign in."
      actions={
        <Button variant="primary" size="sm" icon={Plus} onClick={() => setCreating(true)}>
          New Token
        </Button>
      }
    >
      <QueryView
        query={tokens}
        empty={
          <EmptyState
            icon={Terminal}
            title="No Tokens Yet"
            description="Make one for each script, so that you can revoke it alone."
          />
        }
      >
        {(rows) => (
          <List label="API tokens">
            {rows.map((token) => (
              <TokenRow key={token.id} {...token} />
            ))}
          </List>
        )}
      </QueryView>
      {isCreating && <NewToken onClose={() => setCreating(false)} />}
    </Card>
  );
}

function TokenRow({ id, name, scope, createdAt, lastUsedAt, expiresAt }: ApiToken): ReactNode {
  const revoke = useAction({
    run: () => unwrap(api.me.tokens({ id }).delete()),
    success: ({ message }) => ({ title: "Token Revoked", description: message }),
    failure: "Token Not Revoked",
  });
  const isExpired = expiresAt !== null && Date.parse(expiresAt) <= Date.now();
  const end = expiresAt ? `${isExpired ? "Expired" : "Expires"} ${formatDate(expiresAt)}` : "Never expires";
  const detail = (
    <>
      Made {formatDate(createdAt)} · {end} · Last used: <TimeAgo moment={lastUsedAt} />
    </>
  );
  return (
    <ListRow title={name} detail={detail}>
      {isExpired && <Badge tone="danger">EXPIRED</Badge>}
      <Badge tone={scope === "full" ? "warning" : "info"}>
        {SCOPES.find(({ value }) => value === scope)?.label.toUpperCase()}
      </Badge>
      <Button size="sm" aria-label={`Revoke ${name}`} busy={revoke.isPending} onClick={() => revoke.mutate()}>
        Revoke
      </Button>
    </ListRow>
  );
}

function NewToken({ onClose }: { onClose: () => void }): ReactNode {
  const [name, setName] = useState("");
  const [scope, setScope] = useState<TokenScope>("read");
  const [days, setDays] = useState("");
  const [token, setToken] = useState<string>();
  const request = scope === "check" ? `-F file=@message.eml ${serverUrl("/api/check")}` : serverUrl("/api/threats");
  return token ? (
    <Dialog title="Your New Token" description="Copy it now. It is not shown again." onClose={onClose}>
      <CopyText label="token" text={token} />
      <CopyText label="example" text={`curl -H "Authorization: Bearer $TOKEN" ${request}`} />
    </Dialog>
  ) : (
    <PasswordDialog
      title="New API Token"
      confirmLabel="Create Token"
      run={(password) =>
        unwrap(api.me.tokens.post({ name, scope, expiresInDays: days ? Number(days) : null, password }))
      }
      onDone={(issued) => setToken(issued.token)}
      onClose={onClose}
    >
      <TextField
        label="Name"
        name="name"
        required
        maxLength={100}
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <Select label="Access" options={SCOPES} value={scope} onChange={setScope} />
      <Select label="Expires" options={LIFETIMES} value={days} onChange={setDays} />
    </PasswordDialog>
  );
}
