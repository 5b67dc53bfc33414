import { desc, eq } from "drizzle-orm";
import type { FetchedMessage } from "../../adapters/mail-source";
import { NOTE_SENDER } from "../../engine/own-notes";
import { readCorrespondents, readMessageIds } from "../../engine/read-headers";
import { AUTHSERV_MIN_SAMPLE, dominantAuthservId, trustedAuthservIds } from "../../mailbox/authserv";
import { type Folders, isScanned } from "../../mailbox/folders";
import type { AnalysisPool } from "../../platform/analysis-pool";
import type { Database } from "../../platform/database/open";
import { type Account, accounts } from "../../platform/database/schema/accounts";
import { type Folder, messages } from "../../platform/database/schema/mail";
import type { Correspondents, Recipient } from "../learning/correspondents";
import type { Pass } from "./folder-reader";
import type { FolderPlan } from "./planner";

const HEADER_BYTES = 64 * 1024;
const AUTHSERV_SAMPLE = 50;
/** Older sent mail adds little about whom the user writes to, and would slow the first scan. */
const MAX_SENT = 5000;

async function* headersOf(
  { source, signal }: Pass,
  path: string,
  uidValidity: number,
  uids: number[],
): AsyncIterable<FetchedMessage> {
  if (uids.length === 0) return;
  for await (const item of source.fetch({ path, uidValidity, uids, maxBytes: HEADER_BYTES, headersOnly: true })) {
    signal.throwIfAborted();
    if ("bytes" in item) yield item;
  }
}

/** What a scan learns from headers alone before it judges anything. */
export class HeaderReader {
  constructor(
    private readonly deps: { db: Database; folders: Folders; pool: AnalysisPool; correspondents: Correspondents },
  ) {}

  async readSent(pass: Pass, stored: Folder): Promise<void> {
    const { folders, correspondents } = this.deps;
    const state = await pass.source.state(stored.path);
    const folder = folders.adoptValidity(stored.id, state.uidValidity);
    if (!folder || folder.uidNext === state.uidNext) return;
    const { uids } = await pass.source.uids(folder.path, { after: (folder.uidNext ?? 1) - 1 });
    const recipients: Recipient[] = [];
    const messageIds: string[] = [];
    for await (const { bytes, receivedAt } of headersOf(pass, folder.path, state.uidValidity, uids.slice(-MAX_SENT))) {
      // An owner who replies to one of our notes has not gained a contact.
      const people = (await readCorrespondents(bytes)).filter(({ address }) => address !== NOTE_SENDER.address);
      for (const recipient of people) recipients.push({ ...recipient, sentAt: receivedAt });
      messageIds.push(...readMessageIds(bytes));
    }
    if (recipients.length > 0) correspondents.noteSent(pass.account, recipients, messageIds);
    if (!isScanned(folder)) folders.advanceCursor(folder.id, state);
  }

  /** Finds out who stamps the account's mail, if that is not known yet. Returns the account as it now stands. */
  async detectAuthserv(pass: Pass, plans: FolderPlan[]): Promise<Account> {
    const { db, pool } = this.deps;
    const { account } = pass;
    const [largest] = plans.filter(({ folder }) => isScanned(folder)).toSorted(inboxFirst);
    if (account.authservIds || trustedAuthservIds(account).length > 0 || !largest?.pending.length) return account;

    const topIds = db
      .select({ id: messages.topAuthservId })
      .from(messages)
      .where(eq(messages.accountId, account.id))
      .orderBy(desc(messages.receivedAt))
      .limit(AUTHSERV_SAMPLE)
      .all()
      .map(({ id }) => id);
    if (topIds.length < AUTHSERV_MIN_SAMPLE) {
      const { folder, state, pending } = largest;
      for await (const { bytes } of headersOf(pass, folder.path, state.uidValidity, pending.slice(-AUTHSERV_SAMPLE))) {
        topIds.push((await pool.analyse(pass.lane, bytes)).topAuthservId);
      }
    }
    const detectedAuthservId = dominantAuthservId(topIds);
    if (detectedAuthservId) db.update(accounts).set({ detectedAuthservId }).where(eq(accounts.id, account.id)).run();
    return { ...account, detectedAuthservId };
  }
}

/** The inbox holds what this server received; other folders may have been imported from elsewhere. */
function inboxFirst(a: FolderPlan, b: FolderPlan): number {
  const rank = ({ folder, pending }: FolderPlan): number =>
    folder.role === "inbox" && pending.length >= AUTHSERV_MIN_SAMPLE ? Number.MAX_SAFE_INTEGER : pending.length;
  return rank(b) - rank(a);
}
