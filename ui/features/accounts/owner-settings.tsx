import { type ReactNode, useState } from "react";
import type { EmailAccount } from "../../../src/contracts/accounts";
import { LANGUAGE_NAMES, type Language } from "../../../src/contracts/languages";
import { Form, Select, TextField } from "../../components/field";
import { useSaveAccount } from "./queries";
import { SaveRow } from "./save-row";

const LANGUAGES = Object.entries(LANGUAGE_NAMES).map(([value, label]) => ({ value: value as Language, label }));

export function OwnerSettings({ account }: { account: EmailAccount }): ReactNode {
  const save = useSaveAccount(account);
  const [ownerName, setOwnerName] = useState(account.ownerName ?? "");
  const [language, setLanguage] = useState(account.language);
  const isFixed = (field: string): boolean => account.declaredFields.includes(field);
  return (
    <Form onSubmit={() => save.mutate({ ownerName, language })}>
      <TextField
        label="Owner's name"
        name="ownerName"
        hint="The person who reads this mailbox. Notes that are placed in it greet them by this name."
        maxLength={100}
        autoComplete="off"
        disabled={isFixed("ownerName")}
        value={ownerName}
        onChange={(event) => setOwnerName(event.target.value)}
      />
      <Select
        label="Language"
        hint="Warnings, digests and answers are written in it."
        disabled={isFixed("language")}
        value={language}
        options={LANGUAGES}
        onChange={setLanguage}
      />
      {!(isFixed("ownerName") && isFixed("language")) && <SaveRow save={save} />}
    </Form>
  );
}
