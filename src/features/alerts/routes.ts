import { Elysia } from "elysia";
import { z } from "zod";
import { AlertOptions, Channel, ChannelChange, ChannelDraft, Delivery } from "../../contracts/alerts";
import { Done, IdParams } from "../../contracts/common";
import type { Session } from "../auth/session";
import type { AlertService } from "./service";

export const alertRoutes = (session: Session, alerts: AlertService) =>
  new Elysia({ prefix: "/alerts", tags: ["Alerts"] })
    .use(session)
    .get("/options", () => alerts.options(), { signedIn: true, response: AlertOptions })
    .get("/deliveries", ({ user }) => alerts.deliveries(user), { signedIn: true, response: z.array(Delivery) })
    .get("/channels", ({ user }) => alerts.list(user), { signedIn: true, response: z.array(Channel) })
    .post("/channels", ({ user, body }) => alerts.add(user, body), {
      signedIn: true,
      body: ChannelDraft,
      response: Channel,
    })
    .patch("/channels/:id", ({ user, params, body }) => alerts.change(user, params.id, body), {
      signedIn: true,
      params: IdParams,
      body: ChannelChange,
      response: Channel,
    })
    .delete(
      "/channels/:id",
      ({ user, params }) => {
        alerts.remove(user, params.id);
        return { message: "Nothing more is sent to it." };
      },
      { signedIn: true, params: IdParams, response: Done },
    )
    .post("/channels/:id/retry", ({ user, params }) => ({ message: alerts.retry(user, params.id) }), {
      signedIn: true,
      params: IdParams,
      response: Done,
    })
    .post(
      "/channels/:id/test",
      async ({ user, params }) => {
        await alerts.test(user, params.id);
        return { message: "The service accepted the test alert." };
      },
      { signedIn: true, params: IdParams, response: Done },
    );
