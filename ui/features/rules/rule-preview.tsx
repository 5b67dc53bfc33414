import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import type { RulePreview as Preview, RuleDraft } from "../../../src/contracts/rules";
import { SeverityBadge } from "../../components/badge";
import { List, ListRow } from "../../components/list";
import { Notice } from "../../components/notice";
import { errorMessage, unwrap } from "../../lib/api-error";
import { countOf, formatDate, formatNumber } from "../../lib/format";
import { rulesApi } from "./queries";

const TYPING_PAUSE_MS = 350;

function summaryOf({ searchedCount, matchCount, threatCount, unauthenticatedCount }: Preview): string {
  if (searchedCount === 0) return "There is no scanned mail to try it on yet.";
  const listed = `${countOf(threatCount, "of them is a threat", "of them are threats")} now.`;
  const passedOver = `It passes over ${countOf(unauthenticatedCount, "message")} without authentication.`;
  return [
    `It matches ${formatNumber(matchCount)} of your newest ${countOf(searchedCount, "message")}.`,
    matchCount > 0 ? listed : "",
    unauthenticatedCount > 0 ? passedOver : "",
  ].join(" ");
}

export function RulePreview({ draft, isServerWide }: { draft: RuleDraft; isServerWide: boolean }): ReactNode {
  const [settled, setSettled] = useState(draft);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(draft), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  const isTyped = settled.value.trim() !== "";
  const { data, error } = useQuery({
    queryKey: ["rules", "preview", isServerWide, settled],
    queryFn: () => unwrap(rulesApi(isServerWide).preview.post(settled)),
    enabled: isTyped,
    placeholderData: keepPreviousData,
  });
  const preview = isTyped && !error ? data : undefined;
  const standIn = error ? errorMessage(error) : "The mail that the rule matches appears here as you type.";
  return (
    <>
      {preview?.warning && <Notice tone="warning">{preview.warning}</Notice>}
      <section className="flex flex-col gap-2 rounded-control bg-raised p-3 text-sm">
        <h3 className="eyebrow">Preview</h3>
        <p role="status" className={preview ? "not-last:mb-1" : "wrap-anywhere text-muted"}>
          {preview ? summaryOf(preview) : standIn}
        </p>
        {preview && preview.examples.length > 0 && (
          <List label="The newest matches">
            {preview.examples.map(({ id, emailSubject, senderEmail, receivedAt, threatLevel }) => (
              <ListRow
                key={id}
                title={emailSubject || "(no subject)"}
                detail={`${senderEmail} · ${formatDate(receivedAt)}`}
              >
                {threatLevel && <SeverityBadge level={threatLevel} />}
              </ListRow>
            ))}
          </List>
        )}
      </section>
    </>
  );
}
