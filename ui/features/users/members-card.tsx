import { useQuery } from "@tanstack/react-query";
import { Ban, CircleCheck, Ellipsis, LockKeyholeOpen, ShieldOff, Trash2, UserCog, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { COVERAGE_NAMES } from "../../../src/contracts/coverage";
import type { Member, MemberChanges } from "../../../src/contracts/users";
import { Badge } from "../../components/badge";
import { Button } from "../../components/button";
import { Card } from "../../components/card";
import { ConfirmDialog } from "../../components/dialog";
import { List, ListRow } from "../../components/list";
import { Menu, MenuItem, MenuSeparator } from "../../components/menu";
import { PasswordDialog } from "../../components/password-dialog";
import { QueryView } from "../../components/states";
import { TimeAgo } from "../../components/time-ago";
import { useToast } from "../../components/toast";
import { Checkbox } from "../../components/toggle";
import { useAction } from "../../components/use-action";
import { useUnlock } from "../../components/use-unlock";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { useUser } from "../../lib/session";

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

/** What admins cannot undo when they do it to themselves. */
const OWN_CHANGES = {
  demotion: {
    changes: { role: "member" },
    question: {
      title: "Give Up Your Admin Role?",
      description: "You lose this screen at once. Only another admin can give the role back.",
      confirmLabel: "Make Me a Member",
    },
  },
  disabling: {
    changes: { isDisabled: true },
    question: {
      title: "Disable Yourself?",
      description:
        "You are signed out, and your mailboxes are no longer watched. Only another admin can enable you again.",
      confirmLabel: "Disable Me",
    },
  },
} as const;

function MemberRow({ member }: { member: Member }): ReactNode {
  const { id, email, displayName, role, isDisabled, isLocked, hasTwoFactor } = member;
  const isOwn = useUser().id === id;
  const [asked, setAsked] = useState<keyof typeof OWN_CHANGES | "removal" | "reset">();
  const close = (): void => setAsked(undefined);
  const unlock = useUnlock();
  const change = useAction({
    run: (changes: MemberChanges) => unwrap(api.admin.users({ id }).patch(changes)),
    success: { title: "User Changed" },
    failure: "User Not Changed",
  });
  return (
    <ListRow title={displayName ? `${email} (${displayName})` : email} detail={<MailboxHealth {...member} />}>
      {isDisabled && <Badge tone="danger">DISABLED</Badge>}
      {isLocked && <Badge tone="warning">LOCKED</Badge>}
      <Badge tone={hasTwoFactor ? "success" : "neutral"}>{hasTwoFactor ? "2FA ON" : "2FA OFF"}</Badge>
      <Badge tone={role === "admin" ? "accent" : "neutral"}>{role.toUpperCase()}</Badge>
      <Menu trigger={<Button size="sm" icon={Ellipsis} aria-label={`Manage ${email}`} />}>
        <MenuItem
          icon={UserCog}
          onSelect={() =>
            isOwn ? setAsked("demotion") : change.mutate({ role: role === "admin" ? "member" : "admin" })
          }
        >
          {role === "admin" ? "Make a Member" : "Make an Admin"}
        </MenuItem>
        <MenuItem
          icon={isDisabled ? CircleCheck : Ban}
          onSelect={() => (isOwn ? setAsked("disabling") : change.mutate({ isDisabled: !isDisabled }))}
        >
          {isDisabled ? "Enable" : "Disable"}
        </MenuItem>
        {isLocked && (
          <MenuItem icon={LockKeyholeOpen} onSelect={() => unlock.mutate(email)}>
            Unlock
          </MenuItem>
        )}
        {hasTwoFactor && !isOwn && (
          <MenuItem icon={ShieldOff} onSelect={() => setAsked("reset")}>
            Reset Two-Factor
          </MenuItem>
        )}
        <MenuSeparator />
        <MenuItem icon={Trash2} onSelect={() => setAsked("removal")}>
          Remove
        </MenuItem>
      </Menu>
      {(asked === "demotion" || asked === "disabling") && (
        <ConfirmDialog
          {...OWN_CHANGES[asked].question}
          destructive
          busy={change.isPending}
          onConfirm={() => change.mutate(OWN_CHANGES[asked].changes, { onSettled: close })}
          onClose={close}
        />
      )}
      {asked === "reset" && <TwoFactorResetDialog member={member} onClose={close} />}
      {asked === "removal" && <RemovalDialog member={member} isOwn={isOwn} onClose={close} />}
    </ListRow>
  );
}

interface MemberDialogProps {
  member: Member;
  onClose: () => void;
}

function TwoFactorResetDialog({ member: { id, email }, onClose }: MemberDialogProps): ReactNode {
  const toast = useToast();
  return (
    <PasswordDialog
      title="Reset Two-Factor?"
      description={`${email} will be signed out, and can then sign in without a code. Check that the request really came from them, and confirm with your own password.`}
      confirmLabel="Reset Two-Factor"
      destructive
      run={(password) => unwrap(api.admin.users({ id })["reset-two-factor"].post({ password }))}
      onDone={({ message }) => {
        toast({ title: "Two-Factor Reset", description: message });
        onClose();
      }}
      onClose={onClose}
    />
  );
}

function RemovalDialog({ member, isOwn, onClose }: MemberDialogProps & { isOwn: boolean }): ReactNode {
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
      title={isOwn ? "Remove Yourself?" : "Remove This User?"}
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
