import { useMutation } from "@tanstack/react-query";
import { FileUp } from "lucide-react";
import { type ReactNode, useId, useRef, useState } from "react";
import type { ImportedRules, RuleImport } from "../../../src/contracts/rules";
import { Button } from "../../components/button";
import { Dialog } from "../../components/dialog";
import { Form, Select, TextArea } from "../../components/field";
import { Notice } from "../../components/notice";
import { errorMessage, unwrap } from "../../lib/api-error";
import { countOf, formatNumber } from "../../lib/format";
import { rulesApi } from "./queries";
import { LevelField } from "./rule-dialog";

const KINDS = {
  block: { label: "Block these senders", action: "block", field: "sender" },
  links: { label: "Block links to these domains", action: "block", field: "link_domain" },
  allow: { label: "Allow these senders, if authenticated", action: "allow", field: "sender" },
} as const;
type Kind = keyof typeof KINDS;

const KIND_OPTIONS = (Object.keys(KINDS) as Kind[]).map((value) => ({ value, label: KINDS[value].label }));
const MOST_BYTES = 900_000;

function Outcome({ addedCount, existingCount, skippedCount, skipped }: ImportedRules): ReactNode {
  return (
    <div role="status" className="flex flex-col gap-3">
      <Notice tone={addedCount > 0 ? "success" : "info"} title={`${countOf(addedCount, "rule")} added`}>
        {existingCount > 0 && `${countOf(existingCount, "entry was", "entries were")} a rule already.`}
      </Notice>
      {skippedCount > 0 && (
        <Notice tone="warning" title={`${countOf(skippedCount, "entry was", "entries were")} left out`}>
          <ul className="wrap-anywhere flex flex-col gap-1">
            {[...new Set(skipped.map(({ line, reason }) => `Line ${line}: ${reason}`))].map((text) => (
              <li key={text}>{text}</li>
            ))}
            {skippedCount > skipped.length && <li>And {formatNumber(skippedCount - skipped.length)} more.</li>}
          </ul>
        </Notice>
      )}
    </div>
  );
}

export function ImportDialog({ isServerWide, onClose }: { isServerWide: boolean; onClose: () => void }): ReactNode {
  const formId = useId();
  const picker = useRef<HTMLInputElement>(null);
  const [kind, setKind] = useState<Kind>("block");
  const [level, setLevel] = useState<RuleImport["level"]>("low");
  const [text, setText] = useState("");
  const { action, field } = KINDS[kind];
  const submit = useMutation({
    mutationFn: () => unwrap(rulesApi(isServerWide).import.post({ action, field, level, text })),
  });
  const open = useMutation({
    mutationFn: async (file: File) => {
      if (file.size > MOST_BYTES) throw new Error(`${file.name} is over 900 KB. Import it in parts.`);
      return file.text();
    },
    onSuccess: setText,
  });
  const error = open.error ?? submit.error;
  const title = isServerWide ? "Import Server-Wide Rules" : "Import Rules";
  if (submit.data) {
    const footer = (
      <>
        {submit.data.skippedCount > 0 && <Button onClick={submit.reset}>Back to the List</Button>}
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      </>
    );
    return (
      <Dialog {...{ title, onClose, footer }}>
        <Outcome {...submit.data} />
      </Dialog>
    );
  }
  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" form={formId} variant="primary" busy={submit.isPending}>
        Import
      </Button>
    </>
  );
  return (
    <Dialog {...{ title, onClose, footer }}>
      <Form
        id={formId}
        onSubmit={() => {
          open.reset();
          submit.mutate();
        }}
      >
        <Select label="What to do" value={kind} options={KIND_OPTIONS} onChange={setKind} />
        <TextArea
          label="Addresses and domains"
          hint="One on each line. Whatever follows a # is a comment."
          error={error ? errorMessage(error) : undefined}
          placeholder={field === "sender" ? "name@example.com\nexample.net" : "example.net"}
          required
          rows={7}
          autoCapitalize="none"
          spellCheck={false}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <input
          ref={picker}
          type="file"
          hidden
          accept=".txt,.csv,text/plain"
          onChange={({ target }) => {
            if (target.files?.[0]) open.mutate(target.files[0]);
            target.value = "";
          }}
        />
        <Button size="sm" icon={FileUp} className="self-start" onClick={() => picker.current?.click()}>
          Open a File
        </Button>
        {action === "block" && <LevelField level={level} onChange={setLevel} />}
      </Form>
    </Dialog>
  );
}
