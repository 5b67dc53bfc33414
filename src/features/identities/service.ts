import { eq } from "drizzle-orm";
import type { Identity, IdentityDraft } from "../../contracts/identities";
import { readEntry } from "../../engine/knowledge/identity-entry";
import { plainWords } from "../../engine/text/letters";
import { type Clock, isoTime } from "../../platform/clock";
import { isMistyped, type WrongEntry } from "../../platform/config/lists";
import { type Database, inTransaction } from "../../platform/database/open";
import { type IdentityRow, protectedIdentities } from "../../platform/database/schema/protected-identities";
import { found, UserError } from "../../platform/errors";
import type { AccountStore } from "../accounts/store";
import type { Reviews } from "../learning/reviews";
import type { IdentityBook } from "./book";

const MOST_IDENTITIES = 1000;

/** What makes two entries the same one. */
export const nameKey = ({ name }: Pick<IdentityDraft, "name">): string => plainWords(name);

const present = ({ createdAt, ...row }: IdentityRow): Identity => ({ ...row, createdAt: isoTime(createdAt) });

function entryOf(draft: IdentityDraft): IdentityDraft {
  const read = readEntry(draft);
  if ("fault" in read) throw new UserError("invalid", read.fault, { field: read.field });
  return read.entry;
}

/** Has the user's stored mail that these entries affect judged again. */
export function reviewIdentities(reviews: Reviews, userId: number, entries: IdentityDraft[]): void {
  const value = JSON.stringify(entries, ["name", "addresses", "domains"]);
  reviews.request({ userId, afterMessageId: 0, field: "identities", value });
}

/** The server's protected identities. They hold in every user's mail, stored or new. */
export class IdentityService {
  constructor(
    private readonly deps: { db: Database; clock: Clock; accounts: AccountStore; book: IdentityBook; reviews: Reviews },
  ) {}

  list(): Identity[] {
    return this.deps.book
      .all()
      .sort((a, b) => a.name.localeCompare(b.name))
      .map(present);
  }

  async add(draft: IdentityDraft): Promise<Identity> {
    const entry = this.unique(entryOf(draft));
    if (this.deps.book.all().length >= MOST_IDENTITIES)
      throw new UserError(
        "conflict",
        `The server has ${MOST_IDENTITIES} entries, which is the limit. Delete one first.`,
      );
    return this.apply(() => [this.insert(entry)]);
  }

  /** Changing an entry that was taken out of the config file puts it back in force. */
  async change(id: number, draft: IdentityDraft): Promise<Identity> {
    const before = this.editable(id);
    const entry = this.unique(entryOf(draft), id);
    return this.apply(() => [this.update(before, { ...entry, declaration: null }), before]);
  }

  async remove(id: number): Promise<void> {
    const row = this.editable(id);
    await this.apply(() => {
      this.deps.db.delete(protectedIdentities).where(eq(protectedIdentities.id, id)).run();
      return [row];
    });
  }

  /** Makes these the declared entries. One that was made on screen is taken over, and a former one is paused. */
  declare(drafts: IdentityDraft[], wrong: WrongEntry[]): void {
    const others = new Map(this.deps.book.all().map((row) => [nameKey(row), row]));
    this.write(() => {
      const declared = [...Map.groupBy(drafts.map(entryOf), nameKey)].flatMap(([key, namesakes]) => {
        const entry = {
          name: namesakes[0]?.name ?? key,
          addresses: [...new Set(namesakes.flatMap(({ addresses }) => addresses))],
          domains: [...new Set(namesakes.flatMap(({ domains }) => domains))],
          declaration: "declared" as const,
        };
        const row = others.get(key);
        others.delete(key);
        if (!row) return this.insert(entry);
        return Bun.deepEquals(row, { ...row, ...entry }) ? [] : [row, this.update(row, entry)];
      });
      const former = [...others.values()].filter(
        (row) =>
          row.declaration === "declared" &&
          !isMistyped(wrong, "identities", (name) => nameKey({ name }) === nameKey(row)),
      );
      return [...declared, ...former.map((row) => this.update(row, { declaration: "withdrawn" }))];
    });
  }

  private editable(id: number): IdentityRow {
    const row = found(
      this.deps.book.all().find((one) => one.id === id),
      "protected identity",
    );
    if (row.declaration === "declared")
      throw new UserError(
        "conflict",
        "This entry is set in the config file. Change it under [[identities]], and restart.",
      );
    return row;
  }

  private unique(entry: IdentityDraft, ownId?: number): IdentityDraft {
    const same = this.deps.book.all().find((row) => row.id !== ownId && nameKey(row) === nameKey(entry));
    if (same) throw new UserError("conflict", `${same.name} has an entry already. Add to that one.`, { field: "name" });
    return entry;
  }

  private insert(entry: Omit<typeof protectedIdentities.$inferInsert, "createdAt">): IdentityRow {
    const { db, clock } = this.deps;
    return db
      .insert(protectedIdentities)
      .values({ ...entry, createdAt: clock() })
      .returning()
      .get();
  }

  private update(row: IdentityRow, changes: Partial<IdentityRow>): IdentityRow {
    this.deps.db.update(protectedIdentities).set(changes).where(eq(protectedIdentities.id, row.id)).run();
    return { ...row, ...changes };
  }

  /** `change` returns what it touched, both as it was and as it is. */
  private write<Changed extends IdentityRow[]>(change: () => Changed): Changed {
    const { db, accounts, book, reviews } = this.deps;
    return inTransaction(db, () => {
      const changed = change();
      book.reload();
      const userIds = changed.length > 0 ? new Set(accounts.all().map(({ userId }) => userId)) : [];
      for (const userId of userIds) reviewIdentities(reviews, userId, changed);
      return changed;
    });
  }

  private async apply(change: () => [IdentityRow, ...IdentityRow[]]): Promise<Identity> {
    const [row] = this.write(change);
    await this.deps.reviews.waitBriefly();
    return present(row);
  }
}
