/** Someone who takes turns, and the time that they have had so far. */
export interface Taker {
  usedMs: number;
}

/**
 * Gives a connection to one taker at a time, the one who has had it least first. A preview or a quarantine is thus
 * done whole between two batches of a long scan.
 */
export class Turns {
  private readonly waiting = new Map<() => void, Taker>();
  private isTaken = false;

  /** Resolves with the function that ends the turn. An aborted signal ends the wait. */
  take(taker: Taker, signal?: AbortSignal): Promise<() => void> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const giveUp = (): void => {
        this.waiting.delete(begin);
        reject(signal?.reason);
      };
      const begin = (): void => {
        signal?.removeEventListener("abort", giveUp);
        resolve(this.begin(taker));
      };
      signal?.addEventListener("abort", giveUp);
      this.waiting.set(begin, taker);
      if (!this.isTaken) this.passOn();
    });
  }

  get isFree(): boolean {
    return !this.isTaken;
  }

  private begin(taker: Taker): () => void {
    const start = performance.now();
    let hasEnded = false;
    return () => {
      if (hasEnded) return;
      hasEnded = true;
      taker.usedMs += performance.now() - start;
      // Not at once, so that this taker's next command is among those considered.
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
