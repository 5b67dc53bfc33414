import { Elysia } from "elysia";
import { z } from "zod";
import { BulkDelete, BulkResult } from "../../contracts/actions";
import { IdParams } from "../../contracts/common";
import {
  CheckedMessage,
  CheckRequest,
  MailReport,
  ReportResult,
  ReportSettings,
  UploadReportResult,
} from "../../contracts/reports";
import { inBatch } from "../actions/replies";
import type { Session } from "../auth/session";
import type { AbuseDesk } from "./abuse-desk";
import type { ReportService } from "./service";
import type { Uploads } from "./uploads";

export const reportRoutes = (session: Session, reports: ReportService, uploads: Uploads, desk: AbuseDesk) =>
  new Elysia({ tags: ["Reports"] })
    .use(session)
    .post("/threats/:id/report", ({ user, params }) => reports.report(user, params.id), {
      signedIn: true,
      params: IdParams,
      response: ReportResult,
      detail: { summary: "Reports a threat as unwanted, and sends an abuse report if an address is set" },
    })
    .get(
      "/threats/:id/report",
      async ({ user, params }) =>
        new Response(new Uint8Array(await reports.download(user, params.id)), {
          headers: {
            "content-type": "message/rfc822",
            "content-disposition": `attachment; filename="abuse-report-${params.id}.eml"`,
          },
        }),
      { signedIn: true, params: IdParams, detail: { summary: "The abuse report (ARF), as an .eml file" } },
    )
    .post(
      "/threats/bulk-report",
      ({ user, body }) => inBatch((batchId) => reports.reportMany(user, body.threatIds, batchId)),
      {
        signedIn: true,
        body: BulkDelete,
        response: BulkResult,
        detail: { summary: "Reports many threats as unwanted" },
      },
    )
    .get("/reports/settings", () => ({ address: desk.address }), {
      signedIn: true,
      response: ReportSettings,
      detail: { summary: "The address that abuse reports are sent to, if there is one" },
    })
    .post("/reports/upload", ({ user, body }) => uploads.report(user, body.file, body.position), {
      signedIn: true,
      body: MailReport,
      response: UploadReportResult,
      detail: { summary: "Reports a message in an uploaded file as unwanted" },
    })
    .post(
      "/check",
      async ({ user, body: { file, text = "" } }) => (file ? uploads.check(user, file) : uploads.checkText(user, text)),
      {
        signedIn: true,
        // A `parse` hook would take the other two forms out of the OpenAPI document.
        transform: async (context) => {
          if (!/^message\/rfc822/i.test(context.request.headers.get("content-type") ?? "")) return;
          context.body = { file: new File([await context.request.arrayBuffer()], "The message") };
        },
        body: CheckRequest,
        detail: {
          summary: "Judges a multipart `file`, JSON with `text`, or a message/rfc822 body, and stores nothing",
        },
        response: z.array(CheckedMessage),
      },
    );
