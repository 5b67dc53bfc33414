/** Someone who takes turns, and the time that they have had so far. */
export interface ConnectionUser {
  usedMs: number;
}

/**
 * Gives a connection to one caller at a time, the one who has had it least first. A preview or a quarantine is thus
 * done whole between two batches of a long scan.
 */
export class Turns {
  private readonly waiting = new Map<() => void, ConnectionUser>();
  private isTaken = false;

  /** Resolves with the function that ends the turn. An aborted signal ends the wait. */
  take(caller: ConnectionUser, signal?: AbortSignal): Promise<() => void> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const giveUp = (): void => {
        this.waiting.delete(begin);
        reject(signal?.reason);
      };
      const begin = (): void => {
        signal?.removeEventListener("abort", giveUp);
        resolve(this.begin(caller));
      };
      signal?.addEventListener("abort", giveUp);
      this.waiting.set(begin, caller);
      if (!this.isTaken) this.passOn();
    });
  }

  get isFree(): boolean {
    return !this.isTaken;
  }

  private begin(caller: ConnectionUser): () => void {
    const start = performance.now();
    let hasEnded = false;
    return () => {
      if (hasEnded) return;
      hasEnded = true;
      caller.usedMs += performance.now() - start;
      // Not at once, so that this caller's next command is among those considered.
      setImmediate(() => this.passOn());
    };
  }

  private passOn(): void {
    const [next] = [...this.waiting].sort(([, a], [, b]) => a.usedMs - b.usedMs);
    this.isTaken = next !== undefined;
    if (!next) return;
    this.waiting.delete(next[0]);
    next[0]();
  }
}
