import { BadgeCheck, Brain, ListChecks } from "lucide-react";
import { lazyExport, type RouteModule } from "../route-module";

export const learning: RouteModule = {
  screens: [{ path: "/check", access: "user", component: lazyExport(() => import("../../pages/check"), "CheckPage") }],
  settings: [
    {
      id: "rules",
      label: "Rules",
      icon: ListChecks,
      group: "Protection",
      component: lazyExport(() => import("../../features/rules/rule-settings"), "RuleSettings"),
    },
    {
      id: "identities",
      label: "Protected Identities",
      icon: BadgeCheck,
      group: "Protection",
      component: lazyExport(() => import("../../features/identities/identity-settings"), "IdentitySettings"),
    },
    {
      id: "learning",
      label: "Learning",
      icon: Brain,
      group: "Protection",
      component: lazyExport(() => import("../../features/learning/learning-settings"), "LearningSettings"),
    },
  ],
};
