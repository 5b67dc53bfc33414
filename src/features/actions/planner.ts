import { isForeign, isScanned, QUARANTINE_NAME } from "../../mailbox/folders";
import type { Locations } from "../../mailbox/locations";
import type { Copy } from "../../mailbox/message-copies";
import type { MoveJournal } from "../../mailbox/moving/journal";
import type { MessageLocator } from "../../mailbox/moving/locator";
import type { Transfer } from "../../mailbox/moving/mover";
import type { ActionRow } from "../../platform/database/schema/actions";

/** The moves that are still to make, or why the action cannot be done. */
export type Plan = { transfers: Transfer[]; note?: string } | { refusal: string; isGone: boolean };

const NOT_FOUND = "The message is no longer in the mailbox: it was deleted in another mail client.";
const INBOX = "INBOX";

const inTrash = (copies: Copy[]): Copy[] =>
  copies.filter(({ role, placement }) => role === "trash" && placement !== "held");
const heldOf = (copies: Copy[]): Copy[] => copies.filter(({ placement }) => placement === "held");

/**
 * The copies that an action may take: the user's own, as mail never crosses from one owner to another. A view may show
 * anyone's mail, so it serves only for a message that is in no folder, like mail archived in Gmail.
 */
function movableOf(copies: Copy[], hasLabels: boolean): Copy[] {
  const own = copies.filter(({ kind, placement }) => kind === "own" || placement === "held");
  const free = own.filter(({ mark, placement }) => mark !== "stuck" || placement === "held");
  if (own.length > 0) return free.length > 0 ? free : own;
  if (!hasLabels && copies.some(isForeign)) return [];
  return copies.filter(({ kind, role }) => kind === "view" && (hasLabels || role !== "virtual")).slice(0, 1);
}

function outOfReach({ path, kind }: Copy): Plan {
  const why = kind === "view" ? "only shows mail of other folders" : "is not this mailbox's own";
  return { refusal: `The message is in ${path}, which ${why}, so it was left there.`, isGone: false };
}

/**
 * Works out an action's moves from where its message is now. Planning again after an interruption therefore gives
 * just what is left to do.
 */
export class ActionPlanner {
  constructor(
    private readonly deps: { locator: MessageLocator; journal: MoveJournal; locations: Locations; hasLabels: boolean },
  ) {}

  plan(action: ActionRow, found: Copy[]): Promise<Plan> | Plan {
    if (action.kind === "return") return this.putBack(action, found);
    const locations = movableOf(found, this.deps.hasLabels);
    const inSight = found.find(({ placement }) => placement === "unmovable");
    if (locations.length === 0 && inSight && action.kind !== "safe") return outOfReach(inSight);
    if (action.state === "undoing") return this.undo(action, locations);
    if (action.kind === "quarantine") return this.quarantine(action, locations);
    if (action.kind === "delete") return this.delete(action, locations);
    return this.restore(action, locations);
  }

  private async quarantine({ actor, statusBefore }: ActionRow, locations: Copy[]): Promise<Plan> {
    const { locator } = this.deps;
    const isWithinReach = (copy: Copy): boolean =>
      copy.placement !== "held" &&
      (actor === "policy" ? isScanned(copy) || copy.kind === "view" : copy.role !== "trash");
    let sources = locations.filter(isWithinReach);
    if (sources.length === 0 && heldOf(locations).length === 0) {
      const [elsewhere] = locations;
      if (!elsewhere) return { refusal: NOT_FOUND, isGone: true };
      if (statusBefore !== "deleted") {
        return { refusal: `The message has already been moved to ${elsewhere.path}.`, isGone: true };
      }
      sources = locations;
    }
    const to = await locator.ensure("quarantine");
    return { transfers: sources.map((from) => ({ from, to })) };
  }

  private async delete(action: ActionRow, locations: Copy[]): Promise<Plan> {
    const { locator } = this.deps;
    if (locations.length === 0) return { refusal: NOT_FOUND, isGone: true };
    // Version 1.0.0 quarantined other people's mail too. It may go back to them, and nowhere else.
    const origins = heldOf(locations).length > 0 ? this.origins(action).flatMap((path) => locator.at(path) ?? []) : [];
    const theirs = origins.find(isForeign);
    if (theirs) {
      return {
        refusal: `The message came from ${theirs.path}, which is not this mailbox's own. Restore puts it back.`,
        isGone: false,
      };
    }
    const to = await locator.ensure("trash");
    return { transfers: locations.filter((copy) => !inTrash(locations).includes(copy)).map((from) => ({ from, to })) };
  }

  private restore(action: ActionRow, locations: Copy[]): Plan {
    const { locator, hasLabels } = this.deps;
    if (locations.length === 0 && action.kind === "restore") return { refusal: NOT_FOUND, isGone: true };
    const isFromTrash =
      action.statusBefore === "deleted" || (action.kind === "restore" && action.statusBefore === "gone");
    const held = [...heldOf(locations), ...(isFromTrash ? inTrash(locations) : [])];
    const [first] = held;
    if (!first) {
      const isDiscarded = (copy: Copy): boolean => copy.placement === "discarded" && !isScanned(copy);
      return action.kind === "restore" && locations.every(isDiscarded)
        ? { refusal: `The message was moved to ${locations[0]?.path} in another mail client.`, isGone: true }
        : { transfers: [] };
    }

    const origins = this.origins(action);
    const lost = origins.find((path) => !locator.at(path));
    const targets = origins.map((path) => this.homeOf(path));
    const transfers: Transfer[] = held.map((from, index) => ({ from, to: targets[index] ?? targets[0] ?? INBOX }));
    for (const to of hasLabels ? new Set(targets) : []) {
      if (!transfers.some((transfer) => transfer.to === to)) transfers.push({ from: first, to, keepsOriginal: true });
    }
    return { transfers, note: lost && `The folder ${lost} no longer exists, so the message went to the inbox.` };
  }

  /**
   * A message that was copied into the check folder, not moved, still has its original. Removing the copy would lose
   * the message if the mail app is only half-way through a move. So that move is finished for it, and then reversed.
   */
  private async putBack({ id, messageId, statusBefore }: ActionRow, found: Copy[]): Promise<Plan> {
    const { locator, journal, locations, hasLabels } = this.deps;
    const asked = found.filter(({ placement }) => placement === "asked");
    const [copy] = asked;
    if (!copy) return { transfers: [] };
    const finished = journal.ofActions([id]).find(({ toPath }) => toPath === copy.path);
    const origin = finished?.fromPath ?? locations.departureOf(messageId ?? 0);
    const [original] = found
      .filter(({ kind, role, mark }) => kind === "own" && role !== "check" && role !== "trash" && mark !== "stuck")
      .sort((a, b) => Number(b.role === "inbox") - Number(a.role === "inbox"));
    if (!origin && original) {
      const back = { from: copy, to: original.path };
      return { transfers: hasLabels ? [back] : [{ from: original, to: copy.path, copy }, back] };
    }
    const to = origin
      ? this.homeOf(origin)
      : statusBefore === "quarantined"
        ? await locator.ensure("quarantine")
        : INBOX;
    return { transfers: (finished ? [copy] : asked).map((from) => ({ from, to })) };
  }

  /** Nothing can be put into a view, except in Gmail, where a move to All Mail archives the message. */
  private homeOf(origin: string): string {
    const folder = this.deps.locator.at(origin);
    return folder && folder.role !== "check" && (folder.role !== "virtual" || this.deps.hasLabels) ? origin : INBOX;
  }

  /** An ordinary folder of the user's may bear the name too, such as a quarantine that they have filed away. */
  private wasQuarantine(path: string): boolean {
    const folder = this.deps.locator.at(path);
    return path.endsWith(QUARANTINE_NAME) && !(folder?.kind === "own" && isScanned(folder));
  }

  /** The folders that the message was taken from since it was last put back, but for those that this action has served. */
  private origins(action: ActionRow): string[] {
    const isAside = (path: string): boolean =>
      path.endsWith(QUARANTINE_NAME) || ["trash", "check"].includes(this.deps.locator.at(path)?.role ?? "");
    const origins: string[] = [];
    const served: string[] = [];
    for (const { actionId, fromPath, toPath } of this.deps.journal.history(action.messageId ?? 0)) {
      if (actionId === action.id) served.push(toPath);
      else if (!isAside(toPath)) break;
      else if (served.includes(fromPath)) served.splice(served.indexOf(fromPath), 1);
      else if (!isAside(fromPath)) origins.push(fromPath);
    }
    return origins;
  }

  private async undo(action: ActionRow, locations: Copy[]): Promise<Plan> {
    const { locator, journal, hasLabels } = this.deps;
    const made = journal.ofActions([action.id]);
    const reversed = made.filter(({ isUndo }) => isUndo);
    const hasBegun = reversed.length > 0;
    // The newest copy in a folder is the one that the action put there.
    const unused = locations.toSorted((a, b) => b.uid - a.uid);
    const transfers: Transfer[] = [];

    for (const move of made.filter(({ isUndo }) => !isUndo)) {
      const to = this.wasQuarantine(move.fromPath) ? await locator.ensure("quarantine") : this.homeOf(move.fromPath);
      const done = reversed.findIndex(({ fromPath, toPath }) => fromPath === move.toPath && toPath === to);
      const index = unused.findIndex(({ path }) => path === move.toPath);
      const shared = hasLabels && locations.find(({ path }) => path === move.toPath);
      if (done >= 0) reversed.splice(done, 1);
      else if (to === move.toPath) continue;
      else if (index >= 0) transfers.push({ from: unused.splice(index, 1)[0] as Copy, to });
      else if (shared) transfers.push({ from: shared, to, keepsOriginal: true });
    }
    const isBack = locations.some(({ path }) => made.some(({ fromPath }) => fromPath === path));
    if (transfers.length > 0 || hasBegun || isBack) return { transfers };
    return locations.length === 0
      ? { refusal: NOT_FOUND, isGone: true }
      : { refusal: `The message has since been moved to ${locations[0]?.path}, and was left there.`, isGone: false };
  }
}
