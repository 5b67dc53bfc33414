import { and, count, desc, eq, isNull, sql } from "drizzle-orm";
import { type Coverage, GAP_STATES, type Gap } from "../../contracts/coverage";
import { counted } from "../../contracts/wording";
import { authservLapse, LAPSE_SAMPLE, trustedAuthservIds } from "../../mailbox/authserv";
import { type Folders, isScanned } from "../../mailbox/folders";
import { POSTPONED } from "../../mailbox/gmail/source";
import type { Locations } from "../../mailbox/locations";
import { isoTime } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import type { Database } from "../../platform/database/open";
import { countRows } from "../../platform/database/queries";
import type { Account } from "../../platform/database/schema/accounts";
import { virusChecks } from "../../platform/database/schema/intel";
import { type Folder, messages, unreadable } from "../../platform/database/schema/mail";
import type { AccountHealth } from "./health";
import type { AccountStore } from "./store";
import { unscannedCounter } from "./unscanned";

const GRAVEST_FIRST = Object.keys(GAP_STATES);

const gap = (kind: Gap["kind"], message: string, subject: string | null = null, since: number | null = null): Gap => ({
  ...{ kind, subject },
  // It may end in a server's own words, and other sentences follow it.
  message: /[.!?]$/.test(message) ? message : `${message}.`,
  since: isoTime(since),
});

/** Tells one gap of an account from another, for as long as it lasts. */
export const keyOf = ({ kind, subject }: Gap): string => `${kind}:${subject ?? ""}`;

function folderGaps({ folderFaults }: Account, folders: Folder[]): Gap[] {
  return folders.flatMap((folder) => {
    const { path, role, kind } = folder;
    if (!isScanned(folder)) {
      const isInbox = role === "inbox" && kind === "own";
      return isInbox ? gap("folder", "The inbox is not among the folders that are scanned.", path) : [];
    }
    const fault = folderFaults?.find((one) => one.path === path);
    if (!fault) return [];
    return fault.refusal === null
      ? gap(
          "provider_limit",
          `The provider shows only the newest mail in ${path}, so the rest has not been scanned.`,
          path,
        )
      : gap(
          "folder",
          `The folder ${path} cannot be opened, so its mail is not checked. ${fault.refusal}`,
          path,
          fault.since,
        );
  });
}

/** Screens ask about every mailbox at once, and building a query takes far longer than running it. */
const prepare = (db: Database) => ({
  countUnscanned: unscannedCounter(db),
  newestStamps: db
    .select({ id: messages.topAuthservId })
    .from(messages)
    .where(eq(messages.accountId, sql.placeholder("accountId")))
    .orderBy(desc(messages.receivedAt), desc(messages.id))
    .limit(LAPSE_SAMPLE.unstamped)
    .prepare(),
  postponed: db
    .select({ rows: count() })
    .from(unreadable)
    .where(and(eq(unreadable.folderId, sql.placeholder("folderId")), eq(unreadable.reason, POSTPONED)))
    .prepare(),
});

/**
 * The one answer to "is this mailbox protected?". Every screen, figure and alert that says so asks here. It only
 * reads, and a failure that the disk would not take reaches it through `AccountStore`.
 */
export class AccountCoverage {
  private readonly queries: ReturnType<typeof prepare>;

  constructor(
    private readonly deps: {
      db: Database;
      config: Config;
      accounts: AccountStore;
      health: AccountHealth;
      folders: Folders;
      locations: Locations;
    },
  ) {
    this.queries = prepare(deps.db);
  }

  countUnscanned({ id }: Pick<Account, "id">): number {
    return this.queries.countUnscanned(id);
  }

  of(account: Account): Coverage {
    const folders = this.deps.folders.list(account.id);
    const scanned = folders.filter(isScanned);
    const unread = this.countUnread(account, scanned);
    const gaps = [
      ...this.stoppages(account, scanned),
      ...folderGaps(account, folders),
      ...this.lapse(account),
      ...this.postponed(scanned),
      ...this.skipped(account),
    ];
    if (unread !== 0) {
      const which = unread === null ? "Older mail has" : counted(unread, "older message has", "older messages have");
      gaps.push(gap("history", `${which} not been scanned. A Full Scan reads the rest.`));
    }
    gaps.sort((a, b) => GRAVEST_FIRST.indexOf(a.kind) - GRAVEST_FIRST.indexOf(b.kind));
    return { state: gaps[0] ? GAP_STATES[gaps[0].kind] : "protected", gaps, unreadEmails: unread ?? 0 };
  }

  private stoppages(account: Account, scanned: Folder[]): Gap[] {
    const { failureMessage, failingSince, lastSyncAt, provider, path, totalEmails } = account;
    if (this.deps.health.isPaused(account)) return [gap("paused", "It is paused, so new mail is not checked.")];
    const cause = failureMessage ?? this.deps.accounts.storageFault;
    if (cause) return [gap("failing", cause, null, failingSince)];
    if (lastSyncAt === null) return [gap("not_scanned", "Its first scan has yet to finish.")];
    // An empty mailbox will get mail. An empty path is more likely a disk that is not mounted.
    if (provider === "files" && totalEmails === 0)
      return [gap("no_mail", `There is no mail in ${path}. Check that its disk is mounted.`)];
    return scanned.length === 0 ? [gap("no_mail", "None of its folders is ticked, so no mail is checked.")] : [];
  }

  /** What a Quick Scan has left, or lies in a folder that was just ticked. Null if that cannot be counted. */
  private countUnread({ lastSyncAt, lastFullScanAt, folderFaults }: Account, scanned: Folder[]): number | null {
    if (lastSyncAt === null) return 0;
    const awaitsReading = ({ path, uidNext }: Folder): boolean =>
      uidNext === null && !folderFaults?.some((fault) => fault.path === path);
    if (lastFullScanAt !== null) return scanned.some(awaitsReading) ? null : 0;
    const listed = scanned.reduce((sum, { messageCount }) => sum + (messageCount ?? 0), 0);
    const unread = listed - this.deps.locations.countIn(scanned.map(({ id }) => id));
    // A view repeats other folders, so its size says little.
    if (unread > 0) return scanned.some(({ kind }) => kind === "view") ? null : unread;
    return scanned.some(({ messageCount }) => messageCount === null) ? null : 0;
  }

  private lapse(account: Account): Gap[] {
    const newest = this.queries.newestStamps.all({ accountId: account.id });
    const lapse = authservLapse(
      account,
      newest.map(({ id }) => id),
    );
    if (!lapse) return [];
    const known = trustedAuthservIds(account).join(", ");
    const change = lapse.newId ? `is stamped by ${lapse.newId}, not by ${known}` : `is no longer stamped by ${known}`;
    const message = `New mail ${change}. Its sender checks are not believed, so trusted senders and allow rules may not apply.`;
    return [gap("authserv", message, lapse.newId)];
  }

  /** Unlike a message past a limit, this can be most of a mailbox, for days. */
  private postponed(scanned: Folder[]): Gap[] {
    const waiting = scanned.reduce((sum, { id }) => sum + (this.queries.postponed.get({ folderId: id })?.rows ?? 0), 0);
    const which = counted(waiting, "older message waits", "older messages wait");
    const message = `${which} for room under Gmail's daily download limit. Scanning goes on by itself.`;
    return waiting > 0 ? [gap("postponed", message)] : [];
  }

  private skipped({ id }: Account): Gap[] {
    const { db, config } = this.deps;
    const unscanned = this.countUnscanned({ id });
    const isMissed = and(eq(virusChecks.accountId, id), isNull(virusChecks.virusName));
    const missed = config.clamav.address ? countRows(db, virusChecks, isMissed) : 0;
    return [
      unscanned > 0 ? gap("messages", `${counted(unscanned, "message")} could not be fully scanned.`) : [],
      missed > 0
        ? gap("virus_scan", `ClamAV has yet to see ${counted(missed, "message")}, and will once it answers.`)
        : [],
    ].flat();
  }
}
