import { describeStorageFailure } from "./storage-failure";

/**
 * Changes that must hold even while the disk is full, since they are how anyone learns of that. What the database
 * refuses is kept in memory, laid over what is read, and written along with the next change that it takes. So is
 * what is not worth waking the disk for.
 */
export class Unstored<Key, Changes extends object> {
  /** Why the database refused what is held, or null if it did not. */
  cause: string | null = null;
  private readonly held = new Map<Key, Changes>();

  constructor(private readonly write: (key: Key, changes: Changes) => unknown) {}

  /** Returns the storage failure, if the changes had to be held. */
  save(key: Key, changes: Changes): unknown {
    this.defer(key, changes);
    return this.flush();
  }

  /** Writes nothing until the next `save` or `flush`. A crash loses it. */
  defer(key: Key, changes: Changes): void {
    this.held.set(key, { ...this.held.get(key), ...changes });
  }

  flush(): unknown {
    this.cause = null;
    for (const [key, changes] of this.held) {
      try {
        this.write(key, changes);
        this.held.delete(key);
      } catch (error) {
        this.cause = describeStorageFailure(error);
        if (this.cause) return error;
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
