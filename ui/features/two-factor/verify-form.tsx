import { useMutation, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { Button } from "../../components/button";
import { Form, TextField } from "../../components/field";
import { useToast } from "../../components/toast";
import { api } from "../../lib/api";
import { errorMessage, unwrap } from "../../lib/api-error";
import { nextPath } from "../../lib/next-path";
import { CodeBoxes, NO_DIGITS } from "./code-boxes";

interface VerifyFormProps {
  takesRecoveryCode?: boolean;
  /** Off where there is something to read above the boxes first. */
  startsFocused?: boolean;
  /** Asks for new recovery codes, and hands them over instead of going on. */
  onNewCodes?: (codes: string[]) => void;
}

/** Takes a code, and on success goes where the user was heading. */
export function VerifyForm({ takesRecoveryCode, startsFocused = true, onNewCodes }: VerifyFormProps): ReactNode {
  const toast = useToast();
  const queries = useQueryClient();
  const [, navigate] = useLocation();
  const [digits, setDigits] = useState(NO_DIGITS);
  const [recoveryCode, setRecoveryCode] = useState("");
  const isComplete = takesRecoveryCode ? recoveryCode.trim() !== "" : digits.every(Boolean);

  const verify = useMutation({
    mutationFn: () => {
      const token = takesRecoveryCode ? recoveryCode : digits.join("");
      return unwrap(api.mfa.verify.post({ token, ...(onNewCodes && { renewRecoveryCodes: true }) }));
    },
    onSuccess: async ({ message, recoveryCodes }) => {
      // The next screen's guard must find the user signed in.
      await queries.refetchQueries({ queryKey: ["auth"] });
      toast({ title: "Verification Successful", description: message });
      if (recoveryCodes) onNewCodes?.(recoveryCodes);
      else navigate(nextPath(location.search), { replace: true });
    },
    onError: (error) => {
      toast({ title: "Verification Failed", description: errorMessage(error), variant: "destructive" });
      setDigits(NO_DIGITS);
    },
  });

  function submit(): void {
    if (isComplete) verify.mutate();
    else toast({ title: "Invalid Code", description: "Please enter a complete 6-digit code.", variant: "destructive" });
  }

  return (
    // A disabled button keeps Enter from submitting, and the user should hear why nothing happens.
    <Form onSubmit={submit} onKeyDown={({ key }) => key === "Enter" && !isComplete && !takesRecoveryCode && submit()}>
      {takesRecoveryCode ? (
        <TextField
          label="Recovery code"
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          value={recoveryCode}
          onChange={(event) => setRecoveryCode(event.target.value)}
        />
      ) : (
        <CodeBoxes digits={digits} onChange={setDigits} takesFocus={startsFocused || verify.isError} />
      )}
      <Button type="submit" variant="primary" disabled={!isComplete} busy={verify.isPending}>
        Verify & Continue
      </Button>
    </Form>
  );
}
