// The rule that keeps mail safe: an original is taken away only by the server's own MOVE, or after its copy has been
// confirmed, by the server's receipt or by reading the copy. A crash at any point leaves a copy too many at worst,
// and the journal says where to look for it.

import type { ImapMailbox } from "../../adapters/imap/mailbox";
import type { FolderUids, Receipts } from "../../adapters/imap/moves";
import { MailError } from "../../adapters/mail-source";
import { type Database, inTransaction } from "../../platform/database/open";
import type { Move } from "../../platform/database/schema/actions";
import type { Message } from "../../platform/database/schema/mail";
import type { Location } from "../locations";
import type { MoveJournal } from "./journal";
import type { Places } from "./places";

/** One copy of a message, proved to be at `from`, and the folder that it goes to. */
export interface Leg {
  from: Location;
  to: string;
  keepsOriginal?: boolean;
  /** Another client has copied it to `to` already, and it was last seen here. Only the rest of the move is made. */
  copy?: Location;
}

export interface Errand {
  actionId: number;
  isUndo: boolean;
  message: Pick<Message, "id" | "fingerprint">;
}

/** A copy that did not move as asked. */
export interface Setback {
  move: Move;
  reason: string;
  /** The folder's rights forbid it, so trying again would not help. */
  isLasting: boolean;
}

/** Moves that one command makes: from one folder to another. */
type Batch = { move: Move; message: Errand["message"] }[];

const UNCONFIRMED = "The server did not confirm the move, so the message was left where it is.";
const OVERTAKEN = "Another mail client moved the message at the same moment. Try again.";

const FORBIDDEN = /read-only|permission|no rights/i;

/** Answers a refusal with its reason. A lost connection is thrown, as it leaves open what the server did. */
function reasonOfRefusal(error: unknown): string {
  if (error instanceof MailError && !error.isTransient) return error.message;
  throw error;
}

const originalsOf = (batch: Batch): FolderUids => ({
  path: batch[0]?.move.fromPath ?? "",
  uidValidity: batch[0]?.move.fromUidValidity ?? 0,
  uids: batch.map(({ move }) => move.fromUid),
});

/** Gmail shows a message in Trash under no other label, so it gets its labels back once it has left. */
const isLabelAfterTrash = ({ keepsOriginal, from }: Leg): boolean => keepsOriginal === true && from.role === "trash";

function turnOf(leg: Leg): number {
  if (leg.copy) return -1;
  if (leg.keepsOriginal) return isLabelAfterTrash(leg) ? 3 : 0;
  // The inbox before other folders, since one of those may be a view of it that nothing marks as such.
  return leg.from.role === "inbox" ? 1 : 2;
}

/** Moves messages over one connection. */
export class Mover {
  constructor(private readonly deps: { db: Database; journal: MoveJournal; mailbox: ImapMailbox; places: Places }) {}

  async carry(legs: (Errand & Leg)[]): Promise<Setback[]> {
    const { mailbox, journal } = this.deps;
    const setbacks: Setback[] = [];
    const ordered = legs.toSorted((a, b) => turnOf(a) - turnOf(b));
    const groups = Map.groupBy(ordered, (leg) => JSON.stringify([leg.from.path, leg.to, leg.keepsOriginal, !leg.copy]));

    for (const group of groups.values()) {
      const { to: toPath, keepsOriginal = false } = group[0] as Leg;
      const [first] = group.flatMap(({ copy }) => copy ?? []).sort((a, b) => a.uid - b.uid);
      const { uidValidity: toUidValidity, uidNext: toUidNext } = first
        ? { uidValidity: first.uidValidity, uidNext: first.uid }
        : await mailbox.state(toPath);
      const recorded = journal.add(
        group.map(({ actionId, isUndo, from }) => ({
          ...{ actionId, isUndo, keepsOriginal, toPath, toUidValidity, toUidNext },
          ...{ fromPath: from.path, fromUidValidity: from.uidValidity, fromUid: from.uid },
        })),
      );
      const batch = group.map(({ message }, index) => ({ message, move: recorded[index] as Move }));
      // A refused MOVE may have moved some all the same, so a refusal is settled like any other answer.
      const send = (): Promise<Receipts> =>
        isLabelAfterTrash(group[0] as Leg)
          ? this.label(batch, toPath)
          : mailbox.moves.transfer(originalsOf(batch), toPath, keepsOriginal);
      for (const leg of group) await this.handOnFlags(leg).catch(reasonOfRefusal);
      // Another client's copy comes with no receipt, so it is read once more before its original goes.
      const answer = first ? (new Map() as Receipts) : await send().catch(reasonOfRefusal);
      const wasRefused = typeof answer === "string";
      for (const setback of await this.settle(batch, wasRefused ? new Map() : answer)) {
        setbacks.push(wasRefused ? { ...setback, reason: answer, isLasting: FORBIDDEN.test(answer) } : setback);
      }
    }
    return setbacks;
  }

  /** Finds out what became of commands whose answers never came. Half-made moves are finished, unmade ones struck. */
  async recover(errands: Errand[]): Promise<void> {
    const messages = new Map(errands.map(({ actionId, message }) => [actionId, message]));
    const unanswered = this.deps.journal.ofActions([...messages.keys()]).filter(({ isConfirmed }) => !isConfirmed);
    const commands = Map.groupBy(unanswered, (move) =>
      JSON.stringify([move.fromPath, move.fromUidValidity, move.toPath, move.toUidNext, move.keepsOriginal]),
    );
    for (const moves of commands.values()) {
      const batch = moves.map((move) => ({ move, message: messages.get(move.actionId) as Errand["message"] }));
      await this.settle(batch, new Map());
    }
  }

  /** Another client's copy lacks what the original has gained since, or all flags if it was uploaded. */
  private async handOnFlags({ from, copy }: Leg): Promise<void> {
    if (!copy) return;
    const { moves } = this.deps.mailbox;
    const flags = await moves.flagsOf({ ...from, uids: [from.uid] });
    for (const flag of flags.filter((one) => !/^\\(?:Deleted|Recent)$/i.test(one)))
      await moves.setKeyword({ ...copy, uids: [copy.uid] }, flag, true);
  }

  /** Copies each message from where it is by now. The receipts would name other UIDs than the journal, so none is kept. */
  private async label(batch: Batch, toPath: string): Promise<Receipts> {
    const { mailbox, places } = this.deps;
    const sources = batch.flatMap(({ message }) => places.outsideTrash(message.id) ?? []);
    for (const [path, copies] of Map.groupBy(sources, (copy) => copy.path)) {
      const source = { path, uidValidity: copies[0]?.uidValidity ?? 0, uids: copies.map(({ uid }) => uid) };
      await mailbox.moves.transfer(source, toPath, true);
    }
    return new Map();
  }

  private async settle(batch: Batch, receipts: Receipts): Promise<Setback[]> {
    const { db, mailbox, places, journal } = this.deps;
    const { toPath, keepsOriginal } = (batch[0] as Batch[number]).move;
    const source = originalsOf(batch);
    let remaining = await places.finder.present(source);
    // Those that have left come first, as a copy that has arrived is surely theirs.
    const leftFirst = batch.toSorted(
      (a, b) => Number(remaining.has(a.move.fromUid)) - Number(remaining.has(b.move.fromUid)),
    );
    const copies = await this.findCopies(leftFirst, receipts);

    // Even MOVE copies first, and a server that dies in it leaves both. Gmail's All Mail keeps its copy by design.
    const staysAnyway = keepsOriginal || places.at(source.path)?.kind === "view";
    const spent = staysAnyway ? [] : source.uids.filter((uid) => copies.has(uid) && remaining.has(uid));
    let refusal: string | undefined;
    if (spent.length > 0) {
      refusal = (await mailbox.moves.removeOriginals({ ...source, uids: spent }).catch(reasonOfRefusal)) || undefined;
      // A server may answer OK to a removal that the folder's rights forbid.
      remaining = await places.finder.present(source);
    }

    const setbacks: Setback[] = [];
    inTransaction(db, () => {
      for (const { move, message } of batch) {
        const copy = copies.get(move.fromUid);
        const remains = remaining.has(move.fromUid);
        const wentWithItsTwin = !copy && !remains && this.hasTwinArrived(move);
        if (copy) places.note(message.id, { path: toPath, ...copy });
        if (!remains) places.forget({ ...source, uid: move.fromUid }, mailbox.moves.canExpunge);
        // A label is put back on a restore. A view fills by itself.
        if (copy || (wentWithItsTwin && mailbox.moves.hasLabels)) journal.confirm(move);
        else journal.strike(move);
        if (!copy && !wentWithItsTwin)
          setbacks.push({ move, reason: remains ? UNCONFIRMED : OVERTAKEN, isLasting: false });
        if (copy && remains && !staysAnyway) {
          const reason = `The message was copied to ${toPath}, but the original remains. ${refusal ?? ""}`.trim();
          setbacks.push({ move, reason, isLasting: !refusal || FORBIDDEN.test(refusal) });
        }
      }
    });
    return setbacks;
  }

  /** The copy of each original, by the original's UID. No copy vouches for two originals. */
  private async findCopies(batch: Batch, receipts: Receipts): Promise<Receipts> {
    const copies = new Map(receipts);
    const unproved = batch.filter(({ move }) => !copies.has(move.fromUid));
    const first = unproved[0]?.move;
    if (!first) return copies;
    const claimed = new Set([...receipts.values()].map(({ uid }) => uid));
    const since = { uidValidity: first.toUidValidity, uidNext: first.toUidNext };
    const arrivals = (await this.deps.places.finder.arrivals(first.toPath, since)).filter(
      ({ uid }) => !claimed.has(uid),
    );
    const byFingerprint = Map.groupBy(arrivals, ({ fingerprint }) => fingerprint);
    for (const { move, message } of unproved) {
      const copy = byFingerprint.get(message.fingerprint)?.shift();
      if (copy) copies.set(move.fromUid, { uidValidity: copy.uidValidity, uid: copy.uid });
    }
    return copies;
  }

  /** Moving a message takes it out of the views that show it, and in Gmail, a move to Trash out of its other labels. */
  private hasTwinArrived({ actionId, isUndo, toPath, fromPath }: Move): boolean {
    const isTwin = (other: Move): boolean =>
      other.isConfirmed && other.isUndo === isUndo && other.toPath === toPath && other.fromPath !== fromPath;
    return this.deps.journal.ofActions([actionId]).some(isTwin);
  }
}
