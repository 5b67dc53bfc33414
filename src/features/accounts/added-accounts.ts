import type { Database } from "../../platform/database/open";
import type { Events } from "../../platform/events";
import type { AccountStore } from "./store";

/** Finds the accounts that a command has added beside the running server, and announces them as its own are. */
export class AddedAccounts {
  private readonly known = new Set<number>();
  private dataVersion: unknown;

  constructor(private readonly deps: { db: Database; events: Events; accounts: AccountStore }) {
    deps.events.on("account.added", ({ account }) => this.known.add(account.id));
  }

  prepare(): void {
    for (const { id } of this.deps.accounts.all()) this.known.add(id);
  }

  /** Returns their ids. It costs next to nothing unless another process has written to the database. */
  announce(): number[] {
    const { db, events, accounts } = this.deps;
    const version = db.$client.query("PRAGMA data_version").values()[0]?.[0];
    if (version === this.dataVersion) return [];
    const added = accounts.all().filter(({ id }) => !this.known.has(id));
    this.dataVersion = version;
    for (const account of added) {
      events.emit("account.added", { account });
      events.emit("changed", { userId: account.userId, topics: ["accounts", "scans"] });
    }
    return added.map(({ id }) => id);
  }
}
