import { z } from "zod";
import { Id, IsoTime } from "./common";
import { Threat, type ThreatStatus, ThreatView } from "./threats";

/** What can be done to a threat's message. */
export const ThreatAction = z.enum(["quarantine", "restore", "safe", "delete"]);
export type ThreatAction = z.infer<typeof ThreatAction>;

/** The statuses in which each action is offered. */
export const APPLIES_TO: Record<ThreatAction, ThreatStatus[]> = {
  quarantine: ["open"],
  restore: ["quarantined", "deleted"],
  safe: ["open", "quarantined"],
  delete: ["open", "quarantined"],
};

/** `return` puts back a message that its owner dragged into the check folder. */
export const ActionKind = z.enum([...ThreatAction.options, "return", "report", "warn"]);
export type ActionKind = z.infer<typeof ActionKind>;

/** `policy` is the account's own, `mail_client` the user in another program, and `link` its owner, from a digest. */
export const Actor = z.enum(["user", "policy", "mail_client", "link"]);
export type Actor = z.infer<typeof Actor>;

/** A `pending` action was interrupted, or is under way. It is finished as soon as the mailbox answers. */
export const ActionState = z.enum(["pending", "done", "failed", "undoing", "undone"]);
export type ActionState = z.infer<typeof ActionState>;

const MAX_BULK_ACTIONS = 1000;
const Ids = z.array(Id).min(1).max(MAX_BULK_ACTIONS);

/** The threat as it now stands. */
export const ActionResult = Threat.extend({
  /** For Undo. Null when there was nothing to do. */
  actionId: z.number().nullable(),
  /** What happened, in a sentence or two. */
  message: z.string(),
});
export type ActionResult = z.infer<typeof ActionResult>;

export const BulkDelete = z.object({ threatIds: Ids });

/** Strict, since a misspelt filter would otherwise select every threat. */
const BulkFilter = z.strictObject({
  ...ThreatView.shape,
  limit: Id.optional(),
  offset: z.coerce.number<number>().int().min(0).optional(),
});
export type BulkFilter = z.infer<typeof BulkFilter>;

export const BulkAction = z
  .object({
    action: ThreatAction,
    threatIds: Ids.optional(),
    filter: BulkFilter.optional(),
    /** How many the user was shown. Nothing is done if the request would reach another number. */
    expectedCount: z.number().int().min(0).optional(),
  })
  .refine(({ threatIds, filter }) => !threatIds !== !filter, "Give either threatIds or filter.");
export type BulkAction = z.infer<typeof BulkAction>;

export const BulkResult = z.object({
  /** Undoes all of it. */
  batchId: z.string(),
  doneCount: z.number(),
  actionIds: z.array(z.number()),
  failures: z.array(z.object({ threatId: z.number(), message: z.string() })),
  /** What the user should know about those that worked, each once. */
  notes: z.array(z.string()),
});
export type BulkResult = z.infer<typeof BulkResult>;

export const BulkDeleteResult = BulkResult.extend({ deletedCount: z.number() });

const BatchId = z.string().min(1).max(100);

export const BulkUndo = z
  .object({ actionIds: Ids.optional(), batchId: BatchId.optional() })
  .refine(({ actionIds, batchId }) => !actionIds !== !batchId, "Give either actionIds or batchId.");

export const BulkUndoResult = z.object({
  undoneCount: z.number(),
  failures: z.array(z.object({ actionId: z.number(), message: z.string() })),
});
export type BulkUndoResult = z.infer<typeof BulkUndoResult>;

/** One action, or a whole bulk action. Then the fields that name a message are those of one of its messages. */
export const LoggedAction = z.object({
  id: z.number(),
  kind: ActionKind,
  actor: Actor,
  state: ActionState,
  threatId: z.number().nullable(),
  emailAccountId: z.number(),
  accountEmail: z.string(),
  senderEmail: z.string(),
  emailSubject: z.string(),
  moves: z.array(z.object({ from: z.string(), to: z.string() })),
  /** Why it failed, or what else there is to know. */
  note: z.string().nullable(),
  canUndo: z.boolean(),
  batchId: z.string().nullable(),
  /** Null unless the row stands for several actions. */
  batch: z
    .object({
      messageCount: z.number(),
      accountCount: z.number(),
      kinds: z.array(ActionKind),
      /** How many of its actions are in each state. */
      states: z.partialRecord(ActionState, z.number()),
    })
    .nullable(),
  createdAt: IsoTime,
  undoneAt: IsoTime.nullable(),
});
export type LoggedAction = z.infer<typeof LoggedAction>;

export const ActionQuery = z.object({
  accountId: Id.optional(),
  kind: ActionKind.optional(),
  actor: Actor.optional(),
  state: ActionState.optional(),
  /** Makes a bulk action one row, unless one of the next three asks about single messages. */
  group: z.literal("batch").optional(),
  threatId: Id.optional(),
  batchId: BatchId.optional(),
  /** Words to find in the sender or subject. */
  q: z.string().trim().max(200).optional(),
  limit: z.coerce.number<number>().int().min(1).max(1000).default(100),
  offset: z.coerce.number<number>().int().min(0).default(0),
});
export type ActionQuery = z.infer<typeof ActionQuery>;
