import { CircleAlert, CircleCheck, type LucideIcon, X } from "lucide-react";
import * as Primitive from "radix-ui/toast";
import { createContext, type ReactNode, use, useCallback, useRef, useState } from "react";
import { classes } from "../lib/classes";
import { Button } from "./button";

export interface Toast {
  title: string;
  description?: string;
  variant?: "default" | "destructive";
  icon?: LucideIcon;
  action?: { label: string; onClick: () => void };
  /** For news that the user did not ask for, which must not push an Undo off the screen. */
  waitsItsTurn?: boolean;
}

type ShowToast = (toast: Toast) => void;

const ToastContext = createContext<ShowToast | null>(null);

export function useToast(): ShowToast {
  const show = use(ToastContext);
  if (!show) throw new Error("useToast needs a ToastProvider above it.");
  return show;
}

/** Shows one toast at a time: a new one replaces the last, unless it waits its turn. */
export function ToastProvider({ children }: { children: ReactNode }): ReactNode {
  const [[current], setQueue] = useState<(Toast & { serial: number })[]>([]);
  const serials = useRef(0);
  const show = useCallback<ShowToast>((toast) => {
    const next = { ...toast, serial: serials.current++ };
    setQueue((queue) => (toast.waitsItsTurn ? [...queue, next] : [next, ...queue.slice(1)]));
  }, []);
  const close = (): void => setQueue((queue) => queue.filter((toast) => toast !== current));
  return (
    <Primitive.Provider>
      <ToastContext value={show}>{children}</ToastContext>
      {current && <ToastCard key={current.serial} toast={current} onClose={close} />}
      <Primitive.Viewport className="fixed right-0 z-60 w-full max-w-md px-3 outline-none max-sm:top-16 sm:bottom-20 [body:has([data-dialog])_&]:inset-x-0 [body:has([data-dialog])_&]:top-3 [body:has([data-dialog])_&]:bottom-auto [body:has([data-dialog])_&]:mx-auto" />
    </Primitive.Provider>
  );
}

/** An open dialog keeps this much room above itself. */
function publishHeight(card: HTMLElement | null): () => void {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() => style.setProperty("--toast-room", `${(card?.offsetHeight ?? 0) + 8}px`));
  if (card) observer.observe(card);
  return () => {
    observer.disconnect();
    style.removeProperty("--toast-room");
  };
}

function ToastCard({ toast, onClose }: { toast: Toast; onClose: () => void }): ReactNode {
  const failed = toast.variant === "destructive";
  const Icon = toast.icon ?? (failed ? CircleAlert : CircleCheck);
  return (
    <Primitive.Root
      ref={publishHeight}
      data-toast
      onOpenChange={onClose}
      className={classes(
        "pointer-events-auto flex animate-rise items-start gap-3 rounded-card border bg-raised p-3.5 shadow-xl data-[swipe=move]:translate-x-(--radix-toast-swipe-move-x)",
        failed ? "border-danger/60" : "border-accent/40",
      )}
    >
      <Icon className={classes("size-5", failed ? "text-danger" : "text-accent")} />
      <div className="min-w-0 flex-1 text-sm">
        <Primitive.Title className="font-semibold">{toast.title}</Primitive.Title>
        {toast.description && (
          <Primitive.Description className="mt-0.5 text-muted">{toast.description}</Primitive.Description>
        )}
      </div>
      {toast.action && (
        <Primitive.Action asChild altText={toast.action.label}>
          <Button size="sm" variant="primary" className="self-center" onClick={toast.action.onClick}>
            {toast.action.label}
          </Button>
        </Primitive.Action>
      )}
      <Primitive.Close
        aria-label="Dismiss"
        className="-m-1 grid size-7 shrink-0 place-items-center text-muted hover:text-ink"
      >
        <X className="size-4" />
      </Primitive.Close>
    </Primitive.Root>
  );
}
