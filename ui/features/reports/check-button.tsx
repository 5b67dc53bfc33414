import { ScanSearch } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";

/** A phone's header has room for the words or the icon, and the narrowest only for the icon. */
export function CheckButton(): ReactNode {
  return (
    <Link
      href="/check"
      className="flex h-9 shrink-0 items-center gap-1.5 whitespace-nowrap rounded-full border border-accent/50 bg-surface px-2.5 font-medium text-[0.8125rem] text-accent hover:border-accent sm:px-3"
    >
      <ScanSearch className="size-4 min-[360px]:max-sm:hidden" />
      <span className="max-[360px]:sr-only">Is this real?</span>
    </Link>
  );
}
