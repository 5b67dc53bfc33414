import { type ReactNode, useId, useState } from "react";
import type { RuleDraft, RuleField } from "../../../src/contracts/rules";
import type { ThreatLevel } from "../../../src/contracts/verdict";
import { SEVERITY } from "../../components/badge";
import { Button } from "../../components/button";
import { Dialog } from "../../components/dialog";
import { Form, type Option, Select, TextField } from "../../components/field";
import { Segmented } from "../../components/segmented";
import { Checkbox } from "../../components/toggle";
import { useAction } from "../../components/use-action";
import { unwrap } from "../../lib/api-error";
import { FIELDS } from "./fields";
import { rulesApi } from "./queries";
import { RulePreview } from "./rule-preview";

const BLANK: RuleDraft = { action: "block", field: "address", value: "", allowsUnauthenticated: false, level: "low" };

const ACTIONS = [
  { value: "block", label: "Block" },
  { value: "allow", label: "Allow" },
] as const;

const optionsOf = <Value extends string>(labelled: Record<Value, { label: string }>): Option<Value>[] =>
  (Object.keys(labelled) as Value[]).map((value) => ({ value, label: labelled[value].label }));

export function LevelField(props: { level: ThreatLevel; onChange: (level: ThreatLevel) => void }): ReactNode {
  return (
    <Select
      label="List it as"
      hint="New mail is quarantined if this reaches the level of the account's policy. Stored mail is only listed."
      value={props.level}
      options={optionsOf(SEVERITY)}
      onChange={props.onChange}
    />
  );
}

interface RuleDialogProps {
  start?: Partial<RuleDraft>;
  isServerWide?: boolean;
  onClose: () => void;
}

export function RuleDialog({ start, isServerWide = false, onClose }: RuleDialogProps): ReactNode {
  const formId = useId();
  const [draft, setDraft] = useState({ ...BLANK, ...start });
  const change = (changes: Partial<RuleDraft>): void => setDraft({ ...draft, ...changes });
  const add = useAction({
    run: () => unwrap(rulesApi(isServerWide).post(draft)),
    success: ({ isApplying }) => ({
      title: "Rule Added",
      description: `It ${isApplying ? "is being" : "has been"} applied to ${isServerWide ? "every user's" : "your"} stored mail.`,
    }),
    failure: "Failed to add the rule",
    onSuccess: onClose,
  });
  const { label, placeholder, hint } = FIELDS[draft.field];
  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" form={formId} variant="primary" busy={add.isPending}>
        Save Rule
      </Button>
    </>
  );
  return (
    <Dialog title={isServerWide ? "Add a Server-Wide Rule" : "Add a Rule"} onClose={onClose} footer={footer}>
      <Form id={formId} onSubmit={() => add.mutate()}>
        <Segmented label="Action" value={draft.action} options={ACTIONS} onChange={(action) => change({ action })} />
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-[11rem_minmax(0,1fr)]">
          <Select<RuleField>
            label="Match by"
            value={draft.field}
            options={optionsOf(FIELDS)}
            onChange={(field) => change({ field })}
          />
          <TextField
            {...{ label, placeholder, hint }}
            name="value"
            required
            maxLength={300}
            autoCapitalize="none"
            spellCheck={false}
            value={draft.value}
            onChange={(event) => change({ value: event.target.value })}
          />
        </div>
        {draft.action === "block" ? (
          <LevelField level={draft.level} onChange={(level) => change({ level })} />
        ) : (
          <Checkbox
            label="Also allow mail that is not authenticated"
            hint="Anyone who forges a matching message then gets through. Use it for a printer or a NAS that cannot sign its mail."
            checked={draft.allowsUnauthenticated}
            onChange={(allowsUnauthenticated) => change({ allowsUnauthenticated })}
          />
        )}
        <RulePreview draft={draft} isServerWide={isServerWide} />
      </Form>
    </Dialog>
  );
}
