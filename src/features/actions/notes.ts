import { isForeign } from "../../mailbox/folders";
import type { Copy } from "../../mailbox/message-copies";

export const ORIGINAL_REMAINS =
  "This server cannot remove a single message, so the original remains, flagged as deleted, until your mail app compacts the folder.";
export const STAYS_IN_ALL_MAIL = "Gmail still shows it in All Mail and in searches.";

/** What the user is told of a copy that a quarantine or a delete has left where it is. */
export function noteOnCopy(copy: Copy): string {
  if (isForeign(copy)) return `A copy remains in ${copy.path}, which is not this mailbox's own.`;
  if (copy.kind === "view") return `It still shows in ${copy.path}.`;
  return `A copy remains in ${copy.path}, which is ${copy.mark === "stuck" ? "read-only" : "not scanned"}.`;
}
