import { lazyExport, type RouteModule } from "../route-module";

export const core: RouteModule = {
  screens: [
    { path: "/scan", access: "user", component: lazyExport(() => import("../../pages/scan"), "ScanPage") },
    {
      path: "/scanning/:scanId",
      access: "user",
      component: lazyExport(() => import("../../pages/scan-progress"), "ScanProgressPage"),
    },
    { path: "/threats", access: "user", component: lazyExport(() => import("../../pages/threats"), "ThreatsPage") },
    { path: "/review", access: "user", component: lazyExport(() => import("../../pages/review"), "ReviewPage") },
    { path: "/threats/:id", access: "user", component: lazyExport(() => import("../../pages/threat"), "ThreatPage") },
    {
      path: "/email-accounts",
      access: "user",
      component: lazyExport(() => import("../../pages/accounts"), "AccountsPage"),
    },
    {
      path: "/terms-of-service",
      access: "anyone",
      component: lazyExport(() => import("../../pages/terms"), "TermsPage"),
    },
    {
      path: "/application-policy",
      access: "anyone",
      component: lazyExport(() => import("../../pages/application-policy"), "ApplicationPolicyPage"),
    },
    { path: "/support", access: "anyone", component: lazyExport(() => import("../../pages/support"), "SupportPage") },
    { path: "/privacy", access: "anyone", component: lazyExport(() => import("../../pages/privacy"), "PrivacyPage") },
  ],
};
