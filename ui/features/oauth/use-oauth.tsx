import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { useSearchParams } from "wouter";
import type { Connected, SignInAnswer } from "../../../src/contracts/oauth";
import { isOAuthProvider, OAUTH_NAMES, type OAuthProvider } from "../../../src/contracts/providers";
import { useToast } from "../../components/toast";
import { api } from "../../lib/api";
import { errorMessage, unwrap } from "../../lib/api-error";
import { AddressDialog, type AddressQuestion } from "./address-dialog";
import { type Attempt, EXCHANGE_FAILED } from "./attempt";
import { FailureDialog } from "./failure-dialog";
import { type Fault, faultOf, newFault, particularsOf } from "./fault";
import { SignInDialog } from "./sign-in-dialog";

interface Target {
  provider: OAuthProvider;
  accountId?: number;
  /** The browser has just come back from the provider. */
  isReturn?: boolean;
}

interface OAuthFlow {
  start: (provider: OAuthProvider, accountId?: number) => void;
  isExchanging: boolean;
  dialog: ReactNode;
}

/** The accounts page's OAuth sign-ins, including the one that a provider has just sent the browser back from. */
export function useOAuth({ onUseImap }: { onUseImap: (provider: OAuthProvider) => void }): OAuthFlow {
  const toast = useToast();
  const [search, setSearch] = useSearchParams();
  const [shown, setShown] = useState<Target & { fault?: Fault; question?: AddressQuestion }>();
  const close = (): void => setShown(undefined);
  const start: OAuthFlow["start"] = (provider, accountId) => setShown({ provider, accountId });

  function onConnected({ email, isReconnected }: Connected): void {
    close();
    const done = isReconnected ? "reconnected" : "connected";
    const title = isReconnected ? "Account Reconnected" : "Account Connected";
    toast({ title, description: `${email} has been ${done} successfully!` });
  }

  function fail({ provider, accountId, isReturn }: Target, error: unknown, step: string): void {
    const { ticket, email } = particularsOf(error);
    const outcome = ticket
      ? { question: { ticket, suggestion: email, reason: errorMessage(error) } }
      : { fault: faultOf(error, step) };
    setShown({ provider, accountId, isReturn, ...outcome });
  }

  const exchange = useMutation({
    mutationFn: ({ provider, ...answer }: SignInAnswer & { provider: OAuthProvider }) =>
      unwrap(api.oauth({ provider }).callback.post(answer)),
    onSuccess: onConnected,
    onError: (error, { provider }) => fail({ provider, isReturn: true }, error, EXCHANGE_FAILED),
  });

  const hasReturned = useRef(false);
  const handleReturn = useEffectEvent(() => {
    const { provider = "gmail", code, state, error, error_description = "" } = Object.fromEntries(search);
    if (hasReturned.current || !isOAuthProvider(provider) || !(code || error)) return;
    hasReturned.current = true;
    setSearch({}, { replace: true });
    if (!error) return exchange.mutate({ provider, code, state });
    const message = "Failed to authenticate with email provider";
    const fault = newFault({ message, code: error.slice(0, 100), details: error_description.slice(0, 400) });
    setShown({ provider, isReturn: true, fault });
  });
  useEffect(() => handleReturn(), []);

  function dialogFor(target: NonNullable<typeof shown>): ReactNode {
    const { provider, accountId, isReturn, fault, question } = target;
    const attempt: Attempt = { provider, accountId, onConnected, onFailed: (error, step) => fail(target, error, step) };
    const switchToImap = (): void => {
      close();
      onUseImap(provider);
    };
    const dismiss = (): void => {
      close();
      const what = isReturn ? "authenticate with email provider" : `connect to ${OAUTH_NAMES[provider]}`;
      toast({ title: "OAuth Error", description: `Failed to ${what}. Please try again.`, variant: "destructive" });
    };
    if (question) return <AddressDialog attempt={attempt} question={question} onClose={close} />;
    if (!fault) return <SignInDialog attempt={attempt} onUseImap={switchToImap} onClose={close} />;
    const retry = (): void => start(provider, accountId);
    return <FailureDialog {...{ provider, fault }} onRetry={retry} onUseImap={switchToImap} onClose={dismiss} />;
  }

  return { start, isExchanging: exchange.isPending, dialog: shown && dialogFor(shown) };
}
