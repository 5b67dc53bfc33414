import { Eraser, Flag, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import type { Lesson, LessonSource } from "../../../src/contracts/learning";
import { Button } from "../../components/button";
import { IconTile } from "../../components/icon-tile";
import { ListRow } from "../../components/list";
import { TimeAgo } from "../../components/time-ago";
import { useAction } from "../../components/use-action";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";

const SOURCES: Record<LessonSource, string> = {
  marked_safe: "Marked as safe",
  released: "Released in your mail app, for that mailbox only,",
  reported: "Reported",
  junked: "Moved to Junk",
  uploaded: "Reported by upload",
  folder: "Learnt from a folder",
  told_spam: "Reported by your mail server, for that mailbox only,",
  told_ham: "Marked as safe by your mail server, for that mailbox only,",
};

const SHOWN_DOMAINS = 3;

export function LessonRow({ lesson }: { lesson: Lesson }): ReactNode {
  const isSafe = lesson.verdict === "safe";
  const subject = lesson.emailSubject || "(no subject)";
  const forget = useAction({
    run: () => unwrap(api.lessons({ id: lesson.id }).delete()),
    success: ({ message }) => ({ title: "Forgotten", description: message }),
    failure: "This could not be forgotten",
  });
  const detail = (
    <>
      <p>
        From {lesson.senderEmail || "no sender"}
        {!lesson.isAuthenticated && " (not authenticated)"}
        {lesson.linkDomains.length > 0 && `, with links to ${lesson.linkDomains.slice(0, SHOWN_DOMAINS).join(", ")}`}
        {lesson.linkDomains.length > SHOWN_DOMAINS && " and more"}
      </p>
      <p>
        <span className="text-ink">{SOURCES[lesson.source]}</span> <TimeAgo moment={lesson.createdAt} />
      </p>
    </>
  );
  return (
    <ListRow
      leading={<IconTile icon={isSafe ? ShieldCheck : Flag} tone={isSafe ? "success" : "accent-2"} />}
      title={subject}
      detail={detail}
    >
      <Button
        size="sm"
        icon={Eraser}
        aria-label={`Forget: ${subject}`}
        busy={forget.isPending}
        onClick={() => forget.mutate()}
      >
        Forget
      </Button>
    </ListRow>
  );
}
