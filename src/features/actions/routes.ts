import { Elysia } from "elysia";
import { z } from "zod";
import {
  ActionQuery,
  ActionResult,
  BulkAction,
  BulkDelete,
  BulkDeleteResult,
  BulkResult,
  BulkUndo,
  BulkUndoResult,
  LoggedAction,
  type ThreatAction,
} from "../../contracts/actions";
import { Done, IdParams } from "../../contracts/common";
import { counted } from "../../contracts/wording";
import type { MoveJournal } from "../../mailbox/moving/journal";
import type { User } from "../../platform/database/schema/users";
import { UserError } from "../../platform/errors";
import type { AccountStore } from "../accounts/store";
import type { Session } from "../auth/session";
import type { ThreatService } from "../threats/service";
import type { ActionLog } from "./log";
import { actionResult, bulkUndoResult, inBatch, onlyAction } from "./replies";
import type { ActionService } from "./service";

interface RouteDeps {
  session: Session;
  accounts: AccountStore;
  threats: ThreatService;
  journal: MoveJournal;
  actionLog: ActionLog;
  service: ActionService;
}

export function actionRoutes({ session, accounts, threats, journal, actionLog, service }: RouteDeps) {
  const onOne = async (user: User, kind: ThreatAction, id: number): Promise<ActionResult> => {
    const action = onlyAction(await service.perform(user, kind, [id]));
    return actionResult(kind, action, threats.get(user, id), action && journal.ofActions([action.id])[0]?.toPath);
  };
  const single = { signedIn: true, params: IdParams, response: ActionResult } as const;

  return new Elysia({ tags: ["Actions"] })
    .use(session)
    .post("/threats/:id/quarantine", ({ user, params }) => onOne(user, "quarantine", params.id), {
      ...single,
      detail: { summary: "Moves a threat's message to the quarantine folder" },
    })
    .post("/threats/:id/restore", ({ user, params }) => onOne(user, "restore", params.id), {
      ...single,
      detail: { summary: "Puts a threat's message back where it was" },
    })
    .post("/threats/:id/safe", ({ user, params }) => onOne(user, "safe", params.id), {
      ...single,
      detail: { summary: "Marks a threat as safe, restores its message, and learns from that" },
    })
    .delete("/threats/:id", ({ user, params }) => onOne(user, "delete", params.id), {
      ...single,
      detail: { summary: "Moves a threat's message to Trash" },
    })
    .post(
      "/threats/bulk",
      ({ user, body: { action, threatIds, filter, expectedCount } }) => {
        const ids = filter ? threats.idsFor(user, action, filter) : (threatIds ?? []);
        // `lastId` is not enough: a new rule or a restore brings an older threat into a filter.
        if (expectedCount !== undefined && ids.length !== expectedCount) {
          const change = `This would now reach ${counted(ids.length, "threat")}, not ${expectedCount}`;
          throw new UserError("conflict", `${change}, so nothing was done. Look at the list again.`);
        }
        return inBatch((batchId) => service.perform(user, action, ids, batchId));
      },
      {
        signedIn: true,
        body: BulkAction,
        response: BulkResult,
        detail: { summary: "Acts on many threats, chosen by id or by filter, as one batch that can be undone" },
      },
    )
    .post(
      "/threats/bulk-delete",
      async ({ user, body }) => {
        const result = await inBatch((batchId) => service.perform(user, "delete", body.threatIds, batchId));
        return { ...result, deletedCount: result.doneCount };
      },
      {
        signedIn: true,
        body: BulkDelete,
        response: BulkDeleteResult,
        detail: { summary: "Moves the messages of many threats to Trash" },
      },
    )
    .post(
      "/email-accounts/:id/restore-quarantine",
      ({ user, params }) => inBatch((batchId) => service.restoreQuarantine(accounts.owned(user, params.id), batchId)),
      {
        signedIn: true,
        params: IdParams,
        response: BulkResult,
        detail: { summary: "Puts back everything in a mailbox's quarantine" },
      },
    )
    .get(
      "/actions",
      ({ user, query, set }) => {
        const page = actionLog.list(user, query);
        set.headers["x-total-count"] = String(page.total);
        return page.actions;
      },
      {
        signedIn: true,
        query: ActionQuery,
        response: z.array(LoggedAction),
        detail: { summary: "The log of what was done to your mail, newest first" },
      },
    )
    .post(
      "/actions/undo",
      async ({ user, body: { batchId, actionIds = [] } }) =>
        bulkUndoResult(await (batchId ? service.undoBatch(user, batchId) : service.undo(user, actionIds))),
      {
        signedIn: true,
        body: BulkUndo,
        response: BulkUndoResult,
        detail: { summary: "Undoes several actions, or a whole batch" },
      },
    )
    .post(
      "/actions/:id/undo",
      async ({ user, params }) => ({
        message: onlyAction(await service.undo(user, [params.id]))?.note ?? "The action is undone.",
      }),
      { signedIn: true, params: IdParams, response: Done, detail: { summary: "Undoes one action" } },
    );
}
