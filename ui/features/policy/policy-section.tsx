import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { EmailAccount } from "../../../src/contracts/accounts";
import type { Policy } from "../../../src/contracts/policy";
import { Button } from "../../components/button";
import { Select } from "../../components/field";
import { Notice } from "../../components/notice";
import { QueryView } from "../../components/states";
import { DefaultPolicy } from "./default-policy";
import { DigestSettings } from "./digest-settings";
import { type Choice, levelOf, STEPS, type Step } from "./levels";
import { PausedPolicy } from "./paused-policy";
import { PolicyPreview } from "./policy-preview";
import { policyQuery, useSavePolicy } from "./queries";

interface PolicyProps {
  accountId: number;
  policy: Policy;
  /** What the config file sets. */
  fixed: string[];
}

function StepForm({ accountId, policy, fixed, step }: PolicyProps & { step: Step }): ReactNode {
  const saved = policy[step] ?? "off";
  const [choice, setChoice] = useState<Choice>(saved);
  const save = useSavePolicy([accountId]);
  const confirm = (): void => save.mutate({ [step]: levelOf(choice) });
  const { label, choices, hintOff, hintOn, turnOff } = STEPS[step];

  return (
    <>
      <Select
        label={label}
        value={choice}
        options={choices}
        disabled={fixed.includes(step)}
        onChange={setChoice}
        hint={choice === "off" ? hintOff : hintOn}
      />
      {choice !== saved &&
        (choice === "off" ? (
          <Button variant="primary" className="self-start" busy={save.isPending} onClick={confirm}>
            {turnOff}
          </Button>
        ) : (
          <PolicyPreview
            accountId={accountId}
            step={step}
            level={choice}
            isSaving={save.isPending}
            onConfirm={confirm}
          />
        ))}
    </>
  );
}

function PolicyForm(props: PolicyProps): ReactNode {
  return (
    <>
      <PausedPolicy {...props} />
      <StepForm key={`quarantine ${props.policy.quarantineLevel}`} {...props} step="quarantineLevel" />
      {props.policy.staysInAllMail && (
        <Notice title="Gmail keeps quarantined mail in All Mail">
          A quarantined message leaves the inbox, but can still be found and opened in All Mail and in searches. Delete
          moves it to Trash, which hides it from both.
        </Notice>
      )}
      <StepForm key={`mark ${props.policy.markLevel}`} {...props} step="markLevel" />
      <DigestSettings {...props} isFixed={props.fixed.includes("digest")} />
      <DefaultPolicy accountId={props.accountId} />
    </>
  );
}

export function PolicySection({ account }: { account: EmailAccount }): ReactNode {
  const policy = useQuery(policyQuery(account.id));
  return (
    <div className="flex flex-col gap-4">
      <QueryView query={policy}>
        {(loaded) =>
          loaded.isAvailable ? (
            <PolicyForm accountId={account.id} policy={loaded} fixed={account.declaredFields} />
          ) : (
            <Notice>
              This account is read-only. Warnings and automatic quarantine need a mailbox connected over IMAP.
            </Notice>
          )
        }
      </QueryView>
    </div>
  );
}
