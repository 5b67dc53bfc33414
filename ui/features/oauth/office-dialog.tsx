import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Badge } from "../../components/badge";
import { Button } from "../../components/button";
import { Dialog } from "../../components/dialog";
import { Form, TextArea } from "../../components/field";
import { QueryView } from "../../components/states";
import { api } from "../../lib/api";
import { errorMessage, unwrap } from "../../lib/api-error";
import { OfficeSetup } from "./office-setup";
import { useOfficeSetup } from "./queries";

interface Outcome {
  email: string;
  isConnected: boolean;
  note: string;
}

async function connect(email: string): Promise<Outcome> {
  try {
    const { accountId, isReconnected } = await unwrap(api.admin.microsoft365.mailboxes.post({ email }));
    if (isReconnected) return { email, isConnected: true, note: "It was here already, and keeps its history." };
    const note = await unwrap(api.scans.post({ emailAccountId: accountId, scanType: "full" })).then(
      () => "Its first scan has begun.",
      (error: unknown) => `Its first scan did not start: ${errorMessage(error)}`,
    );
    return { email, isConnected: true, note };
  } catch (error) {
    return { email, isConnected: false, note: errorMessage(error) };
  }
}

export function OfficeDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog
      title="Connect Microsoft 365 Mailboxes"
      description="One app registration opens your organisation's mailboxes, with no sign-in for each."
      onClose={onClose}
    >
      <QueryView query={useOfficeSetup()}>
        {({ isConfigured, missingSettings }) =>
          isConfigured ? (
            <OfficeForm onClose={onClose} />
          ) : (
            <>
              <p className="text-sm">This server lacks {missingSettings.join(", ")}. Do this once:</p>
              <OfficeSetup />
            </>
          )
        }
      </QueryView>
    </Dialog>
  );
}

function OfficeForm({ onClose }: { onClose: () => void }): ReactNode {
  const [text, setText] = useState("");
  const [outcomes, setOutcomes] = useState<Outcome[]>([]);
  const emails = [...new Set(text.toLowerCase().split(/[\s,;]+/))].filter(Boolean);
  const connectAll = useMutation({
    // One after another, since Exchange refuses a client that signs in often.
    mutationFn: async () => {
      const done: Outcome[] = [];
      for (const email of emails) {
        done.push(await connect(email));
        setOutcomes([...done]);
      }
      setText(done.flatMap(({ email, isConnected }) => (isConnected ? [] : email)).join("\n"));
    },
  });
  return (
    <Form onSubmit={connectAll.mutate}>
      <TextArea
        label="Mailbox addresses"
        hint="One on each line. They become accounts of yours, so you see their threats and can read those messages."
        placeholder={"ann@firm.example\nbilling@firm.example"}
        rows={5}
        required
        autoFocus
        spellCheck={false}
        readOnly={connectAll.isPending}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      {outcomes.length > 0 && (
        <ul aria-label="Results" aria-live="polite" className="flex flex-col divide-y rounded-control border text-sm">
          {outcomes.map(({ email, isConnected, note }) => (
            <li key={email} className="flex flex-col gap-1 p-3">
              <div className="flex items-start justify-between gap-2">
                <span className="wrap-anywhere min-w-0 font-medium">{email}</span>
                <Badge tone={isConnected ? "success" : "danger"}>{isConnected ? "Connected" : "Not connected"}</Badge>
              </div>
              <p className="wrap-anywhere text-muted text-xs">{note}</p>
            </li>
          ))}
        </ul>
      )}
      <div className="flex justify-between gap-2">
        <Button variant="ghost" onClick={onClose}>
          {outcomes.length > 0 ? "Done" : "Cancel"}
        </Button>
        <Button type="submit" variant="primary" busy={connectAll.isPending} disabled={emails.length === 0}>
          Connect and Scan
        </Button>
      </div>
    </Form>
  );
}
