import { totalmem } from "node:os";
import { MINUTE } from "./clock";

export const MEGABYTE = 1024 * 1024;
/** Urgent mail up to this size has a reserve of the same size to itself. */
export const SMALL_BYTES = 4 * MEGABYTE;
/** A message costs several times its size while it is received, handed to a worker and decoded. */
const MEMORY_PER_MAIL_BYTE = 24;
const MAIL_PER_WORKER = 12 * MEGABYTE;
/** After this, room is counted as free again, so that a server that drips its answer holds up nobody else for good. */
const LONGEST_HOLD_MS = 2 * MINUTE;

/** The machine's memory, or a container's limit. */
export const availableMemory = (): number =>
  Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);

/** Enough mail to keep the workers busy, if the memory allows. */
export const affordableMailBytes = (workers: number, memory = availableMemory()): number =>
  Math.min(memory / MEMORY_PER_MAIL_BYTE, workers * MAIL_PER_WORKER);

/** Room in the budget. It is given back when this and every share of it have been disposed of. */
export interface Room extends Disposable {
  share(): Room;
}

export interface Claim {
  /** New mail, or something that a person or a mail server is waiting for. */
  isUrgent?: boolean;
  /** Ends the wait. */
  signal?: AbortSignal;
}

interface Waiter {
  bytes: number;
  isUrgent: boolean;
  admit(room: Room): void;
}

function sharedRoom(giveBack: () => void): Room {
  const shares = new Set<Room>();
  const share = (): Room => {
    const room: Room = { share, [Symbol.dispose]: () => void (shares.delete(room) && shares.size === 0 && giveBack()) };
    shares.add(room);
    return room;
  };
  return share();
}

const isSmallAndUrgent = ({ bytes, isUrgent }: Waiter): boolean => isUrgent && bytes <= SMALL_BYTES;

/**
 * Bounds the mail that the whole process holds at once. Room is taken by a message's announced size before it is read.
 *
 * The next in line is let in whenever the budget is not used up, whatever its size. So the budget is exceeded by one
 * message at most, none is too large to get in, and none holds up the line while room gathers for it.
 *
 * Against deadlock, take room before a connection's turn, and wait for neither more room nor a lock while holding it.
 */
export class MemoryBudget {
  private readonly waiting = new Set<Waiter>();
  private held = 0;
  private heldSmallAndUrgent = 0;

  constructor(
    readonly bytes: number,
    private readonly longestHoldMs = LONGEST_HOLD_MS,
  ) {}

  get heldBytes(): number {
    return this.held;
  }

  get waitingCount(): number {
    return this.waiting.size;
  }

  /** Use as `using room = await budget.take(size)`. Urgent claims go first, and otherwise the oldest. */
  take(bytes: number, { isUrgent = false, signal }: Claim = {}): Promise<Room> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const giveUp = (): void => {
        this.waiting.delete(waiter);
        reject(signal?.reason);
      };
      const admit = (room: Room): void => {
        signal?.removeEventListener("abort", giveUp);
        resolve(room);
      };
      const waiter = { bytes, isUrgent, admit };
      signal?.addEventListener("abort", giveUp);
      this.waiting.add(waiter);
      this.admitWaiting();
    });
  }

  private admitWaiting(): void {
    for (const waiter of [...this.waiting].sort((a, b) => Number(b.isUrgent) - Number(a.isUrgent))) {
      const fitsReserve = isSmallAndUrgent(waiter) && this.heldSmallAndUrgent < SMALL_BYTES;
      if (this.held >= this.bytes && !fitsReserve) continue;
      this.waiting.delete(waiter);
      waiter.admit(this.hold(waiter));
    }
  }

  private hold(waiter: Waiter): Room {
    const count = (bytes: number): void => {
      this.held += bytes;
      if (isSmallAndUrgent(waiter)) this.heldSmallAndUrgent += bytes;
    };
    let isHeld = true;
    const giveBack = (): void => {
      if (!isHeld) return;
      isHeld = false;
      clearTimeout(lapse);
      count(-waiter.bytes);
      this.admitWaiting();
    };
    const lapse = setTimeout(giveBack, this.longestHoldMs).unref();
    count(waiter.bytes);
    return sharedRoom(giveBack);
  }
}
