import { Elysia } from "elysia";
import type { Config } from "../../platform/config/schema";
import { UserError } from "../../platform/errors";
import { hashToken } from "../../platform/secrets";
import type { Metrics } from "./service";

export const metricsRoutes = ({ token }: Config["metrics"], metrics: Metrics) =>
  new Elysia({ tags: ["Server"] }).get(
    "/metrics",
    ({ request }) => {
      if (!token) throw new UserError("not_found", "Metrics are off. Set metrics.token to turn them on.");
      // Hashes are compared, so that the time taken says nothing about the token.
      const isScraper = hashToken(request.headers.get("authorization") ?? "") === hashToken(`Bearer ${token}`);
      if (!isScraper) throw new UserError("unauthorized", "Unauthorized");
      return metrics.render();
    },
    { detail: { summary: "Prometheus metrics, for a scraper that has the metrics token" } },
  );
