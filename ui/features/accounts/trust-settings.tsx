import { type ReactNode, useState } from "react";
import type { EmailAccount } from "../../../src/contracts/accounts";
import { Form, TextArea } from "../../components/field";
import { Switch } from "../../components/toggle";
import { useSaveAccount } from "./queries";
import { SaveRow } from "./save-row";

export function TrustSettings({ account, advice }: { account: EmailAccount; advice: ReactNode }): ReactNode {
  const save = useSaveAccount(account);
  const [isAutomatic, setAutomatic] = useState(!account.hasCustomAuthservIds);
  const [text, setText] = useState(account.authservIds.join("\n"));
  const trusted = account.authservIds.join(", ") || "none, so a pass earns a sender no trust";
  return (
    <Form onSubmit={() => save.mutate({ authservIds: isAutomatic ? null : text.split(/[\s,;]+/).filter(Boolean) })}>
      <p className="text-muted text-sm">
        Your mail server notes on each message whether the sender passed SPF, DKIM and DMARC. A forger can add such a
        note too, so only those signed with a name that you trust are believed.
      </p>
      {advice}
      <Switch
        label="Work out the trusted names automatically"
        hint={`Trusted now: ${trusted}.`}
        checked={isAutomatic}
        onChange={setAutomatic}
      />
      {!isAutomatic && (
        <TextArea
          label="Trusted authserv-ids"
          name="authservIds"
          hint="One a line: the first word of an Authentication-Results header, such as mx.google.com. If another mailbox forwards to this one, add its name too."
          spellCheck={false}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      )}
      <SaveRow save={save} />
    </Form>
  );
}
