import { useQuery } from "@tanstack/react-query";
import { MailQuestion } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { ReleaseRequest } from "../../../src/contracts/digests";
import { SeverityBadge } from "../../components/badge";
import { Button } from "../../components/button";
import { Card } from "../../components/card";
import { List, ListRow } from "../../components/list";
import { TimeAgo } from "../../components/time-ago";
import { useAction } from "../../components/use-action";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";

type Answer = "approve" | "refuse";

function RequestRow({ request }: { request: ReleaseRequest }): ReactNode {
  const { threatId, ownerName, accountEmail } = request;
  const subject = request.emailSubject || "(no subject)";
  const answer = useAction({
    run: (word: Answer) => unwrap(api.threats({ id: threatId })[`${word}-release`].post()),
    success: ({ message }, word) => ({ title: word === "approve" ? "Approved" : "Refused", description: message }),
    failure: "The request was not answered",
  });
  const button = (word: Answer, label: string): ReactNode => (
    <Button
      size="sm"
      aria-label={`${label}: ${subject}`}
      busy={answer.isPending && answer.variables === word}
      disabled={answer.isPending}
      onClick={() => answer.mutate(word)}
    >
      {label}
    </Button>
  );
  return (
    <ListRow
      title={
        <Link href={`/threats/${threatId}`} className="text-accent underline">
          {subject}
        </Link>
      }
      detail={
        <>
          <p className="text-ink">
            {ownerName ? `${ownerName} (${accountEmail})` : accountEmail} asked for it{" "}
            <TimeAgo moment={request.requestedAt} />
          </p>
          <p>
            From {request.senderEmail || "an unknown sender"}. {request.description}
          </p>
        </>
      }
    >
      <SeverityBadge level={request.threatLevel} />
      {button("refuse", "Refuse")}
      {button("approve", "Approve")}
    </ListRow>
  );
}

/** Shown only while someone is waiting. */
export function ReleaseRequests(): ReactNode {
  const { data: requests = [] } = useQuery({
    queryKey: ["release-requests"],
    queryFn: () => unwrap(api["release-requests"].get()),
  });
  if (requests.length === 0) return null;
  return (
    <Card
      title="Release Requests"
      icon={MailQuestion}
      description="Too risky to release by a link. Approving returns the message and marks it as safe."
    >
      <List label="Release requests">
        {requests.map((request) => (
          <RequestRow key={request.threatId} request={request} />
        ))}
      </List>
    </Card>
  );
}
