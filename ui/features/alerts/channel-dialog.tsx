import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useId, useState } from "react";
import type { Channel, ChannelDraft, ChannelKind } from "../../../src/contracts/alerts";
import { Button } from "../../components/button";
import { Dialog } from "../../components/dialog";
import { Form, Select, TextField } from "../../components/field";
import { Notice } from "../../components/notice";
import { Checkbox } from "../../components/toggle";
import { useAction } from "../../components/use-action";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { formatDateTime } from "../../lib/format";
import { KINDS, LEVELS } from "./kinds";
import { MailboxChoice } from "./mailbox-choice";

const BLANK: ChannelDraft = {
  accountIds: null,
  kind: "ntfy",
  name: "",
  address: "",
  token: "",
  isEnabled: true,
  threatLevel: "high",
  sendsProblems: true,
  sendsDigest: false,
  sendsReport: false,
  quotesMail: true,
};

const KIND_OPTIONS = Object.entries(KINDS).map(([value, { label }]) => ({ value: value as ChannelKind, label }));
const LEVEL_OPTIONS = Object.entries(LEVELS).map(([value, label]) => ({ value: value as keyof typeof LEVELS, label }));
const SECRET_FIELD = { autoComplete: "off", autoCapitalize: "none", spellCheck: false };

const startingToken = (kind: ChannelKind): string =>
  kind === "webhook" ? btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(24)))) : "";

/** Adds a channel, or edits the one given. */
export function ChannelDialog({ channel, onClose }: { channel?: Channel; onClose: () => void }): ReactNode {
  const formId = useId();
  const [draft, setDraft] = useState<ChannelDraft>({ ...BLANK, ...channel });
  const [asksTarget, setAsksTarget] = useState(!channel);
  const [wasSubmitted, setSubmitted] = useState(false);
  const change = (changes: Partial<ChannelDraft>): void => setDraft({ ...draft, ...changes });
  const { data: options } = useQuery({
    queryKey: ["alerts", "options"],
    queryFn: () => unwrap(api.alerts.options.get()),
  });
  const kind = KINDS[draft.kind];
  const save = useAction({
    run: () => {
      const { address, token, accountIds, threatLevel, sendsProblems, sendsDigest, sendsReport, quotesMail } = draft;
      const name = draft.name.trim() || kind.label;
      const choices = { name, accountIds, threatLevel, sendsProblems, sendsDigest, sendsReport, quotesMail };
      return channel
        ? unwrap(api.alerts.channels({ id: channel.id }).patch({ ...choices, ...(asksTarget && { address, token }) }))
        : unwrap(api.alerts.channels.post({ ...draft, ...choices }));
    },
    success: { title: "Channel Saved", description: asksTarget ? "Send a test to see that it works." : undefined },
    failure: "Failed to save the channel",
    onSuccess: onClose,
  });
  const obstacle = draft.kind === "email" && asksTarget ? options?.emailUnavailable : null;
  const nextDigest = options?.nextDigestAt ? ` Next: ${formatDateTime(options.nextDigestAt)}.` : "";
  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" form={formId} variant="primary" busy={save.isPending} disabled={Boolean(obstacle)}>
        Save Channel
      </Button>
    </>
  );
  const hasNoMailbox = draft.accountIds?.length === 0;
  const submit = (): void => (hasNoMailbox ? setSubmitted(true) : save.mutate());
  const replace = (): void => {
    change({ token: startingToken(draft.kind) });
    setAsksTarget(true);
  };
  return (
    <Dialog title={channel ? "Edit Channel" : "Add a Channel"} onClose={onClose} footer={footer}>
      <Form id={formId} onSubmit={submit}>
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-[11rem_minmax(0,1fr)]">
          <Select
            label="Service"
            value={draft.kind}
            options={KIND_OPTIONS}
            disabled={Boolean(channel)}
            onChange={(chosen) => change({ kind: chosen, token: startingToken(chosen) })}
          />
          <TextField
            label="Name"
            name="name"
            placeholder={kind.label}
            maxLength={60}
            value={draft.name}
            onChange={(event) => change({ name: event.target.value })}
          />
        </div>
        {obstacle && <Notice tone="warning">{obstacle}</Notice>}
        {!asksTarget && (
          <Notice
            action={
              <Button size="sm" onClick={replace}>
                Replace
              </Button>
            }
          >
            The address {kind.token ? "and token are" : "is"} stored encrypted, and never shown.
          </Notice>
        )}
        {asksTarget && !obstacle && (
          <TextField
            {...kind.address}
            name="address"
            {...SECRET_FIELD}
            required
            inputMode={draft.kind === "email" ? "email" : "url"}
            value={draft.address}
            onChange={(event) => change({ address: event.target.value })}
          />
        )}
        {asksTarget && kind.token && (
          <TextField
            {...kind.token}
            name="token"
            {...SECRET_FIELD}
            value={draft.token}
            onChange={(event) => change({ token: event.target.value })}
          />
        )}
        <MailboxChoice
          value={draft.accountIds}
          error={wasSubmitted && hasNoMailbox ? "Tick at least one mailbox, or choose all." : undefined}
          onChange={(accountIds) => change({ accountIds })}
        />
        <Select
          label="Alert me to"
          hint="A burst makes one alert. A first scan, or finds in older mail, make one summary."
          value={draft.threatLevel ?? "off"}
          options={LEVEL_OPTIONS}
          onChange={(level) => change({ threatLevel: level === "off" ? null : level })}
        />
        <Checkbox
          label="Problems"
          hint="An account stops working or recovers, mail goes unchecked, or automatic quarantine pauses."
          checked={draft.sendsProblems}
          onChange={(sendsProblems) => change({ sendsProblems })}
        />
        <Checkbox
          label="Daily digest"
          hint={`The last 24 hours, also when they were quiet.${nextDigest}`}
          checked={draft.sendsDigest}
          onChange={(sendsDigest) => change({ sendsDigest })}
        />
        <Checkbox
          label="Monthly report"
          hint="On the first of each month: what was scanned, caught, released and missed, and any outages."
          checked={draft.sendsReport}
          onChange={(sendsReport) => change({ sendsReport })}
        />
        <Checkbox
          label="Name the sender and subject"
          hint="Links and mentions in them are disarmed. Turn this off where others can read along."
          checked={draft.quotesMail}
          onChange={(quotesMail) => change({ quotesMail })}
        />
      </Form>
    </Dialog>
  );
}
