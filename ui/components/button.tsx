import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ComponentProps, MouseEventHandler, ReactNode } from "react";
import { Link } from "wouter";
import { classes } from "../lib/classes";
import { Tooltip } from "./tooltip";
import { useSending } from "./use-sending";

const VARIANTS = {
  primary: "border-accent bg-accent font-semibold text-on-accent hover:brightness-110",
  secondary: "border-line bg-raised font-medium text-ink hover:border-line-strong",
  ghost: "border-transparent font-medium text-muted hover:bg-raised hover:text-ink",
  danger: "border-danger/35 bg-danger/10 font-medium text-danger hover:border-danger",
};

const SIZES = {
  sm: "min-h-8 gap-1.5 px-2.5 text-[0.8125rem]",
  md: "min-h-10 gap-2 px-4 text-sm",
  lg: "min-h-12 gap-2.5 px-6 text-base",
};

const BASE =
  "inline-flex max-w-full shrink-0 items-center justify-center rounded-control border transition-colors disabled:pointer-events-none disabled:opacity-50";

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  icon?: LucideIcon;
  className?: string;
}

function lookClasses({ variant = "secondary", size = "md", className }: Look): string {
  return classes(BASE, VARIANTS[variant], SIZES[size], className);
}

function ButtonIcon({ icon: Icon, busy }: { icon?: LucideIcon; busy?: boolean }): ReactNode {
  if (busy) return <LoaderCircle className="size-4 animate-spin" />;
  return Icon && <Icon className="size-4" />;
}

type ButtonProps = ComponentProps<"button"> & Look & { busy?: boolean };

/** A button that sends takes a double click as one, even if the server has answered between the two. */
function useSingleClick({ type, busy, onClick }: ButtonProps): MouseEventHandler<HTMLButtonElement> {
  const send = useSending();
  return (event) => {
    if (event.detail > 1 && (type === "submit" || busy !== undefined)) event.preventDefault();
    else send(() => onClick?.(event));
  };
}

export function Button(props: ButtonProps): ReactNode {
  const { variant, size, icon, className, busy, disabled, children, ...rest } = props;
  const onClick = useSingleClick(props);
  return (
    <button
      type="button"
      className={lookClasses({ variant, size, className })}
      disabled={disabled || busy}
      {...rest}
      onClick={onClick}
    >
      <ButtonIcon icon={icon} busy={busy} />
      {children}
    </button>
  );
}

type ButtonLinkProps = Omit<ComponentProps<"a">, "href"> & Look & { href: string; native?: boolean };

/** `href` is a route. With `native` it is an address that the browser follows itself, such as one from `serverUrl`. */
export function ButtonLink({ variant, size, icon, className, native, children, ...rest }: ButtonLinkProps): ReactNode {
  const Anchor = native ? "a" : Link;
  return (
    <Anchor className={lookClasses({ variant, size, className })} {...rest}>
      <ButtonIcon icon={icon} />
      {children}
    </Anchor>
  );
}

type IconButtonProps = Omit<ButtonProps, "children" | "size"> & { icon: LucideIcon; label: string; size?: "sm" | "md" };

export function IconButton(props: IconButtonProps): ReactNode {
  const { label, icon, busy, disabled, variant = "ghost", size = "md", className, ...rest } = props;
  const onClick = useSingleClick(props);
  return (
    <Tooltip content={label}>
      <button
        type="button"
        aria-label={label}
        disabled={disabled || busy}
        className={classes(BASE, VARIANTS[variant], size === "sm" ? "size-8" : "size-10", className)}
        {...rest}
        onClick={onClick}
      >
        <ButtonIcon icon={icon} busy={busy} />
      </button>
    </Tooltip>
  );
}
