/** Messages that have been fetched but not yet recorded. They finish in any order, so a slow one holds up no other. */
export class Backlog<Result> {
  private readonly finished: Result[] = [];
  private waiting = 0;
  private failure: { error: unknown } | undefined;
  private wake = (): void => {};

  /** How many messages fetching may run ahead of analysis. The memory budget bounds their bytes. */
  constructor(private readonly mostWaiting: number) {}

  get finishedCount(): number {
    return this.finished.length;
  }

  /** Resolves once there is room for another. */
  async add(work: Promise<Result>): Promise<void> {
    this.waiting++;
    void work
      .then((result) => this.finished.push(result), this.fail)
      .then(() => {
        this.waiting--;
        this.wake();
      });
    await this.until(() => this.waiting <= this.mostWaiting);
  }

  /** The next `add` or `drain` throws it. */
  readonly fail = (error: unknown): void => {
    this.failure = { error };
  };

  drain(): Promise<void> {
    return this.until(() => this.waiting === 0);
  }

  takeFinished(): Result[] {
    return this.finished.splice(0);
  }

  private async until(isReady: () => boolean): Promise<void> {
    while (!isReady()) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    if (this.failure) throw this.failure.error;
  }
}
