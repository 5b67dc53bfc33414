import type { UseQueryResult } from "@tanstack/react-query";
import { LoaderCircle, type LucideIcon, RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { errorMessage } from "../lib/api-error";
import { Button } from "./button";
import { useIsShownAtFields } from "./form";
import { IconTile } from "./icon-tile";
import { Notice } from "./notice";
import type { Tone } from "./tone";

export function Loading({ label = "Loading..." }: { label?: string }): ReactNode {
  return (
    <div role="status" data-loading className="flex items-center justify-center gap-2.5 py-12 text-muted text-sm">
      <LoaderCircle className="size-4 animate-spin text-accent" />
      {label}
    </div>
  );
}

interface EmptyStateProps {
  icon: LucideIcon;
  tone?: Tone;
  title: string;
  /** What to do next. */
  description: ReactNode;
  /** Buttons. */
  children?: ReactNode;
}

/** Goes inside a card. */
export function EmptyState({ icon, tone, title, description, children }: EmptyStateProps): ReactNode {
  return (
    <div className="flex flex-col items-center px-2 py-8 text-center">
      <IconTile icon={icon} tone={tone} large />
      <p className="mt-4 font-semibold text-lg">{title}</p>
      <p className="mt-1 max-w-md text-muted text-sm">{description}</p>
      {children && <div className="mt-5 flex flex-wrap justify-center gap-2">{children}</div>}
    </div>
  );
}

interface ErrorStateProps {
  title?: string;
  error: unknown;
  onRetry?: () => void;
}

export function ErrorState({ title = "This could not be loaded", error, onRetry }: ErrorStateProps): ReactNode {
  if (useIsShownAtFields(error)) return null;
  const retry = onRetry && (
    <Button size="sm" icon={RefreshCw} onClick={onRetry}>
      Try Again
    </Button>
  );
  return (
    <Notice tone="danger" title={title} action={retry}>
      {errorMessage(error)}
    </Notice>
  );
}

interface QueryViewProps<Data> {
  query: UseQueryResult<Data>;
  loadingLabel?: string;
  errorTitle?: string;
  /** Shown in place of the children when the data is an empty array. */
  empty?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** A query's states. When a refetch fails, what was loaded stays below the error, so that no open form is lost. */
export function QueryView<Data>({ query, loadingLabel, errorTitle, empty, children }: QueryViewProps<Data>): ReactNode {
  if (query.isPending) return <Loading label={loadingLabel} />;
  const { data } = query;
  const isEmpty = Array.isArray(data) && data.length === 0;
  return (
    <>
      {query.isError && <ErrorState title={errorTitle} error={query.error} onRetry={() => void query.refetch()} />}
      {data !== undefined && (isEmpty && empty ? empty : children(data))}
    </>
  );
}
