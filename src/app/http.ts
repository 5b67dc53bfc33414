import { sql } from "drizzle-orm";
import { Elysia, NotFoundError } from "elysia";
import { securityHeaders } from "../features/guard/headers";
import { basePath } from "../platform/config/public-url";
import { UserError } from "../platform/errors";
import type { Application } from "./application";
import { errorReply } from "./error-reply";
import { staticUi } from "./static-ui";

/** Elysia would take a search for "Hi, Ana" for a list, and one for "[1]" for JSON. No parameter here is either. */
function readQueryAsText(context: { request: Request; query: object }): void {
  context.query = Object.fromEntries(new URL(context.request.url).searchParams);
}

/** The whole site: the API, the health check and the UI. */
function createSite({ core, api }: Application) {
  const serveUi = staticUi(basePath(core.config.server));
  // By default Elysia looks for the path behind a host name of four characters or more, and so misreads http://nas/.
  return new Elysia({ handler: { standardHostname: false } })
    .onError({ as: "global" }, ({ error }) => errorReply(error, core.log))
    .onTransform({ as: "global" }, readQueryAsText)
    .use(api)
    .get(
      "/healthz",
      () => {
        core.db.run(sql`select 1`);
        return { status: "ok" };
      },
      { detail: { summary: "Whether the server and its database answer" } },
    )
    .get(
      "/*",
      ({ request, path }) => {
        if (path.startsWith("/api/")) throw new NotFoundError();
        return serveUi(request);
      },
      { detail: { summary: "The web interface and its files" } },
    );
}

/** Some proxies strip the sub-path and some pass it on, so both forms are served. Prometheus expects /metrics. */
function asRouted(request: Request, base: string): Request {
  const url = new URL(request.url);
  const inner = base && `${url.pathname}/`.startsWith(`${base}/`) ? url.pathname.slice(base.length) : url.pathname;
  const path = inner === "/metrics" ? "/api/metrics" : inner || "/";
  if (path === url.pathname) return request;
  url.pathname = path;
  return new Request(url, request);
}

export function listen(application: Application): Bun.Server<undefined> {
  const { config, gate, log, pool } = application.core;
  const site = createSite(application);
  const base = basePath(config.server);
  const headers = securityHeaders(config.server);
  return Bun.serve({
    hostname: config.server.host,
    port: config.server.port,
    // A bulk action on a slow mailbox answers late.
    idleTimeout: 255,
    // Far above the gate's own limits, since Bun's refusal has no message.
    maxRequestBodySize: 20 * pool.limits.messageBytes,
    development: false,
    async fetch(incoming, server) {
      const peer = server.requestIP(incoming)?.address ?? "";
      if (!URL.canParse(incoming.url))
        return errorReply(new UserError("invalid", "The Host header is not valid."), log);
      const response = await gate.admit(asRouted(incoming, base), peer).then(
        async ({ request, room }) => {
          using _room = room;
          return await site.fetch(request);
        },
        (error: unknown) => errorReply(error, log),
      );
      for (const [name, value] of headers) if (!response.headers.has(name)) response.headers.set(name, value);
      return response;
    },
  });
}
