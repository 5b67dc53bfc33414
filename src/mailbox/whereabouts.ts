import { isForeign, isScanned, QUARANTINE_NAME } from "./folders";
import type { Location, Locations } from "./locations";
import type { MoveJournal } from "./moving/journal";

/**
 * What one copy of a message means.
 * - `loose`: in a scanned folder of the user's own, from which it can be moved.
 * - `held`: in the quarantine.
 * - `asked`: in the check folder, from which it will be put back.
 * - `left`: readable, but left alone: in a view, a read-only or unticked folder, or someone else's that is ticked.
 * - `discarded`: in Junk or Trash.
 * - `outside`: in someone else's folder that is not ticked, and so none of our business.
 */
export type Standing = "loose" | "held" | "asked" | "left" | "discarded" | "outside";

export type Copy = Location & { standing: Standing };

export const hasCopy = (copies: Copy[], ...standings: Standing[]): boolean =>
  copies.some(({ standing }) => standings.includes(standing));

/** Says what a message's known locations amount to. */
export class Whereabouts {
  constructor(private readonly deps: { locations: Locations; journal: MoveJournal }) {}

  of(messageId: number): Copy[] {
    return this.deps.locations.of(messageId).map((place) => ({ ...place, standing: this.standing(messageId, place) }));
  }

  private standing(messageId: number, place: Location): Standing {
    if (place.role === "quarantine" || this.wasPutInFormerQuarantine(messageId, place)) return "held";
    if (place.role === "check") return "asked";
    if (isForeign(place) || place.kind === "not_mail") return isScanned(place) ? "left" : "outside";
    if (place.role === "junk" || place.role === "trash") return "discarded";
    return place.kind === "own" && isScanned(place) && place.mark !== "stuck" ? "loose" : "left";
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
