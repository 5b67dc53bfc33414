import { Mail, ScanSearch, ServerCog, Settings, ShieldAlert, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import type { DashboardStats } from "../../src/contracts/analytics";
import { ButtonLink } from "../components/button";
import { Page } from "../components/page";
import { QueryView } from "../components/states";
import { ConfigFaults } from "../features/accounts/declared";
import { SampleButton } from "../features/accounts/sample-button";
import { useGamificationStats } from "../features/achievements/queries";
import { useDashboardStats } from "../features/dashboard/queries";
import { RecentActivity } from "../features/dashboard/recent-activity";
import { ScoreCard } from "../features/dashboard/score-card";
import { Shortcut } from "../features/dashboard/shortcut";
import { ThreatOverview } from "../features/dashboard/threat-overview";
import { TrendChart } from "../features/dashboard/trend-chart";
import { Welcome } from "../features/dashboard/welcome";
import { ReleaseRequests } from "../features/policy/release-requests";
import { ReviewOffer } from "../features/threats/review/offer";
import { countOf, formatNumber } from "../lib/format";
import { useUser } from "../lib/session";

function describeCoverage(stats: DashboardStats): string {
  const { totalAccounts, protectedAccounts, partlyProtectedAccounts: partly, totalEmails, unreadEmails } = stats;
  const parts = [
    `${protectedAccounts} of ${totalAccounts} protected${partly > 0 ? `, ${partly} partly` : ""}`,
    countOf(totalEmails, "email"),
    unreadEmails > 0 && `${formatNumber(unreadEmails)} not scanned yet`,
  ];
  return parts.filter(Boolean).join(" · ");
}

function Shortcuts({ stats }: { stats: DashboardStats }): ReactNode {
  const { totalAccounts, protectedAccounts } = stats;
  const { data: progress } = useGamificationStats();
  return (
    <nav aria-label="More" className="flex flex-wrap gap-4 lg:gap-5">
      <Shortcut
        href="/email-accounts"
        icon={Mail}
        tone={protectedAccounts < totalAccounts ? "warning" : "accent"}
        title="Mailboxes"
        detail={totalAccounts === 0 ? "None connected yet" : describeCoverage(stats)}
      />
      {progress && (
        <Shortcut
          href="/gamification"
          icon={Trophy}
          tone="accent-2"
          title="Achievement Centre"
          detail={`Level ${progress.currentLevel} · ${countOf(progress.totalPoints, "point")}`}
        />
      )}
      <Shortcut href="/settings" icon={Settings} title="Settings" detail="Sign-in, rules and alerts" />
      {useUser().role === "admin" && (
        <Shortcut
          href="/security-dashboard"
          icon={ServerCog}
          title="Security Dashboard"
          detail="This server's own defences"
        />
      )}
    </nav>
  );
}

export function DashboardPage(): ReactNode {
  const user = useUser();
  const query = useDashboardStats();
  const hasScore = typeof query.data?.securityScore === "number";
  const quickActions = (
    <nav aria-label="Quick Actions" className="flex flex-wrap gap-2">
      <ButtonLink href="/threats" icon={ShieldAlert}>
        View Threats
      </ButtonLink>
      <ButtonLink href="/scan" variant={hasScore ? "primary" : "secondary"} icon={ScanSearch} data-tour="scan-button">
        Scan Emails
      </ButtonLink>
    </nav>
  );
  return (
    <Page title="Dashboard" description={user.email} actions={quickActions}>
      <ReleaseRequests />
      <ConfigFaults />
      <ReviewOffer />
      <QueryView query={query}>
        {(stats) => (
          <>
            <div className="grid grid-cols-1 gap-4 lg:grid-cols-3 lg:gap-5">
              {!hasScore && (
                <Welcome
                  hasAccount={stats.totalAccounts > 0}
                  sampleButton={<SampleButton />}
                  className="lg:col-span-2"
                />
              )}
              <ScoreCard stats={stats} className={hasScore ? "lg:col-span-2" : undefined} />
              <ThreatOverview stats={stats} />
              {hasScore && <TrendChart className="lg:col-span-2" />}
              <RecentActivity className={hasScore ? undefined : "lg:col-span-2"} />
            </div>
            <Shortcuts stats={stats} />
          </>
        )}
      </QueryView>
    </Page>
  );
}
