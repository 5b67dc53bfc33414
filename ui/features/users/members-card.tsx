import { useQuery } from "@tanstack/react-query";
import { Ban, CircleCheck, Ellipsis, Trash2, UserCog, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { COVERAGE_NAMES } from "../../../src/contracts/coverage";
import type { Member, MemberChanges } from "../../../src/contracts/users";
import { Badge } from "../../components/badge";
import { Button } from "../../components/button";
import { Card } from "../../components/card";
import { ConfirmDialog } from "../../components/dialog";
import { List, ListRow } from "../../components/list";
import { Menu, MenuItem, MenuSeparator } from "../../components/menu";
import { QueryView } from "../../components/states";
import { TimeAgo } from "../../components/time-ago";
import { Checkbox } from "../../components/toggle";
import { useAction } from "../../components/use-action";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";

export function MembersCard(): ReactNode {
  const members = useQuery({ queryKey: ["members"], queryFn: () => unwrap(api.admin.users.get()) });
  return (
    <Card title="Users" icon={Users} description="Admins see whether each mailbox is healthy, and never its mail.">
      <QueryView query={members}>
        {(rows) => (
          <List label="Users">
            {rows.map((member) => (
              <MemberRow key={member.id} member={member} />
            ))}
          </List>
        )}
      </QueryView>
    </Card>
  );
}

function MailboxHealth({ accounts, isDisabled }: Member): ReactNode {
  if (accounts.length === 0) return "No mailbox connected";
  return accounts.map(({ email, status, failureCode, lastCheckAt, coverage }, index) => (
    <p key={index}>
      {email} ·{" "}
      <span className={status === "error" ? "text-danger" : undefined}>
        {isDisabled
          ? "not watched"
          : status === "error"
            ? `error: ${failureCode?.replaceAll("_", " ")}`
            : COVERAGE_NAMES[coverage].toLowerCase()}
      </span>{" "}
      · Last check: <TimeAgo moment={lastCheckAt} />
    </p>
  ));
}

function MemberRow({ member }: { member: Member }): ReactNode {
  const { id, email, displayName, role, isDisabled, hasTwoFactor } = member;
  const [isRemoving, setRemoving] = useState(false);
  const change = useAction({
    run: (changes: MemberChanges) => unwrap(api.admin.users({ id }).patch(changes)),
    success: { title: "User Changed" },
    failure: "User Not Changed",
  });
  return (
    <ListRow title={displayName ? `${email} (${displayName})` : email} detail={<MailboxHealth {...member} />}>
      {isDisabled && <Badge tone="danger">DISABLED</Badge>}
      <Badge tone={hasTwoFactor ? "success" : "neutral"}>{hasTwoFactor ? "2FA ON" : "2FA OFF"}</Badge>
      <Badge tone={role === "admin" ? "accent" : "neutral"}>{role.toUpperCase()}</Badge>
      <Menu trigger={<Button size="sm" icon={Ellipsis} aria-label={`Manage ${email}`} />}>
        <MenuItem icon={UserCog} onSelect={() => change.mutate({ role: role === "admin" ? "member" : "admin" })}>
          {role === "admin" ? "Make a Member" : "Make an Admin"}
        </MenuItem>
        <MenuItem icon={isDisabled ? CircleCheck : Ban} onSelect={() => change.mutate({ isDisabled: !isDisabled })}>
          {isDisabled ? "Enable" : "Disable"}
        </MenuItem>
        <MenuSeparator />
        <MenuItem icon={Trash2} onSelect={() => setRemoving(true)}>
          Remove
        </MenuItem>
      </Menu>
      {isRemoving && <RemovalDialog member={member} onClose={() => setRemoving(false)} />}
    </ListRow>
  );
}

function RemovalDialog({ member, onClose }: { member: Member; onClose: () => void }): ReactNode {
  const [leaveQuarantine, setLeaveQuarantine] = useState(false);
  const remove = useAction({
    run: () =>
      unwrap(
        api.admin.users({ id: member.id }).delete(undefined, { query: { leaveQuarantine: `${leaveQuarantine}` } }),
      ),
    success: ({ message }) => ({ title: "User Removed", description: message }),
    failure: "User Not Removed",
    onSuccess: onClose,
  });
  return (
    <ConfirmDialog
      title="Remove This User?"
      description={`Everything stored about ${member.email} is deleted, once their quarantined mail is back in its folders. This cannot be undone.`}
      confirmLabel="Remove User"
      destructive
      busy={remove.isPending}
      onConfirm={() => remove.mutate()}
      onClose={onClose}
    >
      <Checkbox
        label="Remove even if a mailbox cannot be reached"
        hint="Its quarantined mail then stays in its Quarantine folder."
        checked={leaveQuarantine}
        onChange={setLeaveQuarantine}
      />
    </ConfirmDialog>
  );
}
