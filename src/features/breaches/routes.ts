import { Elysia } from "elysia";
import { BreachStatus } from "../../contracts/breaches";
import { Done } from "../../contracts/common";
import type { Session } from "../auth/session";
import type { BreachMonitor } from "./monitor";

export const breachRoutes = (session: Session, monitor: BreachMonitor) =>
  new Elysia({ tags: ["Breaches"] })
    .use(session)
    .get("/breaches", ({ user }) => monitor.status(user), {
      signedIn: true,
      response: BreachStatus,
      detail: { summary: "Whether breach monitoring is on, and when each of your addresses was checked" },
    })
    .post("/breaches/refresh", ({ user }) => ({ message: monitor.checkSoon(user) }), {
      signedIn: true,
      response: Done,
      detail: { summary: "Asks the breach service about your addresses now" },
    });
