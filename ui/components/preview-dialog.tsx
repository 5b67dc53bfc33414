import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { MessagePreview } from "../../src/contracts/threats";
import { styleNonce } from "../lib/address";
import { api } from "../lib/api";
import { unwrap } from "../lib/api-error";
import { themeColour } from "../lib/theme";
import { Dialog } from "./dialog";
import { Notice } from "./notice";
import { QueryView } from "./states";
import { Tabs } from "./tabs";

const PANE = "h-[min(28rem,55dvh)] w-full rounded-control border bg-ground";

/** The server has already stripped the mail. The frame's own policy is a second wall: nothing in it may load. */
function framed(html: string): string {
  const nonce = styleNonce();
  const style = `
    body { margin: 16px; font: 14px/1.55 system-ui, sans-serif; overflow-wrap: anywhere }
    html { color: ${themeColour("ink")}; background: ${themeColour("ground")} }
    pre { white-space: pre-wrap } table { max-width: 100% }
    mark, code { color: ${themeColour("warning")}; background: none; font: 12px ui-monospace, monospace }`;
  return `<!doctype html><html lang="en"><title>Message</title>
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'nonce-${nonce}'; form-action 'none'">
    <style nonce="${nonce}">${style}</style><body>${html}`;
}

function TextPane({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <textarea readOnly aria-label={label} value={text} className={`${PANE} figure resize-none p-3 text-xs leading-5`} />
  );
}

function Preview({ preview: { html, text, headers, isTruncated } }: { preview: MessagePreview }): ReactNode {
  const tabs = [
    html && {
      value: "html",
      label: "Message",
      content: <iframe title="Message" sandbox="" srcDoc={framed(html)} className={PANE} />,
    },
    text && { value: "text", label: "Plain Text", content: <TextPane label="Plain text" text={text} /> },
    {
      value: "headers",
      label: "Headers",
      content: <TextPane label="Headers" text={headers.map(({ name, value }) => `${name}: ${value}`).join("\n")} />,
    },
  ];
  return (
    <>
      {isTruncated && <Notice>This message is long, so only its beginning is shown.</Notice>}
      <Tabs label="Parts of the message" tabs={tabs.flatMap((tab) => tab || [])} />
    </>
  );
}

interface PreviewDialogProps {
  messageId: number;
  subject: string;
  onClose: () => void;
}

export function PreviewDialog({ messageId, subject, onClose }: PreviewDialogProps): ReactNode {
  const preview = useQuery({
    queryKey: ["messages", messageId, "preview"],
    queryFn: () => unwrap(api.messages({ id: messageId }).preview.get()),
    // Fetched from the mailbox when asked for, and kept nowhere afterwards.
    staleTime: "static",
    gcTime: 0,
  });
  return (
    <Dialog
      size="lg"
      title="Safe Preview"
      description="Nothing here can run or load. Links are inert, and show where they really lead."
      onClose={onClose}
    >
      <p className="wrap-anywhere line-clamp-2 font-semibold">{subject}</p>
      <QueryView query={preview} loadingLabel="Fetching the message..." errorTitle="The message could not be fetched">
        {(data) => <Preview preview={data} />}
      </QueryView>
    </Dialog>
  );
}
