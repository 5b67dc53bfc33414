import { Elysia } from "elysia";
import { PointsLedger } from "../../features/achievements/ledger";
import { Profiles } from "../../features/achievements/profiles";
import { Rewards } from "../../features/achievements/rewards";
import { achievementRoutes } from "../../features/achievements/routes";
import { AchievementService } from "../../features/achievements/service";
import { Arrivals } from "../../features/analytics/arrivals";
import { Heatmap } from "../../features/analytics/heatmap";
import { Insights } from "../../features/analytics/insights";
import { dashboardRoutes, heatmapRoutes } from "../../features/analytics/routes";
import { ScoreService } from "../../features/analytics/score";
import type { Core } from "./core";

/** The dashboard, the heatmap and the achievement centre. */
export function wireInsight(core: Core) {
  const { config, clock, db, accounts, coverage, campaigns } = core;
  const score = new ScoreService({ db, clock, accounts, coverage });
  const insights = new Insights({ db, accounts, coverage, campaigns });
  const heatmap = new Heatmap({ clock, accounts, arrivals: new Arrivals(db) });

  const profiles = new Profiles({ db, clock, config });
  const ledger = new PointsLedger({ db, profiles });
  const achievements = new AchievementService({ db, accounts, ledger, profiles });
  const { enabled } = core.config.achievements;
  if (enabled) {
    const rewards = new Rewards({ db, ledger });
    core.events.on("scan.completed", ({ account, scan }) => rewards.forScan(account, scan));
    core.events.on("account.checked", ({ accountId }) => {
      const account = accounts.get(accountId);
      if (account) rewards.forCheck(account);
    });
    core.events.on("action.done", ({ account, action }) => rewards.forAction(account, action));
    core.events.on("action.undone", ({ account, action }) => rewards.forAction(account, action));
    core.events.on("rule.added", ({ userId }) => rewards.forRule(userId));
  }

  const routes = new Elysia()
    .use(dashboardRoutes(core.session, score, insights, heatmap))
    .use(heatmapRoutes(core.session, heatmap))
    .use(achievementRoutes(core.session, enabled, profiles, achievements));
  return { routes, score, insights };
}

export type InsightArea = ReturnType<typeof wireInsight>;
