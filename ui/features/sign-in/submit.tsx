import type { UseMutationResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Button } from "../../components/button";
import { useIsShownAtFields } from "../../components/form";
import { Notice } from "../../components/notice";
import { errorMessage } from "../../lib/api-error";

interface SubmitProps {
  attempt: Pick<UseMutationResult<unknown, Error, never>, "error" | "isPending" | "isSuccess">;
  children: ReactNode;
}

/** The end of a form that leaves the page when it succeeds: why the last try failed, and the button. */
export function Submit({ attempt, children }: SubmitProps): ReactNode {
  const isShownAtFields = useIsShownAtFields(attempt.error);
  return (
    <>
      {attempt.error && !isShownAtFields && <Notice tone="danger">{errorMessage(attempt.error)}</Notice>}
      <Button type="submit" variant="primary" busy={attempt.isPending || attempt.isSuccess}>
        {children}
      </Button>
    </>
  );
}
