import { Elysia } from "elysia";
import { z } from "zod";
import { IdParams } from "../../contracts/common";
import { NewScan, Scan, StartedScan, StartedScans } from "../../contracts/scans";
import type { Session } from "../auth/session";
import type { ScanService } from "./service";

export const scanRoutes = (session: Session, scans: ScanService) =>
  new Elysia({ tags: ["Scans"] })
    .use(session)
    .get("/scans", ({ user }) => scans.list(user), {
      signedIn: true,
      response: z.array(Scan),
      detail: { summary: "Your recent scans, newest first" },
    })
    .post("/scans", ({ user, body }) => scans.start(user, body.emailAccountId, body.scanType), {
      signedIn: true,
      body: NewScan,
      response: StartedScan,
      detail: { summary: "Starts a scan of one mailbox" },
    })
    .post("/scans/all", ({ user, body }) => scans.startAll(user, body?.scanType ?? "full"), {
      signedIn: true,
      body: NewScan.pick({ scanType: true }).optional(),
      response: StartedScans,
      detail: { summary: "Scan every active account of yours" },
    })
    .get("/scans/:id/progress", ({ user, params }) => scans.get(user, params.id), {
      signedIn: true,
      params: IdParams,
      response: Scan,
      detail: { summary: "How far a scan has come, and what it has found" },
    })
    .post("/scans/:id/cancel", ({ user, params }) => scans.cancel(user, params.id), {
      signedIn: true,
      params: IdParams,
      response: Scan,
      detail: { summary: "Stops a scan that is waiting or running" },
    })
    .post("/email-accounts/:id/sync", ({ user, params }) => scans.start(user, params.id, "sync"), {
      signedIn: true,
      params: IdParams,
      response: StartedScan,
      detail: { summary: "Starts a check of a mailbox for new mail" },
    });
