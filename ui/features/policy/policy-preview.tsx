import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { PolicyPreview as Preview } from "../../../src/contracts/policy";
import type { ThreatLevel } from "../../../src/contracts/verdict";
import { Badge, SeverityBadge } from "../../components/badge";
import { Button } from "../../components/button";
import { List, ListRow } from "../../components/list";
import { Notice } from "../../components/notice";
import { QueryView } from "../../components/states";
import { countOf, formatDate, formatNumber } from "../../lib/format";
import { STEPS, type Step } from "./levels";
import { previewQuery } from "./queries";

interface PolicyPreviewProps {
  accountId: number;
  step: Step;
  level: ThreatLevel;
  isSaving: boolean;
  onConfirm: () => void;
}

/** The figures of one mailbox, or of several together. */
export function PreviewNotice({ step, previews }: { step: Step; previews: Preview[] }): ReactNode {
  const sum = (field: "scannedEmails" | "wouldMove" | "markedSafe"): number =>
    previews.reduce((total, preview) => total + preview[field], 0);
  const [days, markedSafe] = [previews[0]?.days, sum("markedSafe")];
  const share = `${formatNumber(sum("wouldMove"))} of ${countOf(sum("scannedEmails"), "message")}`;
  const isMove = step === "quarantineLevel";
  return (
    <Notice tone={markedSafe > 0 ? "warning" : "info"}>
      {sum("scannedEmails") === 0
        ? `No mail from the last ${days} days has been scanned, so there is nothing to try this level on.`
        : `In the last ${days} days ${isMove ? `this would have moved ${share}` : `${share} reached this level`}.`}
      {markedSafe > 0 && ` You marked ${formatNumber(markedSafe)} of them as safe.`} Mail that is already here{" "}
      {isMove ? "stays where it is" : "gets no warning"}.
    </Notice>
  );
}

/** What a level would have reached. The button that switches it on appears only once that is on screen. */
export function PolicyPreview({ accountId, step, level, isSaving, onConfirm }: PolicyPreviewProps): ReactNode {
  const preview = useQuery(previewQuery(accountId, level));
  return (
    <QueryView query={preview} loadingLabel="Looking through recent mail...">
      {(loaded) => {
        const { wouldMove, examples } = loaded;
        return (
          <>
            <PreviewNotice step={step} previews={[loaded]} />
            {examples.length > 0 && (
              <List label="Messages of this level">
                {examples.map((example) => (
                  <ListRow
                    key={example.threatId}
                    title={example.emailSubject || "(no subject)"}
                    detail={`${example.senderEmail} · ${formatDate(example.receivedAt)}`}
                  >
                    {example.isMarkedSafe && <Badge tone="success">Marked Safe</Badge>}
                    <SeverityBadge level={example.threatLevel} />
                  </ListRow>
                ))}
              </List>
            )}
            {wouldMove > examples.length && (
              <p className="text-muted text-sm">And {formatNumber(wouldMove - examples.length)} more.</p>
            )}
            <Button variant="primary" className="self-start" busy={isSaving} onClick={onConfirm}>
              {STEPS[step].turnOn}
            </Button>
          </>
        );
      }}
    </QueryView>
  );
}
