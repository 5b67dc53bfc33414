import { useQuery } from "@tanstack/react-query";
import { History } from "lucide-react";
import type { ReactNode } from "react";
import type { AlertEvent, Delivery } from "../../../src/contracts/alerts";
import { Badge } from "../../components/badge";
import { Card } from "../../components/card";
import { List, ListRow } from "../../components/list";
import { EmptyState, QueryView } from "../../components/states";
import { TimeAgo } from "../../components/time-ago";
import type { Tone } from "../../components/tone";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { countOf } from "../../lib/format";

const EVENTS: Record<AlertEvent, string> = {
  "threats.new": "New threats",
  "threats.history": "Threats found in your history",
  "threats.released": "A risky message was taken out of quarantine",
  "release.requested": "A mailbox's owner asked for a held message",
  "scan.first": "First scan finished",
  "account.down": "An account has stopped working",
  "account.recovered": "An account is working again",
  "account.gap": "An account is not fully protected",
  "mail.unscanned": "New mail could not be fully scanned",
  "policy.paused": "Automatic quarantine paused",
  digest: "Daily digest",
  "report.monthly": "Monthly report",
  test: "Test alert",
};

const STATES: Record<Delivery["state"], { label: string; tone: Tone }> = {
  waiting: { label: "Waiting", tone: "warning" },
  sent: { label: "Sent", tone: "success" },
  failed: { label: "Not Sent", tone: "danger" },
  withdrawn: { label: "Not Needed", tone: "neutral" },
};

export function RecentAlerts(): ReactNode {
  const deliveries = useQuery({
    queryKey: ["alerts", "deliveries"],
    queryFn: () => unwrap(api.alerts.deliveries.get()),
  });
  const empty = <EmptyState icon={History} title="Nothing Sent Yet" description="Send a test to see it listed here." />;
  return (
    <Card title="Recent Alerts" icon={History} description="An alert that fails is tried again for two days.">
      <QueryView query={deliveries} errorTitle="The alerts could not be loaded" empty={empty}>
        {(all) => (
          <List label="Alerts, newest first">
            {all.map(({ id, title, event, channelName, createdAt, attempts, error, state }) => (
              <ListRow
                key={id}
                title={title?.replace("Inboxmoat: ", "") ?? EVENTS[event]}
                detail={
                  <>
                    {channelName} · <TimeAgo moment={createdAt} />
                    {attempts > 1 && ` · ${countOf(attempts, "attempt")}`}
                    {error && <p>{error}</p>}
                  </>
                }
              >
                <Badge tone={STATES[state].tone}>{STATES[state].label}</Badge>
              </ListRow>
            ))}
          </List>
        )}
      </QueryView>
    </Card>
  );
}
