// The rule that keeps mail safe: an original is taken away only by the server's own MOVE, or after its copy has been
// confirmed, by the server's COPYUID or by reading the copy. A crash at any point leaves a copy too many at worst,
// and the journal says where to look for it.

import type { ImapMailbox } from "../../adapters/imap/mailbox";
import type { CopyUids, FolderUids } from "../../adapters/imap/moves";
import { MailError } from "../../adapters/mail-source";
import { type Database, inTransaction } from "../../platform/database/open";
import type { Move } from "../../platform/database/schema/actions";
import type { Message } from "../../platform/database/schema/mail";
import type { Location } from "../locations";
import type { MoveJournal } from "./journal";
import type { MessageLocator } from "./locator";

/** One copy of a message, proved to be at `from`, and the folder that it goes to. */
export interface Transfer {
  from: Location;
  to: string;
  keepsOriginal?: boolean;
  /** Another client has copied it to `to` already, and it was last seen here. Only the rest of the move is made. */
  copy?: Location;
}

export interface MoveRequest {
  actionId: number;
  isUndo: boolean;
  message: Pick<Message, "id" | "fingerprint">;
}

/** A copy that did not move as asked. */
export interface FailedMove {
  move: Move;
  reason: string;
  /** The folder's rights forbid it, so trying again would not help. */
  isLasting: boolean;
}

/** Moves that one command makes: from one folder to another. */
type Batch = { move: Move; message: MoveRequest["message"] }[];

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
const isLabelAfterTrash = ({ keepsOriginal, from }: Transfer): boolean =>
  keepsOriginal === true && from.role === "trash";

function turnOf(transfer: Transfer): number {
  if (transfer.copy) return -1;
  if (transfer.keepsOriginal) return isLabelAfterTrash(transfer) ? 3 : 0;
  // The inbox before other folders, since one of those may be a view of it that nothing marks as such.
  return transfer.from.role === "inbox" ? 1 : 2;
}

/** Moves messages over one connection. */
export class Mover {
  constructor(
    private readonly deps: { db: Database; journal: MoveJournal; mailbox: ImapMailbox; locator: MessageLocator },
  ) {}

  async move(transfers: (MoveRequest & Transfer)[]): Promise<FailedMove[]> {
    const { mailbox, journal } = this.deps;
    const failedMoves: FailedMove[] = [];
    const ordered = transfers.toSorted((a, b) => turnOf(a) - turnOf(b));
    const groups = Map.groupBy(ordered, (transfer) =>
      JSON.stringify([transfer.from.path, transfer.to, transfer.keepsOriginal, !transfer.copy]),
    );

    for (const group of groups.values()) {
      const { to: toPath, keepsOriginal = false } = group[0] as Transfer;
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
      const send = (): Promise<CopyUids> =>
        isLabelAfterTrash(group[0] as Transfer)
          ? this.label(batch, toPath)
          : mailbox.moves.transfer(originalsOf(batch), toPath, keepsOriginal);
      for (const transfer of group) await this.handOnFlags(transfer).catch(reasonOfRefusal);
      // Another client's copy comes with no COPYUID, so it is read once more before its original goes.
      const answer = first ? (new Map() as CopyUids) : await send().catch(reasonOfRefusal);
      const wasRefused = typeof answer === "string";
      for (const failed of await this.settle(batch, wasRefused ? new Map() : answer)) {
        failedMoves.push(wasRefused ? { ...failed, reason: answer, isLasting: FORBIDDEN.test(answer) } : failed);
      }
    }
    return failedMoves;
  }

  /** Finds out what became of commands whose answers never came. Half-made moves are finished, unmade ones struck. */
  async recover(requests: MoveRequest[]): Promise<void> {
    const messages = new Map(requests.map(({ actionId, message }) => [actionId, message]));
    const unanswered = this.deps.journal.ofActions([...messages.keys()]).filter(({ isConfirmed }) => !isConfirmed);
    const commands = Map.groupBy(unanswered, (move) =>
      JSON.stringify([move.fromPath, move.fromUidValidity, move.toPath, move.toUidNext, move.keepsOriginal]),
    );
    for (const moves of commands.values()) {
      const batch = moves.map((move) => ({ move, message: messages.get(move.actionId) as MoveRequest["message"] }));
      await this.settle(batch, new Map());
    }
  }

  /** Another client's copy lacks what the original has gained since, or all flags if it was uploaded. */
  private async handOnFlags({ from, copy }: Transfer): Promise<void> {
    if (!copy) return;
    const { moves } = this.deps.mailbox;
    const flags = await moves.flagsOf({ ...from, uids: [from.uid] });
    for (const flag of flags.filter((one) => !/^\\(?:Deleted|Recent)$/i.test(one)))
      await moves.setKeyword({ ...copy, uids: [copy.uid] }, flag, true);
  }

  /** Copies each message from where it is by now. COPYUID would name other UIDs than the journal, so none is kept. */
  private async label(batch: Batch, toPath: string): Promise<CopyUids> {
    const { mailbox, locator } = this.deps;
    const sources = batch.flatMap(({ message }) => locator.outsideTrash(message.id) ?? []);
    for (const [path, copies] of Map.groupBy(sources, (copy) => copy.path)) {
      const source = { path, uidValidity: copies[0]?.uidValidity ?? 0, uids: copies.map(({ uid }) => uid) };
      await mailbox.moves.transfer(source, toPath, true);
    }
    return new Map();
  }

  private async settle(batch: Batch, copyUids: CopyUids): Promise<FailedMove[]> {
    const { db, mailbox, locator, journal } = this.deps;
    const { toPath, keepsOriginal } = (batch[0] as Batch[number]).move;
    const source = originalsOf(batch);
    let remaining = await locator.finder.present(source);
    // Those that have left come first, as a copy that has arrived is surely theirs.
    const leftFirst = batch.toSorted(
      (a, b) => Number(remaining.has(a.move.fromUid)) - Number(remaining.has(b.move.fromUid)),
    );
    const copies = await this.findCopies(leftFirst, copyUids);

    // Even MOVE copies first, and a server that dies in it leaves both. Gmail's All Mail keeps its copy by design.
    const staysAnyway = keepsOriginal || locator.at(source.path)?.kind === "view";
    const spent = staysAnyway ? [] : source.uids.filter((uid) => copies.has(uid) && remaining.has(uid));
    let refusal: string | undefined;
    if (spent.length > 0) {
      refusal = (await mailbox.moves.removeOriginals({ ...source, uids: spent }).catch(reasonOfRefusal)) || undefined;
      // A server may answer OK to a removal that the folder's rights forbid.
      remaining = await locator.finder.present(source);
    }

    const failedMoves: FailedMove[] = [];
    inTransaction(db, () => {
      for (const { move, message } of batch) {
        const copy = copies.get(move.fromUid);
        const remains = remaining.has(move.fromUid);
        const wentWithItsTwin = !copy && !remains && this.hasTwinArrived(move);
        if (copy) locator.note(message.id, { path: toPath, ...copy });
        if (!remains) locator.forget({ ...source, uid: move.fromUid }, mailbox.moves.canExpunge);
        // A label is put back on a restore. A view fills by itself.
        if (copy || (wentWithItsTwin && mailbox.moves.hasLabels)) journal.confirm(move);
        else journal.strike(move);
        if (!copy && !wentWithItsTwin)
          failedMoves.push({ move, reason: remains ? UNCONFIRMED : OVERTAKEN, isLasting: false });
        if (copy && remains && !staysAnyway) {
          const reason = `The message was copied to ${toPath}, but the original remains. ${refusal ?? ""}`.trim();
          failedMoves.push({ move, reason, isLasting: !refusal || FORBIDDEN.test(refusal) });
        }
      }
    });
    return failedMoves;
  }

  /** The copy of each original, by the original's UID. No copy vouches for two originals. */
  private async findCopies(batch: Batch, copyUids: CopyUids): Promise<CopyUids> {
    const copies = new Map(copyUids);
    const unproved = batch.filter(({ move }) => !copies.has(move.fromUid));
    const first = unproved[0]?.move;
    if (!first) return copies;
    const claimed = new Set([...copyUids.values()].map(({ uid }) => uid));
    const since = { uidValidity: first.toUidValidity, uidNext: first.toUidNext };
    const arrivals = (await this.deps.locator.finder.arrivals(first.toPath, since)).filter(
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
