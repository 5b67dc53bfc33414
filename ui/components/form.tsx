import { useQueryClient } from "@tanstack/react-query";
import { type ComponentProps, createContext, type ReactNode, use, useEffect, useRef, useState } from "react";
import { ApiError } from "../lib/api-error";
import { classes } from "../lib/classes";
import { useSending } from "./use-sending";

/** A refusal whose faults stand at the form's fields. `faults` goes by field name, and loses each that is edited. */
interface Refusal {
  error: ApiError;
  faults: Record<string, string | undefined>;
}

const RefusalContext = createContext<Refusal | undefined>(undefined);

/** What the server found wrong with the field that has this name in the API. */
export const useFieldFault = (name = ""): string | undefined => use(RefusalContext)?.faults[name];

/** Whether the fields say all that there is to say about this error. */
export const useIsShownAtFields = (error: unknown): boolean => use(RefusalContext)?.error === error;

/** A column of fields that submits once, without leaving the page, and puts the server's objections at the fields. */
export function Form(props: Omit<ComponentProps<"form">, "onSubmit" | "ref"> & { onSubmit: () => void }): ReactNode {
  const { onSubmit, className, ...rest } = props;
  const cache = useQueryClient().getMutationCache();
  const send = useSending();
  const form = useRef<HTMLFormElement>(null);
  const sent = useRef<unknown>(undefined);
  const [refusal, setRefusal] = useState<Refusal>();

  useEffect(
    () =>
      cache.subscribe(({ type, mutation }) => {
        const error = mutation?.state.error;
        if (type !== "updated" || mutation !== sent.current || !(error instanceof ApiError)) return;
        const controls = Object.keys(error.faults).map((name) => form.current?.elements.namedItem(name));
        if (!(controls[0] instanceof HTMLElement && controls.every(Boolean))) return;
        setRefusal({ error, faults: error.faults });
        controls[0].focus();
      }),
    [cache],
  );

  return (
    <RefusalContext value={refusal}>
      <form
        ref={form}
        className={classes("flex flex-col gap-4", className)}
        onChange={({ target: { name } }) =>
          setRefusal((last) => last && { ...last, faults: { ...last.faults, [name]: undefined } })
        }
        onSubmit={(event) => {
          event.preventDefault();
          // React bubbles events through portals, so a form in a dialog would submit the form that opened it.
          event.stopPropagation();
          const mutation = send(onSubmit);
          if (!mutation) return;
          sent.current = mutation;
          setRefusal(undefined);
        }}
        {...rest}
      />
    </RefusalContext>
  );
}
