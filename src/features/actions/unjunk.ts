import { and, eq, notInArray } from "drizzle-orm";
import type { Database } from "../../platform/database/open";
import { actions } from "../../platform/database/schema/actions";
import { lessons } from "../../platform/database/schema/learning";
import { folders, locations } from "../../platform/database/schema/mail";
import type { ActionService } from "./service";

/** Undoes each move to Junk whose message the user has since put back where they read their mail. */
export async function undoUnjunked(deps: { db: Database; actions: ActionService }): Promise<void> {
  const isBack = and(eq(folders.kind, "own"), notInArray(folders.role, ["junk", "trash", "quarantine", "check"]));
  const back = deps.db
    .selectDistinct({ id: actions.id, userId: actions.userId })
    .from(lessons)
    .innerJoin(actions, eq(actions.id, lessons.actionId))
    .innerJoin(locations, eq(locations.messageId, lessons.messageId))
    .innerJoin(folders, eq(folders.id, locations.folderId))
    .where(and(eq(lessons.source, "junked"), isBack))
    .all();
  for (const { id, userId } of back) await deps.actions.undo({ id: userId }, [id]);
}
