import { type ReactNode, useState } from "react";
import type { EmailAccount } from "../../../src/contracts/accounts";
import { Form, Select, TextField } from "../../components/field";
import { Switch } from "../../components/toggle";
import { hasMailServer } from "./account-identity";
import { useSaveAccount } from "./queries";
import { SaveRow } from "./save-row";

const PRESETS = [
  { value: "*/5 * * * *", label: "Every 5 minutes" },
  { value: "*/15 * * * *", label: "Every 15 minutes" },
  { value: "0 * * * *", label: "Every hour" },
  { value: "0 3 * * *", label: "Every night at 03:00" },
];

const presetOf = (pattern: string): (typeof PRESETS)[number] | undefined =>
  PRESETS.find(({ value }) => value === pattern);

export function WatchSettings({ account }: { account: EmailAccount }): ReactNode {
  const save = useSaveAccount(account);
  const [watch, setWatch] = useState(account.watch);
  const [choice, setChoice] = useState(
    account.schedule === null ? "default" : (presetOf(account.schedule)?.value ?? "custom"),
  );
  const [pattern, setPattern] = useState(account.schedule ?? account.defaultSchedule);
  const defaultLabel = presetOf(account.defaultSchedule)?.label.toLowerCase() ?? account.defaultSchedule;

  function submit(): void {
    const schedule = choice === "custom" ? pattern : choice;
    // An untouched switch keeps following the server's default.
    save.mutate({ schedule: choice === "default" ? null : schedule, ...(watch !== account.watch && { watch }) });
  }

  return (
    <Form onSubmit={submit}>
      {hasMailServer(account) && (
        <Switch
          label="Watch the inbox live"
          hint="Keeps a connection open, so that new mail is checked within seconds. Starts after the first scan."
          checked={watch}
          onChange={setWatch}
        />
      )}
      <Select
        label="Check all folders"
        hint="Only mail that is new since the last check is read."
        value={choice}
        onChange={setChoice}
        options={[
          { value: "default", label: `Server default (${defaultLabel})` },
          ...PRESETS,
          { value: "custom", label: "Custom..." },
        ]}
      />
      {choice === "custom" && (
        <TextField
          label="Cron pattern"
          name="schedule"
          hint="Minute, hour, day, month and weekday, in the server's time zone. For weekdays at eight: 0 8 * * 1-5"
          required
          spellCheck={false}
          value={pattern}
          onChange={(event) => setPattern(event.target.value)}
        />
      )}
      <SaveRow save={save} />
    </Form>
  );
}
