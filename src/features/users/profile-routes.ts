import { Elysia } from "elysia";
import { CurrentUser } from "../../contracts/auth";
import { Done } from "../../contracts/common";
import { OwnRemoval, ProfileChanges } from "../../contracts/users";
import { type Clock, isoTime } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import type { PasswordChecks } from "../auth/password-checks";
import type { Session } from "../auth/session";
import { presentUser, type Users } from "../auth/users";
import type { ActivityLog } from "../intrusion/activity";
import { exportUser } from "./export";
import type { Members } from "./members";

interface RouteDeps {
  db: Database;
  clock: Clock;
  session: Session;
  users: Users;
  passwordChecks: PasswordChecks;
  members: Members;
  activity: ActivityLog;
}

export const profileRoutes = ({ db, clock, session, users, passwordChecks, members, activity }: RouteDeps) =>
  new Elysia({ tags: ["Your account"] })
    .use(session)
    .patch("/me", ({ user, body }) => presentUser(users.update(user, { displayName: body.displayName || null })), {
      signedIn: true,
      body: ProfileChanges,
      response: CurrentUser,
      detail: { summary: "Changes your display name" },
    })
    .get(
      "/me/export",
      ({ user, caller }) => {
        activity.record("data_exported", caller);
        return new Response(exportUser(db, user, isoTime(clock())), {
          headers: {
            "content-type": "application/json; charset=utf-8",
            "content-disposition": 'attachment; filename="inboxmoat-export.json"',
          },
        });
      },
      { inBrowser: true, detail: { summary: "Everything stored about you, as a JSON file" } },
    )
    .post(
      "/me/removal",
      async ({ user, caller, body }) => {
        await passwordChecks.confirm(caller, body.password);
        await members.remove(caller, user.id, body.leaveQuarantine ?? false);
        return { message: "Your account and its data are deleted." };
      },
      {
        inBrowser: true,
        body: OwnRemoval,
        response: Done,
        detail: { summary: "Removes you and your data, after restoring your quarantined mail" },
      },
    );
