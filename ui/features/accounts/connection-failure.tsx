import { Pin } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import type { MailFailure } from "../../../src/adapters/mail-source";
import { Button } from "../../components/button";
import { CopyText } from "../../components/copy-text";
import { useIsShownAtFields } from "../../components/form";
import { Notice } from "../../components/notice";
import { ApiError, errorMessage } from "../../lib/api-error";

const TITLES: Partial<Record<MailFailure, string>> = {
  host_not_found: "Server not found",
  refused: "Connection refused",
  blocked_address: "Address not allowed",
  timeout: "The server did not answer",
  throttled: "The server asks us to wait",
  wrong_password: "Wrong password",
  app_password_needed: "App password needed",
  oauth_needed: "This provider needs OAuth",
  wrong_tls_mode: "Wrong security setting",
  untrusted_certificate: "Untrusted certificate",
};

interface ConnectionFailureProps {
  error: Error;
  onPin: (fingerprint: string) => void;
}

/** Why a sign-in to a mail server failed. An unknown certificate is shown, for the user to pin. */
export function ConnectionFailure({ error, onPin }: ConnectionFailureProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const { code, fingerprint }: { code?: MailFailure; fingerprint?: string } = Object(
    error instanceof ApiError && error.body,
  );
  if (useIsShownAtFields(error)) return null;

  return (
    <div ref={box} className="scroll-mb-20">
      <Notice tone="danger" title={(code && TITLES[code]) ?? "Connection Error"}>
        <p className="wrap-anywhere">{errorMessage(error).replace(fingerprint ?? "", "")}</p>
        {fingerprint && (
          <div className="mt-2 flex flex-col gap-2">
            <CopyText label="fingerprint" text={fingerprint} />
            <p className="text-muted text-xs">Once it is pinned, no other untrusted certificate is accepted.</p>
            <Button icon={Pin} className="self-start" onClick={() => onPin(fingerprint)}>
              Pin Certificate and Connect
            </Button>
          </div>
        )}
      </Notice>
    </div>
  );
}
