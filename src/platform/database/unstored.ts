import { describeStorageFailure } from "./storage-failure";

/**
 * Changes that must hold even while the disk is full, since they are how anyone learns of that. What the database
 * refuses is kept in memory, laid over what is read, and written along with the next change that it takes.
 */
export class Unstored<Key, Changes extends object> {
  private readonly held = new Map<Key, Changes>();

  constructor(private readonly write: (key: Key, changes: Changes) => unknown) {}

  /** Returns what is wrong with the disk, if the changes had to be held. */
  save(key: Key, changes: Changes): string | null {
    this.held.set(key, { ...this.held.get(key), ...changes });
    return this.flush();
  }

  flush(): string | null {
    for (const [key, changes] of this.held) {
      try {
        this.write(key, changes);
        this.held.delete(key);
      } catch (error) {
        const cause = describeStorageFailure(error);
        if (cause) return cause;
        this.held.delete(key);
        throw error;
      }
    }
    return null;
  }

  over<Row extends Changes>(key: Key, stored: Row): Row {
    return { ...stored, ...this.held.get(key) };
  }

  all(): Changes[] {
    return [...this.held.values()];
  }
}
