import { Archive, Flag } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { MessageDetails, ReportedAs, SimilarMessage } from "../../../src/contracts/messages";
import { Button } from "../../components/button";
import { Dialog } from "../../components/dialog";
import { Disclosure } from "../../components/disclosure";
import { Notice } from "../../components/notice";
import { Segmented } from "../../components/segmented";
import { QueryView } from "../../components/states";
import { Checkbox } from "../../components/toggle";
import { useMessageAction } from "../../components/use-message-action";
import { countOf, formatDate } from "../../lib/format";
import { MOST_SIMILAR, sharedWith, useMessage, useSimilarMessages } from "../../lib/messages";
import { useSendingNotice } from "./sending-notice";

const KINDS = [
  { value: "phishing", label: "Phishing" },
  { value: "spam", label: "Spam" },
] as const;

const EFFECTS: Record<ReportedAs, string> = {
  phishing: "It tries to steal money or a password. It is listed as high risk.",
  spam: "It is only unwanted. It is listed as low risk, unless something worse was found.",
};

/** More than this would push the rest of the dialog out of sight. */
const MOST_UNFOLDED = 6;
const MOST_OTHERS = 20;

interface ReportDialogProps {
  messageId: number;
  suggested?: ReportedAs;
  onClose: () => void;
}

export function ReportDialog({ messageId, suggested = "phishing", onClose }: ReportDialogProps): ReactNode {
  const [reportAs, setReportAs] = useState(suggested);
  /** Only what the user changed, by message id or by site. */
  const [ticks, setTicks] = useState<Record<number | string, boolean>>({});
  const tick = (key: number | string, isTicked: boolean): void => setTicks({ ...ticks, [key]: isTicked });
  const message = useMessage(messageId);
  const similar = useSimilarMessages(messageId, MOST_SIMILAR);
  const notice = useSendingNotice();
  const act = useMessageAction(onClose);

  const loose = similar.data?.filter(({ canQuarantine }) => canQuarantine) ?? [];
  const isChosen = ({ id, isCopy }: SimilarMessage): boolean => ticks[id] ?? isCopy;
  const messageIds = [messageId, ...loose.filter(isChosen).map(({ id }) => id)];
  const sites = message.data?.unusualLinkSites ?? [];
  // Among several sites, some may be an honest firm's that the message only imitates.
  const isBlocked = (site: string): boolean => ticks[site] ?? (reportAs === "phishing" && sites.length === 1);

  const button = (action: "report" | "quarantine", label: string): ReactNode => (
    <Button
      variant={action === "quarantine" ? "primary" : "secondary"}
      icon={action === "quarantine" ? Archive : Flag}
      disabled={!message.data || similar.isPending || act.isPending}
      busy={act.isPending && act.variables.action === action}
      onClick={() => act.mutate({ action, messageIds, reportAs, blockLinkSites: sites.filter(isBlocked) })}
    >
      {label}
    </Button>
  );
  const footer = (
    <>
      {button("report", "Report Only")}
      {(message.data?.canQuarantine || messageIds.length > 1) &&
        button("quarantine", messageIds.length > 1 ? `Quarantine All ${messageIds.length}` : "Quarantine")}
    </>
  );
  const choices = (some: SimilarMessage[]): ReactNode =>
    some.map((one) => (
      <Checkbox
        key={one.id}
        className="wrap-anywhere"
        label={one.accountEmail}
        hint={<CopyHint copy={one} />}
        checked={isChosen(one)}
        onChange={(isTicked) => tick(one.id, isTicked)}
      />
    ));

  return (
    <Dialog
      title="Report Message"
      description="Later mail like it will be judged more strictly. You can undo this."
      onClose={onClose}
      footer={footer}
    >
      <QueryView query={message} errorTitle="The message could not be loaded">
        {(data) => <Heading message={data} />}
      </QueryView>
      <div className="flex flex-col gap-1.5">
        <Segmented label="What is it?" options={KINDS} value={reportAs} onChange={setReportAs} />
        <p className="text-muted text-xs">{EFFECTS[reportAs]}</p>
      </div>
      <QueryView query={similar} loadingLabel="Looking for copies..." errorTitle="Its copies could not be looked for">
        {(all) => <Copies similar={loose} isCut={all.length === MOST_SIMILAR && all.every(isCopy)} choices={choices} />}
      </QueryView>
      {sites.map((site) => (
        <Checkbox
          key={site}
          className="wrap-anywhere"
          label={`Block links to ${site}`}
          hint="Mail that links there is listed as a threat, in all of your mailboxes."
          checked={isBlocked(site)}
          onChange={(isTicked) => tick(site, isTicked)}
        />
      ))}
      {notice && <Notice>{notice}</Notice>}
    </Dialog>
  );
}

const isCopy = (message: SimilarMessage): boolean => message.isCopy;

function Heading({ message: { subject, senderEmail, accountEmail } }: { message: MessageDetails }): ReactNode {
  return (
    <div className="wrap-anywhere rounded-control bg-raised p-3 text-sm">
      <p className="line-clamp-2 font-semibold">
        <bdi>{subject || "(no subject)"}</bdi>
      </p>
      <p className="text-muted text-xs">
        From <bdi>{senderEmail || "(no sender)"}</bdi>, in {accountEmail}
      </p>
    </div>
  );
}

function CopyHint({ copy }: { copy: SimilarMessage }): ReactNode {
  return (
    <>
      <bdi className="line-clamp-1 text-ink">{copy.subject || "(no subject)"}</bdi>
      <bdi>{copy.senderEmail}</bdi> · {formatDate(copy.receivedAt)} · {sharedWith(copy)}
    </>
  );
}

interface CopiesProps {
  similar: SimilarMessage[];
  isCut: boolean;
  choices: (some: SimilarMessage[]) => ReactNode;
}

function Copies({ similar, isCut, choices }: CopiesProps): ReactNode {
  const copies = similar.filter(isCopy);
  const others = similar.filter((one) => !one.isCopy).slice(0, MOST_OTHERS);
  const mailboxes = new Set(copies.map(({ accountId }) => accountId)).size;
  const title = `${countOf(copies.length, "more copy", "more copies")}, in ${countOf(mailboxes, "mailbox", "mailboxes")}`;
  return (
    <>
      {copies.length === 0 ? (
        <p className="text-muted text-sm">No other copy was found in your scanned mail.</p>
      ) : (
        <Disclosure title={title} defaultOpen={copies.length <= MOST_UNFOLDED}>
          {choices(copies)}
        </Disclosure>
      )}
      {isCut && (
        <Notice tone="warning">There may be more copies than one action takes. Search for the rest afterwards.</Notice>
      )}
      {others.length > 0 && (
        <Disclosure title="Similar mail that may be genuine, and is left alone">{choices(others)}</Disclosure>
      )}
    </>
  );
}
