import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { EmailAccount } from "../../../src/contracts/accounts";
import { Notice } from "../../components/notice";
import { ErrorState } from "../../components/states";
import { Switch } from "../../components/toggle";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { useUser } from "../../lib/session";
import { useSaveAccount } from "./queries";

function CheckFolderStatus({ account }: { account: EmailAccount }): ReactNode {
  const { data } = useQuery({
    queryKey: ["accounts", account.id, "check-folder"],
    queryFn: () => unwrap(api["email-accounts"]({ id: account.id })["check-folder"].get()),
  });
  if (!data || (!account.hasCheckFolder && data.paths.length === 0)) return null;
  const [path] = data.paths;
  if (!account.isActive) return <Notice tone="warning">This account is paused, so nothing is answered.</Notice>;
  if (account.lastSyncAt === null) return <Notice>It starts once the first scan has finished.</Notice>;
  const failure = data.failure ?? (account.failure?.hasStoppedTrying && account.failure.message);
  if (failure) {
    return (
      <Notice tone="warning" title={path ? "The folder cannot be read" : "The folder could not be made"}>
        {failure}
      </Notice>
    );
  }
  if (!path) return <Notice>The folder is being made.</Notice>;
  return account.hasCheckFolder ? (
    <Notice tone="success">The folder {path} is ready.</Notice>
  ) : (
    <Notice>The folder {path} works for as long as it exists. Delete it in a mail app to stop that.</Notice>
  );
}

/** Each switch is saved as it is pressed. */
export function QuestionSettings({ account }: { account: EmailAccount }): ReactNode {
  const save = useSaveAccount(account);
  const isAdmin = useUser().role === "admin";
  const switchFor = (field: "hasCheckFolder" | "isHelpAddress") => ({
    checked: account[field],
    disabled: account.declaredFields.includes(field),
    onChange: (isOn: boolean): void => void (save.isPending || save.mutate({ [field]: isOn })),
  });
  return (
    <section className="flex flex-col gap-4 border-t pt-4">
      <div className="flex items-baseline justify-between gap-3 text-sm">
        <h3 className="font-semibold">Asking from a mail app</h3>
        <Link href="/questions" className="shrink-0 text-accent underline">
          See questions
        </Link>
      </div>
      <Switch
        label="Make the folder Inboxmoat Check"
        hint="The owner drags a message into it. An answer appears in the inbox, and the message goes back."
        {...switchFor("hasCheckFolder")}
      />
      <CheckFolderStatus account={account} />
      {(isAdmin || account.isHelpAddress) && (
        <Switch
          label="Use this mailbox as the help address"
          hint="Owners of other connected mailboxes forward a message here, and get an answer in their own inbox. All new mail here counts as a question, so use a mailbox that serves nothing else."
          {...switchFor("isHelpAddress")}
        />
      )}
      {save.error && <ErrorState title="Not saved" error={save.error} />}
    </section>
  );
}
