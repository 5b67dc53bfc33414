import { Elysia } from "elysia";
import { z } from "zod";
import { AlertOptions, Channel, ChannelChange, ChannelDraft, Delivery } from "../../contracts/alerts";
import { Done, IdParams } from "../../contracts/common";
import type { Session } from "../auth/session";
import type { AlertService } from "./service";

export const alertRoutes = (session: Session, alerts: AlertService) =>
  new Elysia({ prefix: "/alerts", tags: ["Alerts"] })
    .use(session)
    .get("/options", () => alerts.options(), {
      signedIn: true,
      response: AlertOptions,
      detail: { summary: "Whether alerts can go by email, and when the next daily digest is due" },
    })
    .get("/deliveries", ({ user }) => alerts.deliveries(user), {
      signedIn: true,
      response: z.array(Delivery),
      detail: { summary: "Your recent alerts, and whether each was delivered" },
    })
    .get("/channels", ({ user }) => alerts.list(user), {
      signedIn: true,
      response: z.array(Channel),
      detail: { summary: "Your alert channels, without their secrets" },
    })
    .post("/channels", ({ user, body }) => alerts.add(user, body), {
      signedIn: true,
      body: ChannelDraft,
      response: Channel,
      detail: { summary: "Adds an alert channel" },
    })
    .patch("/channels/:id", ({ user, params, body }) => alerts.change(user, params.id, body), {
      signedIn: true,
      params: IdParams,
      body: ChannelChange,
      response: Channel,
      detail: { summary: "Changes an alert channel, or switches it on or off" },
    })
    .delete(
      "/channels/:id",
      ({ user, params }) => {
        alerts.remove(user, params.id);
        return { message: "Nothing more is sent to it." };
      },
      { signedIn: true, params: IdParams, response: Done, detail: { summary: "Deletes an alert channel" } },
    )
    .post("/channels/:id/retry", ({ user, params }) => ({ message: alerts.retry(user, params.id) }), {
      signedIn: true,
      params: IdParams,
      response: Done,
      detail: { summary: "Tries a channel's undelivered alerts again" },
    })
    .post(
      "/channels/:id/test",
      async ({ user, params }) => {
        await alerts.test(user, params.id);
        return { message: "The service accepted the test alert." };
      },
      { signedIn: true, params: IdParams, response: Done, detail: { summary: "Sends a test alert through a channel" } },
    );
