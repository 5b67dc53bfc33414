import { useQuery } from "@tanstack/react-query";
import { Activity, Ban, Eye, RefreshCw, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import type { SecurityStatus } from "../../src/contracts/security";
import { Button, ButtonLink } from "../components/button";
import { Card } from "../components/card";
import { Page } from "../components/page";
import { StatTile } from "../components/stat-tile";
import { EmptyState, QueryView } from "../components/states";
import { ActivityList } from "../features/security/activity-list";
import { BlocksCard } from "../features/security/blocks-card";
import { LayersCard, STATES } from "../features/security/layers-card";
import { LocksCard } from "../features/security/locks-card";
import { api } from "../lib/api";
import { unwrap } from "../lib/api-error";

const POLL_MS = 30_000;
const SHOWN_ACTIVITIES = 10;

export function SecurityDashboardPage(): ReactNode {
  const status = useQuery({
    queryKey: ["security-status"],
    queryFn: () => unwrap(api.admin["security-status"].get()),
    refetchInterval: POLL_MS,
    refetchOnMount: "always",
  });
  return (
    <Page
      title="Security Dashboard"
      description="How this server defends itself, and against whom."
      back={{ href: "/", label: "Back to Dashboard" }}
      actions={
        <Button icon={RefreshCw} busy={status.isFetching} onClick={() => void status.refetch()}>
          Refresh
        </Button>
      }
    >
      <QueryView query={status} loadingLabel="Loading security dashboard...">
        {(current) => <Overview {...current} />}
      </QueryView>
    </Page>
  );
}

function Overview(current: SecurityStatus): ReactNode {
  const { status, layers, blockedIPs, suspiciousIPs, recentActivities, recentThreats } = current;
  const { label, tone } = STATES[status];
  return (
    <>
      <div className="grid grid-cols-2 gap-3 lg:grid-cols-4 lg:gap-5">
        <StatTile label="Protection Status" icon={ShieldCheck} tone={tone} value={label} />
        <StatTile
          label="Blocked IPs"
          icon={Ban}
          tone={blockedIPs[0] ? "danger" : undefined}
          value={blockedIPs.length}
        />
        <StatTile
          label="Suspicious IPs"
          icon={Eye}
          tone={suspiciousIPs[0] ? "caution" : undefined}
          value={suspiciousIPs.length}
        />
        <StatTile label="Recent Threats" icon={Activity} value={recentThreats} hint="Last 24 hours" />
      </div>
      <LayersCard layers={layers} />
      <LocksCard locks={current.locks} />
      <BlocksCard {...current} />
      <Card
        title="Recent Activity"
        icon={Activity}
        actions={
          <ButtonLink href="/settings/activity" size="sm">
            Full Activity Log
          </ButtonLink>
        }
      >
        {recentActivities.length > 0 ? (
          <ActivityList label="Recent activity" activities={recentActivities.slice(0, SHOWN_ACTIVITIES)} />
        ) : (
          <EmptyState
            icon={ShieldCheck}
            tone="success"
            title="All Quiet"
            description="No failed sign-in, probe or refused request in the last 24 hours."
          />
        )}
      </Card>
    </>
  );
}
