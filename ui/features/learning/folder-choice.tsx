import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { EmailAccount } from "../../../src/contracts/accounts";
import { canLearnFrom } from "../../../src/contracts/learning";
import { Button } from "../../components/button";
import { Form, Select } from "../../components/field";
import { Notice } from "../../components/notice";
import { QueryView } from "../../components/states";
import { useAction } from "../../components/use-action";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";

export function FolderChoice({ accounts }: { accounts: EmailAccount[] }): ReactNode {
  const [id, setId] = useState((accounts.find(({ provider }) => provider !== "sample") ?? accounts[0])?.id ?? 0);
  const [chosen, setChosen] = useState<string>();
  const folders = useQuery({
    queryKey: ["accounts", id, "folders"],
    queryFn: () => unwrap(api["email-accounts"]({ id }).folders.get()),
    // Listing signs in to the mail server, so it is done once each time this form opens.
    staleTime: "static",
    gcTime: 0,
  });
  const preview = useAction({
    run: (path: string) => unwrap(api.learning.folder.preview.post({ emailAccountId: id, path })),
    failure: "The folder could not be read",
  });
  return (
    <div className="flex flex-col gap-4">
      <Select
        label="Mailbox"
        value={String(id)}
        options={accounts.map((account) => ({ value: String(account.id), label: account.email }))}
        onChange={(value) => setId(Number(value))}
      />
      <QueryView query={folders} loadingLabel="Listing folders..." errorTitle="The folders could not be listed">
        {(all) => {
          const usable = all.filter(canLearnFrom);
          const folder =
            usable.find(({ path }) => path === chosen) ?? usable.find(({ role }) => role === "junk") ?? usable[0];
          if (!folder)
            return <Notice>This mailbox has no Junk folder. Gather spam in a folder in your mail app first.</Notice>;
          return (
            <Form onSubmit={() => preview.mutate(folder.path)}>
              <Select
                label="Folder"
                hint="Choose one that holds only mail that you do not want."
                value={folder.path}
                options={usable.map(({ path }) => ({ value: path, label: path }))}
                onChange={setChosen}
              />
              <Button type="submit" variant="primary" className="self-end" busy={preview.isPending}>
                Preview
              </Button>
            </Form>
          );
        }}
      </QueryView>
    </div>
  );
}
