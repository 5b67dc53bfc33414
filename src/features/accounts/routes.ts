import { Elysia } from "elysia";
import { z } from "zod";
import {
  AccountChanges,
  AccountFolder,
  EmailAccount,
  NewFilesAccount,
  NewImapAccount,
  UnscannedMessage,
} from "../../contracts/accounts";
import { Done, IdParams } from "../../contracts/common";
import type { Session } from "../auth/session";
import { refuseIfDeclared } from "./file-control";
import type { AccountService } from "./service";
import type { AccountStore, RemoveAccount } from "./store";
import type { AccountView } from "./view";

export const accountRoutes = (
  session: Session,
  store: AccountStore,
  service: AccountService,
  view: AccountView,
  remove: RemoveAccount,
) =>
  new Elysia({ tags: ["Accounts"] })
    .use(session)
    .get("/email-accounts", ({ user }) => store.ofUser(user).map((account) => view.present(account)), {
      signedIn: true,
      response: z.array(EmailAccount),
      detail: { summary: "Your mailboxes, with their health and settings" },
    })
    .post("/email-accounts", async ({ user, body }) => view.present(await service.connect(user, body)), {
      signedIn: true,
      body: NewImapAccount,
      response: EmailAccount,
      detail: { summary: "Tests an IMAP login, and connects the mailbox" },
    })
    .post("/email-accounts/sample", async ({ user }) => view.present(await service.addSample(user)), {
      signedIn: true,
      response: EmailAccount,
      detail: { summary: "Adds the sample mailbox of made-up mail" },
    })
    .post("/email-accounts/files", async ({ user, body }) => view.present(await service.addFiles(user, body)), {
      admin: true,
      body: NewFilesAccount,
      response: EmailAccount,
      detail: { summary: "Adds an mbox, a Maildir or a folder of .eml files on the server as an account" },
    })
    .get("/email-accounts/:id", ({ user, params }) => view.present(store.owned(user, params.id)), {
      signedIn: true,
      params: IdParams,
      response: EmailAccount,
      detail: { summary: "One mailbox, with its health and settings" },
    })
    .patch(
      "/email-accounts/:id",
      async ({ user, params, body }) => view.present(await service.update(user, params.id, body)),
      {
        signedIn: true,
        params: IdParams,
        body: AccountChanges,
        response: EmailAccount,
        detail: { summary: "Changes a mailbox's settings or login, or pauses it" },
      },
    )
    .delete(
      "/email-accounts/:id",
      async ({ user, params }) => {
        const account = store.owned(user, params.id);
        refuseIfDeclared(account, "First take out its entry");
        await remove(account);
        return { message: "Email account removed successfully!" };
      },
      {
        signedIn: true,
        params: IdParams,
        response: Done,
        detail: { summary: "Disconnects a mailbox and forgets it, leaving its mail as it is" },
      },
    )
    .get("/email-accounts/:id/folders", ({ user, params }) => service.folders(store.owned(user, params.id)), {
      signedIn: true,
      params: IdParams,
      response: z.array(AccountFolder),
      detail: { summary: "A mailbox's folders, and which of them are scanned" },
    })
    .get("/email-accounts/:id/unscanned", ({ user, params }) => view.unscanned(store.owned(user, params.id)), {
      signedIn: true,
      params: IdParams,
      response: z.array(UnscannedMessage),
      detail: { summary: "The messages that could not be fully scanned, each with the reason" },
    });
