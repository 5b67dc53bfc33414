import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { AccountFolder, EmailAccount, FolderRole } from "../../../src/contracts/accounts";
import { Form } from "../../components/field";
import { QueryView } from "../../components/states";
import { Checkbox } from "../../components/toggle";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { useSaveAccount } from "./queries";
import { SaveRow } from "./save-row";

const ROLE_HINTS: Partial<Record<FolderRole, string>> = {
  sent: "Its headers are read either way, to learn who you write to.",
  junk: "What your provider has already caught. Ticking it lists that as threats; to learn from it instead, see Settings → Learning.",
  virtual: "A view of mail that is also in other folders.",
  quarantine: "The quarantine is never scanned.",
  check: "What is dragged in here is checked and put back.",
};

function hintOf({ role, kind, owner }: AccountFolder): string | undefined {
  const ifTicked = "If ticked, its threats are reported, but its mail is never moved.";
  if (kind === "shared") return `Shared by ${owner || "another user"}. ${ifTicked}`;
  if (kind === "public") return `A public folder. ${ifTicked}`;
  if (kind === "view" && role === "archive") return "Read for archived mail, which is in no other folder.";
  return kind === "not_mail" ? "It holds no mail, only items such as appointments or contacts." : ROLE_HINTS[role];
}

export function FolderSettings({ account }: { account: EmailAccount }): ReactNode {
  const save = useSaveAccount(account);
  const [choices, setChoices] = useState<ReadonlyMap<string, boolean>>(new Map());
  const folders = useQuery({
    queryKey: ["accounts", account.id, "folders"],
    queryFn: () => unwrap(api["email-accounts"]({ id: account.id }).folders.get()),
    // Listing signs in to the mail server, so it is done once each time this form opens.
    staleTime: "static",
    gcTime: 0,
  });
  return (
    <QueryView query={folders} loadingLabel="Listing folders..." errorTitle="The folders could not be listed">
      {(list) => (
        <Form onSubmit={() => save.mutate({ folders: Object.fromEntries(choices) })}>
          <fieldset className="flex min-w-0 flex-col gap-3">
            <legend className="mb-3 text-muted text-sm">
              Folders to scan. Scanning only reads: it never marks mail as seen.
            </legend>
            {list.map((folder) => (
              <Checkbox
                key={folder.path}
                label={folder.path}
                hint={hintOf(folder)}
                checked={choices.get(folder.path) ?? folder.isScanned}
                disabled={!folder.isChoosable}
                onChange={(checked) => setChoices(new Map(choices).set(folder.path, checked))}
              />
            ))}
          </fieldset>
          <SaveRow save={save} />
        </Form>
      )}
    </QueryView>
  );
}
