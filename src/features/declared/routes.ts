import { Elysia } from "elysia";
import { z } from "zod";
import { IdParams } from "../../contracts/common";
import { ConfigFault, PolicyDefaultsState } from "../../contracts/declared";
import type { AccountStore } from "../accounts/store";
import type { Session } from "../auth/session";
import type { PolicyDefaults } from "./policy-defaults";

export const declaredRoutes = (
  session: Session,
  accounts: AccountStore,
  defaults: PolicyDefaults,
  faults: () => ConfigFault[],
) =>
  new Elysia()
    .use(session)
    .get("/admin/config/faults", faults, {
      admin: true,
      response: z.array(ConfigFault),
      detail: { tags: ["Server"], summary: "The entries of the config file that are left out, each with its line" },
    })
    .get(
      "/email-accounts/:id/policy/defaults",
      ({ user, params }) => defaults.stateOf(accounts.owned(user, params.id)),
      {
        signedIn: true,
        params: IdParams,
        response: PolicyDefaultsState,
        detail: { tags: ["Policy"], summary: "The config file's policy for this mailbox, and whether it follows that" },
      },
    )
    .post(
      "/email-accounts/:id/policy/defaults",
      ({ user, params }) => {
        defaults.follow(accounts.owned(user, params.id));
        return defaults.stateOf(accounts.owned(user, params.id));
      },
      {
        signedIn: true,
        params: IdParams,
        response: PolicyDefaultsState,
        detail: { tags: ["Policy"], summary: "Go back to the config file's policy" },
      },
    );
