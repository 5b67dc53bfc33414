import { Elysia } from "elysia";
import { z } from "zod";
import { IdParams } from "../../contracts/common";
import {
  Campaign,
  MessagePreview,
  Threat,
  ThreatFilter,
  ThreatQuery,
  ThreatSummary,
  ThreatView,
} from "../../contracts/threats";
import { csvHeaders } from "../../platform/csv";
import type { Session } from "../auth/session";
import type { Campaigns } from "./campaigns";
import { indicatorsCsv, threatsCsv } from "./export";
import type { Originals } from "./originals";
import type { ThreatService } from "./service";

export const threatRoutes = (session: Session, threats: ThreatService, campaigns: Campaigns, originals: Originals) =>
  new Elysia({ tags: ["Threats"] })
    .use(session)
    .get(
      "/threats",
      ({ user, query, set }) => {
        const page = threats.list(user, query);
        set.headers["x-total-count"] = String(page.total);
        return page.threats;
      },
      {
        signedIn: true,
        query: ThreatQuery,
        response: z.array(Threat),
        detail: { summary: "Your threats, filtered and sorted, a page at a time" },
      },
    )
    .get("/threats/summary", ({ user, query }) => threats.summary(user, query), {
      signedIn: true,
      query: ThreatFilter,
      response: ThreatSummary,
      detail: { summary: "How many threats match a filter, and how many a bulk action would reach" },
    })
    .get(
      "/threats/export",
      async ({ user, query }) =>
        new Response(await threatsCsv(threats.all(user, query)), { headers: csvHeaders("threats.csv") }),
      { signedIn: true, query: ThreatView, detail: { summary: "Every threat that matches, as CSV" } },
    )
    .get(
      "/threats/indicators",
      async ({ user, query }) =>
        new Response(await indicatorsCsv(threats.all(user, query)), { headers: csvHeaders("indicators.csv") }),
      {
        signedIn: true,
        query: ThreatView,
        detail: { summary: "Their senders, link hosts and attachment hashes, as CSV" },
      },
    )
    .get("/threats/:id", ({ user, params }) => threats.get(user, params.id), {
      signedIn: true,
      params: IdParams,
      response: Threat,
      detail: { summary: "One threat, with its evidence and advice" },
    })
    .get("/threats/:id/preview", ({ user, params }) => originals.preview(threats.row(user, params.id)), {
      signedIn: true,
      params: IdParams,
      response: MessagePreview,
      detail: { summary: "A threat's message, fetched from the mailbox and made safe to show" },
    })
    .get("/campaigns", ({ user }) => campaigns.list(user), {
      signedIn: true,
      response: z.array(Campaign),
      detail: { summary: "Groups of open threats that share a sender, a link or their wording" },
    });
