import { X } from "lucide-react";
import * as Primitive from "radix-ui/dialog";
import { type ReactNode, useRef } from "react";
import { classes } from "../lib/classes";
import { Button } from "./button";

const WIDTHS = { sm: "max-w-md", md: "max-w-xl", lg: "max-w-3xl" };

interface DialogProps {
  /** Leave it out when the dialog is only rendered while open. */
  open?: boolean;
  onClose: () => void;
  title: ReactNode;
  description?: ReactNode;
  size?: keyof typeof WIDTHS;
  /** Buttons that stay in view while the body scrolls; the main one last. */
  footer?: ReactNode;
  children?: ReactNode;
}

export function Dialog({
  open = true,
  onClose,
  title,
  description,
  size = "md",
  footer,
  children,
}: DialogProps): ReactNode {
  const opener = useRef<Element>(null);
  return (
    <Primitive.Root open={open} onOpenChange={onClose}>
      <Primitive.Portal>
        <Primitive.Overlay
          data-dialog
          className="fixed inset-0 z-50 flex animate-appear flex-col items-center bg-black/60 p-3 backdrop-blur-xs before:min-h-(--toast-room) before:flex-1 after:flex-1 sm:p-6"
        >
          <Primitive.Content
            className={classes(
              "panel relative flex min-h-0 w-full animate-rise flex-col shadow-2xl outline-none",
              WIDTHS[size],
            )}
            {...(!description && { "aria-describedby": undefined })}
            // Radix returns focus only to its own trigger, and these dialogs are opened by state.
            onOpenAutoFocus={() => {
              opener.current = document.activeElement;
            }}
            onCloseAutoFocus={(event) => {
              event.preventDefault();
              // A dialog that has taken this one's place keeps the focus.
              const holder = document.activeElement?.closest('[role="dialog"]');
              if (holder && !holder.contains(opener.current)) return;
              if (opener.current instanceof HTMLElement) opener.current.focus();
            }}
            onInteractOutside={(event) => {
              if (event.target instanceof Element && event.target.closest("[data-toast]")) event.preventDefault();
            }}
          >
            <div className="py-4 pr-14 pl-4 sm:pt-5 sm:pl-6">
              <Primitive.Title className="font-semibold text-lg leading-snug">{title}</Primitive.Title>
              {description && (
                <Primitive.Description className="mt-1 text-muted text-sm">{description}</Primitive.Description>
              )}
            </div>
            {children && (
              <div className="flex flex-col gap-4 overflow-y-auto px-4 pt-1 pb-5 *:shrink-0 sm:px-6 sm:pb-6">
                {children}
              </div>
            )}
            {footer && <div className="flex flex-wrap justify-end gap-2 border-t px-4 py-3 sm:px-6">{footer}</div>}
            <Primitive.Close
              aria-label="Close dialog"
              className="absolute top-3 right-3 grid size-9 place-items-center rounded-control text-muted hover:bg-raised hover:text-ink"
            >
              <X className="size-4" />
            </Primitive.Close>
          </Primitive.Content>
        </Primitive.Overlay>
      </Primitive.Portal>
    </Primitive.Root>
  );
}

interface ConfirmDialogProps extends Omit<DialogProps, "footer" | "size"> {
  confirmLabel: string;
  onConfirm: () => void;
  destructive?: boolean;
  busy?: boolean;
}

export function ConfirmDialog({
  confirmLabel,
  onConfirm,
  destructive,
  busy,
  ...dialog
}: ConfirmDialogProps): ReactNode {
  return (
    <Dialog
      {...dialog}
      size="sm"
      footer={
        <>
          <Button onClick={dialog.onClose}>Cancel</Button>
          <Button variant={destructive ? "danger" : "primary"} busy={busy} onClick={onConfirm}>
            {confirmLabel}
          </Button>
        </>
      }
    />
  );
}
