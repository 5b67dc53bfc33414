import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { EmailAccount } from "../../../src/contracts/accounts";
import { Button } from "../../components/button";
import { Form, TextField } from "../../components/field";
import { ErrorState } from "../../components/states";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";

interface FilesFormProps {
  onConnected: (account: EmailAccount) => void;
  onBack: () => void;
}

export function FilesForm({ onConnected, onBack }: FilesFormProps): ReactNode {
  const [path, setPath] = useState("");
  const [email, setEmail] = useState("");
  const add = useMutation({
    mutationFn: () => unwrap(api["email-accounts"].files.post({ path, email })),
    onSuccess: onConnected,
  });
  return (
    <Form onSubmit={add.mutate}>
      <TextField
        label="Path on the server"
        name="path"
        hint="An mbox file, a Maildir, or a folder of .eml files. In a container, give the path inside it."
        placeholder="/data/takeout/All mail.mbox"
        required
        autoFocus
        spellCheck={false}
        value={path}
        onChange={(event) => setPath(event.target.value)}
      />
      <TextField
        label="Email address"
        name="email"
        hint="The address that this mail was sent to."
        inputMode="email"
        required
        value={email}
        onChange={(event) => setEmail(event.target.value)}
      />
      {add.error && <ErrorState title="Not added" error={add.error} />}
      <div className="flex justify-between gap-2">
        <Button variant="ghost" onClick={onBack}>
          Back
        </Button>
        <Button type="submit" variant="primary" busy={add.isPending}>
          Add Mail Files
        </Button>
      </div>
    </Form>
  );
}
