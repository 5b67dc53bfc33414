import { type ReactNode, Suspense, useEffect, useRef } from "react";
import { Link, useLocation } from "wouter";
import { CrashBoundary } from "../components/crash-boundary";
import { Logo } from "../components/logo";
import { Loading } from "../components/states";
import { GridBackground } from "../features/backgrounds/grid-background";
import { HelpButton } from "../features/help/help-button";
import { LiveUpdates } from "../features/live/live-updates";
import { CheckButton } from "../features/reports/check-button";
import { useSession } from "../lib/session";
import { BottomNavigation } from "./bottom-navigation";
import { Footer } from "./footer";
import { COMPANIONS } from "./routes";
import { ThemeSwitcher } from "./theme-switcher";
import { UserMenu } from "./user-menu";

export function Shell({ children }: { children: ReactNode }): ReactNode {
  const { data: user, isPending } = useSession();
  const [path] = useLocation();
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(path);

  // A new screen starts at its top, for the eye and for the keyboard. A tour or the chat keeps the focus.
  useEffect(() => {
    if (shownPath.current === path) return;
    shownPath.current = path;
    scrollTo(0, 0);
    if (!document.activeElement?.closest('main, [role="dialog"]')) main.current?.focus({ preventScroll: true });
  }, [path]);

  return (
    <div className={`flex min-h-dvh flex-col ${user ? "pb-[calc(4rem+env(safe-area-inset-bottom))]" : ""}`}>
      <GridBackground />
      <header className="sticky top-0 z-30 border-b bg-ground px-4 lg:px-8">
        <button
          type="button"
          onClick={() => main.current?.focus()}
          className="absolute -top-20 left-2 rounded-control bg-accent px-4 py-2.5 font-semibold text-on-accent text-sm focus:top-2"
        >
          Skip to content
        </button>
        <div className="mx-auto flex h-14 max-w-7xl items-center gap-1 sm:gap-1.5">
          <Link href="/" className="mr-auto flex items-center gap-2 font-semibold tracking-tight">
            <Logo className="size-7" />
            <span className={user ? "max-[460px]:sr-only" : undefined}>Inboxmoat</span>
          </Link>
          {user && <CheckButton />}
          <ThemeSwitcher />
          {user && <HelpButton />}
          {user && <UserMenu user={user} />}
        </div>
      </header>
      <main
        ref={main}
        data-loading={isPending || undefined}
        tabIndex={-1}
        className="flex flex-1 flex-col px-4 py-6 outline-none lg:px-8 lg:py-8"
      >
        {user && <LiveUpdates />}
        <CrashBoundary resetKey={path}>
          <Suspense fallback={<Loading />}>{children}</Suspense>
        </CrashBoundary>
      </main>
      <Footer />
      {user && <BottomNavigation />}
      {user &&
        COMPANIONS.map((Companion, index) => (
          <CrashBoundary key={index} resetKey={path}>
            <Suspense>
              <Companion />
            </Suspense>
          </CrashBoundary>
        ))}
    </div>
  );
}
