import { useQuery } from "@tanstack/react-query";
import { Plug, RefreshCw, Rss } from "lucide-react";
import type { ReactNode } from "react";
import type { IntegrationStatus } from "../../../src/contracts/integrations";
import { Button } from "../../components/button";
import { Card } from "../../components/card";
import { ConfigFilePlace } from "../../components/config-file-place";
import { List } from "../../components/list";
import { Notice } from "../../components/notice";
import { QueryView } from "../../components/states";
import { useAction } from "../../components/use-action";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { lacksTrustedStamps } from "./dns-suggestion";
import { IntegrationRow } from "./integration-row";

const REFRESH_MS = 3000;

const isFeed = ({ id }: IntegrationStatus): boolean => id.startsWith("feed-");

function Rows({ label, statuses }: { label: string; statuses: IntegrationStatus[] }): ReactNode {
  const inUseFirst = statuses.toSorted((a, b) => Number(a.state === "off") - Number(b.state === "off"));
  return (
    <List label={label}>
      {inUseFirst.map((status) => (
        <IntegrationRow key={status.id} status={status} />
      ))}
    </List>
  );
}

function FeedsCard({ statuses }: { statuses: IntegrationStatus[] }): ReactNode {
  const refresh = useAction({
    run: () => unwrap(api.feeds.refresh.post()),
    success: ({ message }) => ({ title: "Threat Feeds", description: message }),
    failure: "The feeds were not updated",
  });
  const update = statuses.some(({ state }) => state !== "off") && (
    <Button size="sm" icon={RefreshCw} busy={refresh.isPending} onClick={() => refresh.mutate()}>
      Update Now
    </Button>
  );
  const unprefixed = statuses.map((status) => ({ ...status, name: status.name.replace(/^Threat feed: /, "") }));
  return (
    <Card
      title="Threat Feeds"
      icon={Rss}
      description="Lists of dangerous links. Each is downloaded whole and matched here, so no link leaves this server."
      actions={update}
    >
      <Rows label="Threat feeds" statuses={unprefixed} />
    </Card>
  );
}

function UnstampedNotice(): ReactNode {
  const { data } = useQuery({
    queryKey: ["integrations", "accounts"],
    queryFn: () => unwrap(api["email-accounts"].get()),
  });
  const addresses = data?.filter(lacksTrustedStamps).map(({ email }) => email) ?? [];
  if (addresses.length === 0) return null;
  return (
    <Notice title="Sender checks through DNS would help" className="wrap-anywhere mb-4">
      No trusted mail server checks the senders for {addresses.join(", ")}. Set{" "}
      <code className="figure text-xs">dns.verify</code> to have Inboxmoat do it.
    </Notice>
  );
}

export function IntegrationsSection(): ReactNode {
  const query = useQuery({
    queryKey: ["integrations"],
    queryFn: () => unwrap(api.integrations.get()),
    refetchInterval: REFRESH_MS,
  });
  return (
    <QueryView query={query}>
      {(statuses) => (
        <>
          <Card
            title="Integrations"
            icon={Plug}
            description={
              <>
                Each is off until its setting is given, in the environment or the config file, and the server is
                restarted. <ConfigFilePlace />
              </>
            }
          >
            {statuses.some(({ id, state }) => id === "dns" && state === "off") && <UnstampedNotice />}
            <Rows label="Integrations" statuses={statuses.filter((status) => !isFeed(status))} />
          </Card>
          <FeedsCard statuses={statuses.filter(isFeed)} />
        </>
      )}
    </QueryView>
  );
}
