import { CalendarRange, Trophy } from "lucide-react";
import { useHasAchievements } from "../../features/achievements/profile";
import { lazyExport, type RouteModule } from "../route-module";

export const insight: RouteModule = {
  screens: [
    { path: "/", access: "user", component: lazyExport(() => import("../../pages/dashboard"), "DashboardPage") },
    {
      path: "/security-heatmap",
      access: "user",
      component: lazyExport(() => import("../../pages/heatmap"), "HeatmapPage"),
    },
    {
      path: "/monthly-report",
      access: "user",
      component: lazyExport(() => import("../../pages/monthly-report"), "MonthlyReportPage"),
      menu: { label: "Monthly Report", icon: CalendarRange },
    },
    {
      path: "/gamification",
      access: "user",
      component: lazyExport(() => import("../../pages/achievements"), "AchievementsPage"),
      menu: { label: "Achievements", icon: Trophy, useIsOffered: useHasAchievements },
    },
  ],
  companions: [lazyExport(() => import("../../features/achievements/companion"), "AchievementCompanion")],
};
