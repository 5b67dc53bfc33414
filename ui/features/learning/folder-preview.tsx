import { type ReactNode, useState } from "react";
import type { FolderPreview } from "../../../src/contracts/learning";
import { Button } from "../../components/button";
import { Notice } from "../../components/notice";
import { ProgressBar } from "../../components/progress-bar";
import { StatTile } from "../../components/stat-tile";
import { Checkbox } from "../../components/toggle";
import { useAction } from "../../components/use-action";
import { useUndo } from "../../components/use-undo";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { countOf, formatNumber } from "../../lib/format";

function whatWasRead({
  path,
  readCount,
  totalCount,
  folderCount,
  learntCount,
  unreadableCount,
}: FolderPreview): string {
  return [
    totalCount < folderCount
      ? `Read the newest ${formatNumber(readCount)} of ${countOf(folderCount, "message")} in ${path}.`
      : `Read ${countOf(readCount, "message")} in ${path}.`,
    learntCount > 0 && `Already learnt: ${formatNumber(learntCount)}.`,
    unreadableCount > 0 && `Unreadable: ${formatNumber(unreadableCount)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function FolderPreviewView({ preview, onLearnt }: { preview: FolderPreview; onLearnt: () => void }): ReactNode {
  const { path, status, senders, senderCount, readCount, totalCount } = preview;
  const [excepted, setExcepted] = useState<string[]>([]);
  const undoFor = useUndo();
  const discard = useAction({
    run: () => unwrap(api.learning.folder.preview.delete()),
    failure: "The preview could not be closed",
  });
  const learn = useAction({
    run: () => unwrap(api.learning.folder.post({ exceptSenders: excepted })),
    success: ({ message, actionId }) => ({ title: "Folder Learnt", description: message, action: undoFor([actionId]) }),
    failure: "The folder could not be learnt",
    onSuccess: onLearnt,
  });
  const lessonCount = senders.reduce(
    (left, one) => left - (excepted.includes(one.senderEmail) ? one.count : 0),
    preview.lessonCount,
  );

  return (
    <div className="flex flex-col gap-4 text-sm">
      {status === "failed" && (
        <Notice tone="danger" title={`${path} could not be read`} className="wrap-anywhere">
          {preview.error}
        </Notice>
      )}
      {status === "reading" && (
        <>
          <p className="wrap-anywhere">
            Reading {path}: {formatNumber(readCount)} of {formatNumber(totalCount)}. You can leave this screen and come
            back.
          </p>
          <ProgressBar label="Messages read" value={(100 * readCount) / (totalCount || 1)} />
        </>
      )}
      {status === "ready" && (
        <>
          <p className="wrap-anywhere">{whatWasRead(preview)}</p>
          <div className="grid grid-cols-2 gap-3">
            <StatTile inset label="To learn" value={lessonCount} hint="Later mail like these is flagged" />
            <StatTile
              inset
              label="Left out"
              value={preview.trustedCount}
              hint="From senders you know or allow, and well-known services"
            />
          </div>
        </>
      )}
      {senders.length > 0 && (
        <fieldset className="min-w-0">
          <legend className="mb-2 text-muted">
            Untick any sender whose mail you want. Those that look honest come first.
            {senderCount > senders.length &&
              ` The other ${countOf(senderCount - senders.length, "sender")} will be learnt too.`}
          </legend>
          <div className="wrap-anywhere flex max-h-80 flex-col gap-3 overflow-y-auto rounded-control border p-3">
            {senders.map(({ senderEmail, emailSubject, count, looksHonest }) => (
              <Checkbox
                key={senderEmail}
                label={senderEmail || "No sender"}
                hint={[looksHonest && "Looks honest", countOf(count, "message"), emailSubject.slice(0, 120)]
                  .filter(Boolean)
                  .join(" · ")}
                checked={!excepted.includes(senderEmail)}
                onChange={(checked) =>
                  setExcepted(checked ? excepted.filter((one) => one !== senderEmail) : [...excepted, senderEmail])
                }
              />
            ))}
          </div>
        </fieldset>
      )}
      <div className="flex flex-wrap justify-end gap-2">
        <Button busy={discard.isPending} onClick={() => discard.mutate()}>
          {status === "reading" || lessonCount > 0 ? "Cancel" : "Close"}
        </Button>
        {status === "ready" && lessonCount > 0 && (
          <Button variant="primary" busy={learn.isPending} onClick={() => learn.mutate()}>
            Learn from {countOf(lessonCount, "Message")}
          </Button>
        )}
      </div>
    </div>
  );
}
