import { Pencil, RotateCw, Send, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Channel } from "../../../src/contracts/alerts";
import { Badge } from "../../components/badge";
import { Button, IconButton } from "../../components/button";
import { ConfirmDialog } from "../../components/dialog";
import { IconTile } from "../../components/icon-tile";
import { ListRow } from "../../components/list";
import { TimeAgo } from "../../components/time-ago";
import { Switch } from "../../components/toggle";
import type { Tone } from "../../components/tone";
import { useAction } from "../../components/use-action";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { countOf, formatTime } from "../../lib/format";
import { ChannelDialog } from "./channel-dialog";
import { KINDS, LEVELS } from "./kinds";
import { useMailboxes } from "./mailbox-choice";

function stateOf({ isEnabled, failure, lastSuccessAt }: Channel): { label: string; tone: Tone } {
  if (!isEnabled) return { label: "Off", tone: "neutral" };
  if (failure) return { label: "Failing", tone: "danger" };
  return lastSuccessAt ? { label: "Working", tone: "success" } : { label: "Untested", tone: "info" };
}

function ChannelDetail({ channel }: { channel: Channel }): ReactNode {
  const { kind, threatLevel, sendsProblems, sendsDigest, lastSuccessAt, failure, waitingAlerts, nextAttemptAt } =
    channel;
  const chosen = useMailboxes().filter(({ id }) => channel.accountIds?.includes(id));
  const sends = [
    KINDS[kind].label,
    LEVELS[threatLevel ?? "off"],
    sendsProblems && "Problems",
    sendsDigest && "Daily digest",
    channel.sendsReport && "Monthly report",
  ];
  return (
    <>
      <p>{sends.filter(Boolean).join(" · ")}</p>
      {chosen.length > 0 && <p>Only for {chosen.map(({ email }) => email).join(", ")}</p>}
      {channel.accountIds?.length === 0 && (
        <p className="text-warning">Its mailboxes have been removed, so it gets no alerts. Edit it to choose others.</p>
      )}
      {lastSuccessAt && (
        <p>
          Last delivered <TimeAgo moment={lastSuccessAt} />
        </p>
      )}
      {failure && (
        <p className="text-danger">
          Failed <TimeAgo moment={failure.at} />: {failure.reason}
        </p>
      )}
      {waitingAlerts > 0 && (
        <p>
          {countOf(waitingAlerts, "alert")} waiting
          {nextAttemptAt ? `. Next try at ${formatTime(nextAttemptAt)}.` : " until you switch this channel on."}
        </p>
      )}
    </>
  );
}

export function ChannelRow({ channel }: { channel: Channel }): ReactNode {
  const [dialog, setDialog] = useState<"edit" | "delete">();
  const close = (): void => setDialog(undefined);
  const endpoint = api.alerts.channels({ id: channel.id });
  const test = useAction({
    run: () => unwrap(endpoint.test.post()),
    success: ({ message }) => ({ title: "Test Sent", description: message }),
    failure: "The test was not delivered",
  });
  const retry = useAction({
    run: () => unwrap(endpoint.retry.post()),
    success: ({ message }) => ({ title: "Retrying", description: message }),
    failure: "Failed to retry",
  });
  const toggle = useAction({
    run: (isEnabled: boolean) => unwrap(endpoint.patch({ isEnabled })),
    failure: "Failed to change the channel",
  });
  const remove = useAction({
    run: () => unwrap(endpoint.delete()),
    success: ({ message }) => ({ title: "Channel Deleted", description: message }),
    failure: "Failed to delete the channel",
    onSuccess: close,
  });
  const { label, tone } = stateOf(channel);
  const title = (
    <span className="flex flex-wrap items-center gap-x-2 gap-y-1">
      {channel.name}
      <Badge tone={tone} dot>
        {label}
      </Badge>
    </span>
  );
  return (
    <ListRow
      leading={<IconTile icon={KINDS[channel.kind].icon} />}
      title={title}
      detail={<ChannelDetail channel={channel} />}
    >
      <Switch hideLabel label={`Send alerts to ${channel.name}`} checked={channel.isEnabled} onChange={toggle.mutate} />
      {channel.failure && channel.nextAttemptAt && (
        <Button size="sm" icon={RotateCw} busy={retry.isPending} onClick={() => retry.mutate()}>
          Retry Now
        </Button>
      )}
      <Button size="sm" icon={Send} busy={test.isPending} onClick={() => test.mutate()}>
        Send Test
      </Button>
      <div className="flex gap-2">
        <IconButton size="sm" icon={Pencil} label={`Edit ${channel.name}`} onClick={() => setDialog("edit")} />
        <IconButton size="sm" icon={Trash2} label={`Delete ${channel.name}`} onClick={() => setDialog("delete")} />
      </div>
      {dialog === "edit" && <ChannelDialog channel={channel} onClose={close} />}
      {dialog === "delete" && (
        <ConfirmDialog
          destructive
          title="Delete This Channel?"
          description="Its address, its token and any alerts that wait for it are removed."
          confirmLabel="Delete Channel"
          busy={remove.isPending}
          onConfirm={() => remove.mutate()}
          onClose={close}
        />
      )}
    </ListRow>
  );
}
