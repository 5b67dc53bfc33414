import { Elysia } from "elysia";
import { z } from "zod";
import { Done, IdParams } from "../../contracts/common";
import { Excuse, Identity, IdentityDraft, IdentitySuggestion } from "../../contracts/identities";
import type { User } from "../../platform/database/schema/users";
import type { Session } from "../auth/session";
import type { Excuses } from "./excuses";
import type { IdentityService } from "./service";

interface Dependencies {
  session: Session;
  identities: IdentityService;
  excuses: Excuses;
  suggest(admin: User): IdentitySuggestion[];
}

export const protectedIdentityRoutes = ({ session, identities, excuses, suggest }: Dependencies) =>
  new Elysia({ tags: ["Protected identities"] })
    .use(session)
    .get("/admin/identities", () => identities.list(), {
      admin: true,
      response: z.array(Identity),
      detail: { summary: "List the protected names and domains" },
    })
    .get("/admin/identities/suggestions", ({ user }) => suggest(user), {
      admin: true,
      response: z.array(IdentitySuggestion),
      detail: { summary: "Suggest entries from the connected mailboxes" },
    })
    .post("/admin/identities", ({ body }) => identities.add(body), {
      admin: true,
      body: IdentityDraft,
      response: Identity,
      detail: { summary: "Protect a name or domains, in stored mail too" },
    })
    .put("/admin/identities/:id", ({ params, body }) => identities.change(params.id, body), {
      admin: true,
      params: IdParams,
      body: IdentityDraft,
      response: Identity,
      detail: { summary: "Replace an entry's name, addresses and domains" },
    })
    .delete(
      "/admin/identities/:id",
      async ({ params }) => {
        await identities.remove(params.id);
        return { message: "Stored mail is judged without it." };
      },
      { admin: true, params: IdParams, response: Done, detail: { summary: "Delete an entry, with its excuses" } },
    )
    .post("/threats/:id/excuse", ({ user, params }) => excuses.add(user, params.id), {
      signedIn: true,
      params: IdParams,
      response: Done.extend({ excuseIds: z.array(z.number()) }),
      detail: { summary: "Excuse a threat's sender as a namesake or an honest neighbour of a protected identity" },
    })
    .get("/excuses", ({ user }) => excuses.list(user), {
      signedIn: true,
      response: z.array(Excuse),
      detail: { summary: "List the senders that you have excused" },
    })
    .delete(
      "/excuses/:id",
      async ({ user, params }) => {
        await excuses.remove(user, params.id);
        return { message: "That sender's mail is judged without it." };
      },
      { signedIn: true, params: IdParams, response: Done, detail: { summary: "Take back an excuse" } },
    );
