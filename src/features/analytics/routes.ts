import { Elysia } from "elysia";
import { z } from "zod";
import {
  CellQuery,
  DashboardStats,
  FilteredQuery,
  HeatmapCell,
  HeatmapEmail,
  HeatmapQuery,
  HeatmapSummary,
  Insight,
  TrendDay,
  ZoneQuery,
} from "../../contracts/analytics";
import { csvHeaders } from "../../platform/csv";
import type { Session } from "../auth/session";
import type { Heatmap } from "./heatmap";
import { heatmapCsv } from "./heatmap-csv";
import type { Insights } from "./insights";
import type { ScoreService } from "./score";

export const dashboardRoutes = (session: Session, score: ScoreService, insights: Insights, heatmap: Heatmap) =>
  new Elysia({ prefix: "/dashboard", tags: ["Dashboard"] })
    .use(session)
    .get("/stats", ({ user }) => score.stats(user), {
      signedIn: true,
      response: DashboardStats,
      detail: { summary: "Your security score, what would raise it, and the counts of open threats" },
    })
    .get("/insights", ({ user }) => insights.list(user), {
      signedIn: true,
      response: z.array(Insight),
      detail: { summary: "What you should know now, the most urgent first" },
    })
    .get("/trend", ({ user, query }) => heatmap.trend(user, query.timeZone), {
      signedIn: true,
      query: ZoneQuery,
      response: z.array(TrendDay),
      detail: { summary: "How many threats arrived on each of the last 30 days" },
    });

export const heatmapRoutes = (session: Session, heatmap: Heatmap) =>
  new Elysia({ tags: ["Heatmap"] })
    .use(session)
    .get("/heatmap", ({ user, query }) => heatmap.cells(user, query), {
      signedIn: true,
      query: HeatmapQuery,
      response: z.array(HeatmapCell),
      detail: { summary: "The threats and the risk of each mailbox in each time slot" },
    })
    .get("/heatmap/summary", ({ user, query }) => heatmap.summary(user, query), {
      signedIn: true,
      query: HeatmapQuery,
      response: HeatmapSummary,
      detail: { summary: "A time range's totals, trend, patterns and ranking of mailboxes" },
    })
    .get("/heatmap/emails", ({ user, query }) => heatmap.emails(user, query), {
      signedIn: true,
      query: CellQuery,
      response: z.array(HeatmapEmail),
      detail: { summary: "The threats in one cell of the heatmap" },
    })
    .get(
      "/heatmap/export",
      ({ user, query, set }) => {
        Object.assign(set.headers, csvHeaders("security-heatmap.csv"));
        return heatmapCsv(heatmap.cells(user, query), query.timeZone, query.type);
      },
      {
        signedIn: true,
        query: FilteredQuery,
        response: z.string(),
        detail: { summary: "Every cell of the heatmap, as CSV" },
      },
    );
