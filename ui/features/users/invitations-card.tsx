import { useQuery } from "@tanstack/react-query";
import { MailPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Role } from "../../../src/contracts/auth";
import { Button } from "../../components/button";
import { Card } from "../../components/card";
import { CopyText } from "../../components/copy-text";
import { Dialog } from "../../components/dialog";
import { Form, Select, TextField } from "../../components/field";
import { List, ListRow } from "../../components/list";
import { QueryView } from "../../components/states";
import { useAction } from "../../components/use-action";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { formatDate } from "../../lib/format";

const ROLES = [
  { value: "member", label: "Member" },
  { value: "admin", label: "Admin" },
] as const;

export function InvitationsCard(): ReactNode {
  const invitations = useQuery({ queryKey: ["invitations"], queryFn: () => unwrap(api.admin.invitations.get()) });
  const withdraw = useAction({
    run: (id: number) => unwrap(api.admin.invitations({ id }).delete()),
    success: ({ message }) => ({ title: "Invitation Withdrawn", description: message }),
    failure: "Invitation Not Withdrawn",
  });
  return (
    <Card title="Invitations" icon={MailPlus} description="Each link works once, for one address.">
      <div className="flex flex-col gap-5">
        <InviteForm />
        <QueryView query={invitations} empty={<p className="text-muted text-sm">No invitation is waiting.</p>}>
          {(rows) => (
            <List label="Invitations">
              {rows.map(({ id, email, role, expiresAt }) => (
                <ListRow key={id} title={email} detail={`Invited as ${role} · until ${formatDate(expiresAt)}`}>
                  <Button
                    size="sm"
                    aria-label={`Withdraw the invitation of ${email}`}
                    onClick={() => withdraw.mutate(id)}
                  >
                    Withdraw
                  </Button>
                </ListRow>
              ))}
            </List>
          )}
        </QueryView>
      </div>
    </Card>
  );
}

function InviteForm(): ReactNode {
  const [email, setEmail] = useState("");
  const [role, setRole] = useState<Role>("member");
  const invite = useAction({
    run: () => unwrap(api.admin.invitations.post({ email, role })),
    failure: "Not Invited",
    onSuccess: () => setEmail(""),
  });
  return (
    <Form onSubmit={invite.mutate} className="sm:flex-row sm:items-end">
      <TextField
        label="Email"
        name="email"
        className="flex-1"
        inputMode="email"
        autoComplete="off"
        autoCapitalize="none"
        required
        value={email}
        onChange={(event) => setEmail(event.target.value)}
      />
      <Select label="Role" className="sm:w-36" options={ROLES} value={role} onChange={setRole} />
      <Button type="submit" variant="primary" busy={invite.isPending}>
        Invite
      </Button>
      {invite.data && (
        <Dialog title="Invitation Ready" description={invite.data.message} onClose={invite.reset}>
          <CopyText label="invitation link" text={invite.data.link} />
        </Dialog>
      )}
    </Form>
  );
}
