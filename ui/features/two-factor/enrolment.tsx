import { type ReactNode, useState } from "react";
import type { Enrolment as Secrets, TwoFactorStatus } from "../../../src/contracts/mfa";
import { Button } from "../../components/button";
import { Card } from "../../components/card";
import { CopyText } from "../../components/copy-text";
import { PasswordField } from "../../components/credential-fields";
import { Form } from "../../components/field";
import { Notice } from "../../components/notice";
import { useAction } from "../../components/use-action";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { QrCode } from "./qr-code";
import { RECOVERY_NOTE, RecoveryCodes } from "./recovery-codes";
import { VerifyForm } from "./verify-form";

interface EnrolmentProps {
  status: TwoFactorStatus;
  /** Shows the recovery codes of an enrolment that was finished after a reload, which lost the first ones. */
  onNewCodes: (codes: string[]) => void;
}

export function Enrolment({ status, onNewCodes }: EnrolmentProps): ReactNode {
  const [password, setPassword] = useState("");
  const enrol = useAction({ run: () => unwrap(api.mfa.enroll.post({ password })), failure: "Set-up Failed" });
  if (enrol.data) return <Steps {...enrol.data} />;

  // A phone may reload the page while its user is in the authenticator app.
  const isResumed = status.state === "enrolling";
  return (
    <>
      {status.isRequired && <Notice>This server requires two-factor authentication. Set it up to go on.</Notice>}
      {isResumed && (
        <Card title="Finish Setting Up" description="Enter the 6-digit code from your authenticator app.">
          <VerifyForm onNewCodes={onNewCodes} />
        </Card>
      )}
      <Card
        title={isResumed ? "Start Again" : "Set Up an Authenticator App"}
        description="Any will do, such as Aegis, Google Authenticator or your password manager."
      >
        <Form onSubmit={enrol.mutate}>
          {status.hasPassword && <PasswordField label="Current password" value={password} onChange={setPassword} />}
          <Button type="submit" variant={isResumed ? "secondary" : "primary"} busy={enrol.isPending}>
            Show QR Code
          </Button>
        </Form>
      </Card>
    </>
  );
}

function Steps({ uri, recoveryCodes }: Secrets): ReactNode {
  const secret = new URLSearchParams(uri.split("?")[1]).get("secret") ?? "";
  return (
    <>
      <Card title="1. Scan the QR Code" description="Scan it with your authenticator app, or give the app this key.">
        <div className="flex flex-col gap-4">
          <QrCode text={uri} label="QR code for your authenticator app" />
          <CopyText label="key" text={secret} />
        </div>
      </Card>
      <Card title="2. Save Your Recovery Codes" description={RECOVERY_NOTE}>
        <div className="flex flex-col gap-3">
          <RecoveryCodes codes={recoveryCodes} />
        </div>
      </Card>
      <Card title="3. Enter the App's Code" description="That turns two-factor on, and ends your other sessions.">
        <VerifyForm startsFocused={false} />
      </Card>
    </>
  );
}
