import { FolderSearch, Forward } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Question, QuestionBasis, QuestionOutcome } from "../../../src/contracts/questions";
import { Badge, SeverityBadge } from "../../components/badge";
import { ButtonLink } from "../../components/button";
import { IconTile } from "../../components/icon-tile";
import { ListRow } from "../../components/list";
import { TimeAgo } from "../../components/time-ago";

const OUTCOMES: Record<Exclude<QuestionOutcome, "threat">, ReactNode> = {
  nothing_found: <Badge>Nothing Found</Badge>,
  unread: <Badge tone="warning">Not Fully Read</Badge>,
  own_note: <Badge>Inboxmoat's Note</Badge>,
  nothing_forwarded: <Badge>Nothing Forwarded</Badge>,
};

const BASES: Record<QuestionBasis, string> = {
  original: "judged by the original",
  attached: "judged by the attached copy",
  inline: "judged by the forwarded text",
  text: "judged by its own text",
};

/** Another user's message cannot be opened, but its sender can be looked for in the user's own mail. */
function copiesOf({ messageId, forwardId, senderEmail, outcome, state }: Question): string | undefined {
  if (messageId !== null) return `/messages/${messageId}`;
  if (state === "unanswered" && forwardId !== null) return `/messages/${forwardId}`;
  return senderEmail && outcome !== "own_note" ? `/messages?${new URLSearchParams({ q: senderEmail })}` : undefined;
}

export function QuestionRow({ question }: { question: Question }): ReactNode {
  const { way, state, outcome, threatLevel, basis, reason, senderEmail, forwardId } = question;
  const subject = question.subject || "(no subject)";
  const copies = copiesOf(question);
  const detail = (
    <>
      {senderEmail && <p>From {senderEmail}</p>}
      <p>
        {question.refusal === "unproven" ? "In the name of " : "Asked by "}
        <span className="text-ink">{question.askerEmail || "an unknown sender"}</span>{" "}
        {way === "folder" ? "in the check folder" : `at ${question.accountEmail}`} <TimeAgo moment={question.askedAt} />
        {way === "forward" && basis && ` · ${BASES[basis]}`}
      </p>
      {reason && <p className={state === "waiting" ? undefined : "text-warning"}>{reason}</p>}
    </>
  );
  const opensAs = forwardId ?? question.messageId;
  return (
    <ListRow
      leading={
        <span className="max-sm:hidden">
          <IconTile icon={way === "folder" ? FolderSearch : Forward} tone={state === "answered" ? "info" : "neutral"} />
        </span>
      }
      title={
        opensAs === null ? (
          subject
        ) : (
          <Link href={`/messages/${opensAs}`} className="hover:underline">
            {subject}
          </Link>
        )
      }
      detail={detail}
    >
      {threatLevel ? <SeverityBadge level={threatLevel} /> : outcome && outcome !== "threat" && OUTCOMES[outcome]}
      {state === "waiting" && <Badge tone="info">Waiting</Badge>}
      {state === "unanswered" && <Badge tone="warning">Not Answered</Badge>}
      {copies && (
        <ButtonLink size="sm" href={copies} aria-label={`Other Copies: ${subject}`}>
          Other Copies
        </ButtonLink>
      )}
    </ListRow>
  );
}
