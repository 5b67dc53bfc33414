import {
  ArchiveRestore,
  Flag,
  type LucideIcon,
  MessageCircleQuestion,
  ShieldBan,
  ShieldCheck,
  Trash2,
  TriangleAlert,
  Undo2,
} from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { ActionKind, ActionState, Actor, LoggedAction } from "../../../src/contracts/actions";
import { Badge } from "../../components/badge";
import { Button } from "../../components/button";
import { IconTile } from "../../components/icon-tile";
import { ListRow } from "../../components/list";
import { TimeAgo } from "../../components/time-ago";
import type { Tone } from "../../components/tone";
import { useUndoRequest } from "../../components/use-undo";
import { countOf, formatNumber } from "../../lib/format";

const KINDS: Record<ActionKind, { asked: string; done: string; icon: LucideIcon; tone: Tone }> = {
  quarantine: { asked: "Quarantine requested", done: "Quarantined", icon: ShieldBan, tone: "warning" },
  restore: { asked: "Restore requested", done: "Restored", icon: ArchiveRestore, tone: "info" },
  safe: { asked: "Release requested", done: "Marked safe", icon: ShieldCheck, tone: "success" },
  delete: { asked: "Delete requested", done: "Deleted", icon: Trash2, tone: "danger" },
  return: { asked: "Asked about", done: "Put back after a question", icon: MessageCircleQuestion, tone: "info" },
  report: { asked: "Report requested", done: "Reported", icon: Flag, tone: "accent-2" },
  warn: { asked: "Warning requested", done: "Given a warning", icon: TriangleAlert, tone: "warning" },
};

const ACTORS: Record<Actor, string> = {
  user: "by you",
  policy: "by your policy",
  mail_client: "in your mail app",
  link: "by its owner, from a digest",
};

const STATE_WORDS: Record<ActionState, string> = {
  pending: "waiting",
  done: "done",
  failed: "failed",
  undoing: "waiting to be undone",
  undone: "undone",
};

const BADGES: Partial<Record<ActionState, ReactNode>> = {
  pending: <Badge tone="warning">Waiting for Mailbox</Badge>,
  undoing: <Badge tone="warning">Undo Waiting for Mailbox</Badge>,
  failed: <Badge tone="danger">Failed</Badge>,
  undone: <Badge>Undone</Badge>,
};

/** "3 failed · 2 undone", for a bulk action whose messages did not all fare alike. */
function exceptionsOf({ batch, state }: LoggedAction): string {
  const counts = Object.entries(batch?.states ?? {}).filter(([each]) => each !== state);
  return counts.map(([each, count]) => `${formatNumber(count)} ${STATE_WORDS[each as ActionState]}`).join(" · ");
}

export function ActionRow({ action }: { action: LoggedAction }): ReactNode {
  const { batch, batchId } = action;
  const { icon, tone } = KINDS[action.kind];
  const subject = batch ? countOf(batch.messageCount, "message") : action.emailSubject || "(no subject)";
  const href = batch ? `/actions?batchId=${batchId}` : action.threatId !== null && `/threats/${action.threatId}`;
  const hasHappened = action.state !== "pending" && action.state !== "failed";
  const undo = useUndoRequest();

  const detail = (
    <>
      <p>
        {batch ? "In " : action.senderEmail && `From ${action.senderEmail} to `}
        {batch && batch.accountCount > 1 ? `${batch.accountCount} mailboxes` : action.accountEmail}
      </p>
      <p>
        <span className="text-ink">
          {(batch?.kinds ?? [action.kind]).map((kind) => KINDS[kind][hasHappened ? "done" : "asked"]).join(", ")}{" "}
          {ACTORS[action.actor]}
        </span>{" "}
        <TimeAgo moment={action.createdAt} />
        {!batch && action.moves.map(({ from, to }) => ` · ${from} → ${to}`).join("")}
      </p>
      {exceptionsOf(action) && <p className="text-warning">{exceptionsOf(action)}</p>}
      {action.note && <p className={action.state === "failed" ? "text-danger" : undefined}>{action.note}</p>}
    </>
  );
  return (
    <ListRow
      leading={
        <span className="max-sm:hidden">
          <IconTile icon={icon} tone={action.state === "done" ? tone : "neutral"} />
        </span>
      }
      title={
        href ? (
          <Link href={href} className={batch ? "text-accent underline" : "hover:underline"}>
            {subject}
          </Link>
        ) : (
          subject
        )
      }
      detail={detail}
    >
      {BADGES[action.state]}
      {action.canUndo && (
        <Button
          size="sm"
          icon={Undo2}
          aria-label={`Undo: ${subject}`}
          busy={undo.isPending}
          onClick={() => undo.mutate(batch && batchId ? { batchId } : { actionIds: [action.id] })}
        >
          Undo
        </Button>
      )}
    </ListRow>
  );
}
