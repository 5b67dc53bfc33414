import { LifeBuoy, Mail, MessageSquareText, RefreshCw, Smartphone } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Channel, TwoFactorStatus } from "../../../src/contracts/mfa";
import { Button } from "../../components/button";
import { Card } from "../../components/card";
import { useToast } from "../../components/toast";
import { useAction } from "../../components/use-action";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { useTwoFactor } from "./queries";
import { VerifyForm } from "./verify-form";

type Method = Channel | "app" | "recovery";

const METHODS = [
  { method: "app", label: "Use Authenticator App", icon: Smartphone },
  { method: "sms", label: "Use SMS Instead", icon: MessageSquareText },
  { method: "email", label: "Use Email Backup", icon: Mail },
  { method: "recovery", label: "Use a Recovery Code", icon: LifeBuoy },
] as const;

const PROMPTS: Partial<Record<Method, string>> = {
  app: "Enter the 6-digit code from your authenticator app.",
  recovery: "Enter one of the recovery codes that you saved. Each works once.",
};

const isChannel = (method: Method): method is Channel => method === "sms" || method === "email";

function canWork(method: Method, status: TwoFactorStatus | undefined): boolean {
  if (method === "app") return true;
  if (!status) return false;
  return isChannel(method)
    ? status[method].isConfigured && status[method].target !== null
    : status.recoveryCodesLeft > 0;
}

/** Asks for a code, by whichever of their methods the user picks. `isAwaited`: the password has been passed. */
export function Challenge({ isAwaited }: { isAwaited: boolean }): ReactNode {
  const status = useTwoFactor(isAwaited).data;
  const toast = useToast();
  const [{ method, sentNote }, setChoice] = useState<{ method: Method; sentNote?: string }>({ method: "app" });
  const send = useAction({
    run: (channel: Channel) => unwrap(api.mfa.send.post({ channel })),
    success: ({ message }, channel) => ({
      title: channel === method ? "Code Resent" : "Code Sent",
      description: message,
    }),
    failure: "No Code Was Sent",
    onSuccess: ({ message }, channel) => setChoice({ method: channel, sentNote: message }),
  });

  function resend(): void {
    if (isChannel(method)) send.mutate(method);
    else
      toast({ title: "Nothing to Resend", description: "Your authenticator app shows a new code every 30 seconds." });
  }

  return (
    <Card className="flex flex-col gap-4">
      <p className="text-muted text-sm">{PROMPTS[method] ?? sentNote}</p>
      <VerifyForm key={method} takesRecoveryCode={method === "recovery"} />
      <div className="grid grid-cols-1 gap-2 border-t pt-4 sm:grid-cols-2">
        {method !== "recovery" && (
          <Button size="sm" icon={RefreshCw} disabled={send.isPending} onClick={resend}>
            Resend Code
          </Button>
        )}
        {METHODS.filter((other) => other.method !== method && canWork(other.method, status)).map(
          ({ method: other, label, icon }) => (
            <Button
              key={other}
              size="sm"
              icon={icon}
              disabled={send.isPending}
              onClick={() => (isChannel(other) ? send.mutate(other) : setChoice({ method: other }))}
            >
              {label}
            </Button>
          ),
        )}
      </div>
      <p className="text-muted text-xs">No way to get a code? An admin of this server can reset your two-factor.</p>
    </Card>
  );
}
