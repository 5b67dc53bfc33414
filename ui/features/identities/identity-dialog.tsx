import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useId, useState } from "react";
import type { IdentityDraft } from "../../../src/contracts/identities";
import { Button } from "../../components/button";
import { Dialog } from "../../components/dialog";
import { Form, TextArea, TextField } from "../../components/field";
import { ErrorState } from "../../components/states";
import { useToast } from "../../components/toast";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";

/** With an id, the entry to change. */
export type Editing = IdentityDraft & { id?: number };

const LIST_FIELD = { autoCapitalize: "none", spellCheck: false };

/** Lines, or a list copied from a mail app: `Doe, Jane <jane@example.com>; j@example.org`. */
const itemsOf = (typed: string): string[] =>
  typed.split(/[\n;]/).flatMap((line) => line.match(/<[^<>]+>/g) ?? line.split(/[\s,]+/).filter(Boolean));

export function IdentityDialog({ start, onClose }: { start: Editing; onClose: () => void }): ReactNode {
  const formId = useId();
  const toast = useToast();
  const { id, name, addresses, domains } = start;
  const [typed, setTyped] = useState({ name, addresses: addresses.join("\n"), domains: domains.join("\n") });
  const save = useMutation({
    mutationFn: () => {
      const draft = { name: typed.name, addresses: itemsOf(typed.addresses), domains: itemsOf(typed.domains) };
      return unwrap(id ? api.admin.identities({ id }).put(draft) : api.admin.identities.post(draft));
    },
    onSuccess: (saved) => {
      toast({ title: "Identity Protected", description: `${saved.name}. It applies to stored mail too.` });
      onClose();
    },
  });
  const fieldOf = (field: keyof typeof typed) => ({
    value: typed[field],
    name: field,
    onChange: (event: { target: { value: string } }) => setTyped({ ...typed, [field]: event.target.value }),
  });
  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" form={formId} variant="primary" busy={save.isPending}>
        Save Identity
      </Button>
    </>
  );
  return (
    <Dialog title={id ? "Edit Identity" : "Protect an Identity"} onClose={onClose} footer={footer}>
      <Form id={formId} onSubmit={save.mutate}>
        <TextField
          label="Name"
          placeholder="Jane Doe"
          hint="A person's full name. With domains alone, it is only a label."
          maxLength={100}
          {...fieldOf("name")}
        />
        <TextArea
          label="Real addresses"
          placeholder="jane@example.com"
          hint="One a line, private ones too. This name from any other address is a threat."
          {...LIST_FIELD}
          {...fieldOf("addresses")}
        />
        <TextArea
          label="Domains"
          placeholder="example.com"
          hint="Yours or a supplier's, one a line, with every ending in use. Mail from a near-copy is a threat."
          {...LIST_FIELD}
          {...fieldOf("domains")}
        />
        {save.isError && <ErrorState title="It could not be saved" error={save.error} />}
      </Form>
    </Dialog>
  );
}
