import { Download, RefreshCw } from "lucide-react";
import { type ReactNode, useTransition } from "react";
import { Button, ButtonLink } from "../components/button";
import { Page } from "../components/page";
import { QueryView } from "../components/states";
import { HeatmapCard } from "../features/heatmap/heatmap-card";
import { useHeatmap } from "../features/heatmap/queries";
import { AccountRankings, RiskPatterns, SummaryTiles } from "../features/heatmap/summary";
import { useHeatmapView } from "../features/heatmap/view";
import { serverUrl } from "../lib/address";
import { browserTimeZone } from "../lib/format";

export function HeatmapPage(): ReactNode {
  const view = useHeatmapView();
  const { timeRange, type } = view;
  const heatmap = useHeatmap(timeRange);
  const [isRefreshing, startRefresh] = useTransition();
  const exportQuery = new URLSearchParams({ timeRange, timeZone: browserTimeZone(), ...(type && { type }) });
  const actions = (
    <>
      <Button
        icon={RefreshCw}
        busy={isRefreshing}
        onClick={() => startRefresh(async () => void (await heatmap.refetch()))}
      >
        Refresh
      </Button>
      <ButtonLink native download href={serverUrl(`/api/heatmap/export?${exportQuery}`)} icon={Download}>
        Export
      </ButtonLink>
    </>
  );
  return (
    <Page title="Security Heatmap" description="When threats arrive, and in which mailbox." actions={actions}>
      <QueryView query={heatmap} errorTitle="Failed to fetch heatmap data">
        {(data) => (
          <>
            <SummaryTiles summary={data.summary} />
            <HeatmapCard data={data} view={view} />
            <div className="grid grid-cols-1 gap-4 lg:grid-cols-2 lg:gap-5">
              <RiskPatterns summary={data.summary} />
              <AccountRankings summary={data.summary} />
            </div>
          </>
        )}
      </QueryView>
    </Page>
  );
}
