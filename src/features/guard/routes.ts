import { Elysia } from "elysia";
import { z } from "zod";
import { Done } from "../../contracts/common";
import { Activity, ActivityQuery, SecurityStatus, Unblock, Unlock } from "../../contracts/security";
import { UserError } from "../../platform/errors";
import type { Session } from "../auth/session";
import type { Blocks } from "../intrusion/blocks";
import { type StatusDeps, securityStatus } from "./status";

/** Addresses and users are held apart, so lifting one may not be enough to let someone in. */
function whatRemains(blocks: Blocks): string {
  const listed = (label: string, names: string[]): string =>
    names.length > 0 ? ` Still ${label}: ${names.slice(0, 3).join(", ")}${names.length > 3 ? " and others" : ""}.` : "";
  const locked = new Set(blocks.locks().map(({ email }) => email));
  return (
    listed("locked", [...locked]) +
    listed(
      "blocked",
      blocks.blocked().map(({ subject }) => subject),
    )
  );
}

export const guardRoutes = (deps: StatusDeps & { session: Session }) =>
  new Elysia({ tags: ["Security"] })
    .use(deps.session)
    .get("/admin/security-status", ({ caller }) => securityStatus(deps, caller.ip), {
      admin: true,
      response: SecurityStatus,
      detail: { summary: "The server's defences, blocked addresses, locked users and recent attacks" },
    })
    .get("/admin/activity", ({ query }) => deps.activity.page(query), {
      admin: true,
      query: ActivityQuery,
      response: z.array(Activity),
      detail: { summary: "The activity log, newest first" },
    })
    .post(
      "/admin/unblock",
      ({ caller, body }) => {
        if (!deps.blocks.lift(body.ip, caller))
          throw new UserError("not_found", "Nothing is held against that address.");
        return { message: `Nothing is held against ${body.ip} now.${whatRemains(deps.blocks)}` };
      },
      {
        admin: true,
        body: Unblock,
        response: Done,
        detail: { summary: "Lifts the block or suspicion on an IP address" },
      },
    )
    .post(
      "/admin/unlock",
      ({ caller, body }) => {
        if (!deps.blocks.lift(body.email, caller)) throw new UserError("not_found", "That user is not locked.");
        return { message: `${body.email} is unlocked.${whatRemains(deps.blocks)}` };
      },
      {
        admin: true,
        body: Unlock,
        response: Done,
        detail: { summary: "Lifts the locks that wrong passwords or codes put on a user" },
      },
    );
