import { isForeign, isScanned, QUARANTINE_NAME } from "./folders";
import type { Location, Locations } from "./locations";
import type { MoveJournal } from "./moving/journal";

/**
 * Where one copy of a message is, as far as actions care.
 * - `movable`: in a scanned folder of the user's own, from which it can be moved.
 * - `held`: in the quarantine.
 * - `asked`: in the check folder, from which it will be put back.
 * - `unmovable`: readable, but left alone: in a view, a read-only or unticked folder, or someone else's that is ticked.
 * - `discarded`: in Junk or Trash.
 * - `outside`: in someone else's folder that is not ticked, and so none of our business.
 */
export type Placement = "movable" | "held" | "asked" | "unmovable" | "discarded" | "outside";

export type Copy = Location & { placement: Placement };

export const hasCopy = (copies: Copy[], ...placements: Placement[]): boolean =>
  copies.some(({ placement }) => placements.includes(placement));

/** Lists a message's known copies, each with its placement. */
export class MessageCopies {
  constructor(private readonly deps: { locations: Locations; journal: MoveJournal }) {}

  of(messageId: number): Copy[] {
    return this.deps.locations
      .of(messageId)
      .map((place) => ({ ...place, placement: this.placement(messageId, place) }));
  }

  private placement(messageId: number, place: Location): Placement {
    if (place.role === "quarantine" || this.wasPutInFormerQuarantine(messageId, place)) return "held";
    if (place.role === "check") return "asked";
    if (isForeign(place) || place.kind === "not_mail") return isScanned(place) ? "unmovable" : "outside";
    if (place.role === "junk" || place.role === "trash") return "discarded";
    return place.kind === "own" && isScanned(place) && place.mark !== "stuck" ? "movable" : "unmovable";
  }

  /**
   * Version 1.0.0 took any folder of the quarantine's name for it, also a colleague's or one under Trash. What it put
   * there is still the user's, and the journal tells it from the rest.
   */
  private wasPutInFormerQuarantine(messageId: number, { path, uidValidity, uid }: Location): boolean {
    if (!path.endsWith(QUARANTINE_NAME)) return false;
    const history = this.deps.journal.history(messageId);
    const putIn = history.filter(({ toPath }) => toPath === path);
    return (
      putIn.length > history.filter(({ fromPath }) => fromPath === path).length &&
      putIn.some(({ toUidValidity, toUidNext }) => toUidValidity === uidValidity && toUidNext <= uid)
    );
  }
}
