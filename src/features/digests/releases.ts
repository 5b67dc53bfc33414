import { and, eq, gte, type SQL } from "drizzle-orm";
import type { ReleaseRequest } from "../../contracts/digests";
import { type Clock, isoTime } from "../../platform/clock";
import { type Database, inTransaction } from "../../platform/database/open";
import { type Account, accounts } from "../../platform/database/schema/accounts";
import { type Message, messages } from "../../platform/database/schema/mail";
import { type DigestEntry, digestEntries } from "../../platform/database/schema/notes";
import { type ThreatRow, threats } from "../../platform/database/schema/threats";
import type { User } from "../../platform/database/schema/users";
import { found } from "../../platform/errors";
import type { Events } from "../../platform/events";
import type { AccountHealth } from "../accounts/health";
import { onlyAction } from "../actions/replies";
import type { ActionService } from "../actions/service";
import { isRiskyRelease } from "../learning/corrections";
import type { Notes } from "../notes/service";
import { wordingIn } from "../notes/wording";
import { letter, naming } from "../notes/wording/phrases";
import type { ReleaseLinks } from "./links";

declare module "../../platform/events" {
  interface EventMap {
    /** A mailbox's owner has asked for a message that only its user may release. */
    "release.requested": { account: Account; threat: ThreatRow };
  }
}

interface Listed {
  entry: DigestEntry;
  threat: ThreatRow;
  account: Account;
  decision: Message["decision"];
}

/** What whoever holds a link is shown. */
export type LinkStep =
  | { step: "unknown" }
  | ({ step: "offer" | "released" | "requested" | "refused" | "spent" | "failed"; isRisky: boolean } & Listed);

/** A threat that is delivered again starts afresh, and so does asking for it. */
const isCurrent = gte(digestEntries.createdAt, threats.createdAt);
const isWaiting = and(eq(digestEntries.state, "requested"), eq(threats.status, "quarantined"), isCurrent);

/** Releases held mail by a digest's link, or has the account's user decide. */
export class Releases {
  constructor(
    private readonly deps: {
      db: Database;
      clock: Clock;
      events: Events;
      health: AccountHealth;
      actions: ActionService;
      notes: Notes;
      links: ReleaseLinks;
    },
  ) {}

  /** Changes nothing, since scanners and previews follow links. */
  look(token: string): LinkStep {
    const { links } = this.deps;
    const [listed] = this.listed(eq(digestEntries.id, links.entryOf(token)?.id ?? 0));
    if (!listed) return { step: "unknown" };
    const { entry, threat, decision } = listed;
    const isOver = entry.state === "released" || links.hasExpired(entry) || threat.status !== "quarantined";
    const isOutdated = entry.createdAt < threat.createdAt;
    const step = isOver || isOutdated ? "spent" : entry.state === "offered" ? "offer" : entry.state;
    return { ...listed, step, isRisky: isRiskyRelease(threat, decision) };
  }

  async press(token: string): Promise<LinkStep> {
    const { health, actions } = this.deps;
    const offer = this.look(token);
    if (offer.step !== "offer") return offer;
    const { account, entry, threat } = offer;
    if (health.isPaused(account)) return { ...offer, step: "failed" };
    if (offer.isRisky) {
      this.settle(offer, "requested");
      this.deps.events.emit("release.requested", { account, threat });
      return { ...offer, step: "requested" };
    }
    // Looked at again with the account locked: the button may have been pressed twice, or the verdict may have risen.
    const [outcome] = await actions.act(account, "safe", "link", () => {
      const now = this.look(token);
      if (now.step !== "offer" || now.isRisky) return [];
      this.settle(now, "released");
      return [threat.id];
    });
    if (outcome?.error) this.settle(offer, "offered");
    if (outcome) return { ...offer, step: outcome.error ? "failed" : "released" };
    const [after] = this.listed(eq(digestEntries.id, entry.id));
    // A browser shows the answer to the second half of a double click.
    return after?.entry.state === "released" ? { ...offer, step: "released" } : this.press(token);
  }

  /** Oldest first. */
  waiting(user: Pick<User, "id">): ReleaseRequest[] {
    return this.listed(and(isWaiting, eq(threats.userId, user.id))).map(({ entry, threat, account }) => ({
      threatId: threat.id,
      accountEmail: account.email,
      ownerName: account.ownerName,
      threatLevel: threat.level,
      senderEmail: threat.senderEmail,
      emailSubject: threat.subject,
      description: threat.description,
      requestedAt: isoTime(entry.usedAt ?? entry.createdAt),
    }));
  }

  /** The same as marking the threat as safe. */
  async approve(user: Pick<User, "id">, threatId: number): Promise<void> {
    const request = this.request(user, threatId);
    onlyAction(await this.deps.actions.perform(user, "safe", [request.threat.id]));
    this.settle(request, "released");
  }

  /** The owner is told in a note, or they would go on waiting. */
  async refuse(user: Pick<User, "id">, threatId: number): Promise<void> {
    const { db, notes } = this.deps;
    const say = await wordingIn(this.request(user, threatId).account.language);
    inTransaction(db, () => {
      const request = this.request(user, threatId);
      const { account, threat } = request;
      this.settle(request, "refused");
      const text = letter(say, account, [say("release.refused.text", naming(say, threat))]);
      notes.place(account, `refusal:${request.entry.id}`, { subject: say("release.refused.title"), text });
    });
  }

  private request(user: Pick<User, "id">, threatId: number): Listed {
    const [request] = this.listed(and(isWaiting, eq(threats.userId, user.id), eq(threats.id, threatId)));
    return found(request, "release request");
  }

  private settle({ entry, account }: Listed, state: DigestEntry["state"]): void {
    const { db, clock, events } = this.deps;
    const usedAt = state === "offered" ? null : (entry.usedAt ?? clock());
    db.update(digestEntries).set({ state, usedAt }).where(eq(digestEntries.id, entry.id)).run();
    events.emit("changed", { userId: account.userId, topics: ["threats"] });
  }

  private listed(filter: SQL | undefined): Listed[] {
    return this.deps.db
      .select({ entry: digestEntries, threat: threats, account: accounts, decision: messages.decision })
      .from(digestEntries)
      .innerJoin(threats, eq(threats.id, digestEntries.threatId))
      .innerJoin(accounts, eq(accounts.id, threats.accountId))
      .innerJoin(messages, eq(messages.id, threats.messageId))
      .where(filter)
      .orderBy(digestEntries.usedAt)
      .all();
  }
}
