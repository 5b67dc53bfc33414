import { Lock } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Redirect, useLocation } from "wouter";
import { ButtonLink } from "../components/button";
import { Card } from "../components/card";
import { Page } from "../components/page";
import { EmptyState, ErrorState, Loading } from "../components/states";
import { useToast } from "../components/toast";
import { serverUrl } from "../lib/address";
import { twoFactorPath } from "../lib/next-path";
import { useSessionState } from "../lib/session";
import type { Screen } from "./route-module";

const LOGIN_DELAY_MS = 500;

export function Guard({ access, children }: { access: Screen["access"]; children: ReactNode }): ReactNode {
  const { data: { user, pending } = {}, error, refetch } = useSessionState();
  const [path] = useLocation();
  if (access === "anyone") return children;
  if (pending) return <Redirect to={twoFactorPath(path + location.search)} replace />;
  if (user === null) return <SignInRedirect />;
  if (!user) return error ? <ErrorState error={error} onRetry={() => void refetch()} /> : <Loading />;
  return access === "admin" && user.role !== "admin" ? <AdminsOnly /> : children;
}

function SignInRedirect(): ReactNode {
  const toast = useToast();
  const [path] = useLocation();
  useEffect(() => {
    const description =
      path === "/email-accounts"
        ? "Please log in to manage your email accounts."
        : "You are logged out. Logging in again...";
    toast({ title: "Unauthorized", description, variant: "destructive" });
    const login = serverUrl(`/api/login?next=${encodeURIComponent(path + location.search)}`);
    const timer = setTimeout(() => location.replace(login), LOGIN_DELAY_MS);
    return () => clearTimeout(timer);
  }, [toast, path]);
  return <Loading label="Taking you to sign in..." />;
}

function AdminsOnly(): ReactNode {
  return (
    <Page title="Admins Only" width="medium">
      <Card>
        <EmptyState
          icon={Lock}
          title="This Screen Is for Admins"
          description="An admin of this server can give you that role."
        >
          <ButtonLink href="/" variant="primary">
            Back to Dashboard
          </ButtonLink>
        </EmptyState>
      </Card>
    </Page>
  );
}
