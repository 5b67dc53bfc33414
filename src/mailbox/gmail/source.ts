// Gmail's two quirks that cost downloads: it limits them by the day, and shows a message once for each label.

import type { ImapMailbox } from "../../adapters/imap/connect";
import { type MessageSummary, summarise } from "../../adapters/imap/summaries";
import {
  type FetchedMessage,
  type FetchRequest,
  MailError,
  type MailSource,
  type UidListing,
  type UnreadableMessage,
} from "../../adapters/mail-source";
import { fingerprintOf } from "../../engine/fingerprint";
import { type Clock, DAY, HOUR } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import type { Account } from "../../platform/database/schema/accounts";
import { type Folders, isScanned } from "../folders";
import type { DownloadAllowance } from "./allowance";
import type { LabelCopies } from "./copies";

/** Stored with each message that waits, and looked for by the job that resumes them. */
export const POSTPONED =
  "Postponed to stay within Gmail's daily download limit. It will be scanned when there is room.";

const BATCH_SIZE = 250;
/** A generous guess at what is sent for a message beside its content. */
const SUMMARY_BYTES = 100;

type Items = AsyncGenerator<FetchedMessage | UnreadableMessage>;

export interface GmailDeps {
  clock: Clock;
  allowance: DownloadAllowance;
  copies: LabelCopies;
  folders: Folders;
}

/** An app password counts against the same limit as OAuth. */
export const isGmail = ({ provider, host, port }: Account, { gmail }: Config): boolean =>
  provider === "gmail" || (host === gmail.imap_host && port === gmail.imap_port);

/** Old mail that does not fit today is reported as not scanned, so that the scan ends and watching can begin. */
export class GmailSource implements MailSource {
  /** Gmail's ids of the messages that this pass has dealt with, under whichever label. */
  private readonly handled = new Set<string>();

  constructor(
    private readonly deps: GmailDeps,
    private readonly accountId: number,
    private readonly mailbox: ImapMailbox,
  ) {}

  folders: MailSource["folders"] = () => this.mailbox.folders();
  state: MailSource["state"] = (path) => this.mailbox.state(path);
  close: MailSource["close"] = () => this.mailbox.close();

  /** All Mail is read for the archive's sake. What the user wrote, and labels that are not to be scanned, stay out. */
  uids(path: string, filter?: { after?: number; since?: number }): Promise<UidListing> {
    const folders = this.deps.folders.list(this.accountId);
    const isAllMail = folders.some((one) => one.path === path && one.role === "archive" && one.kind === "view");
    if (!isAllMail) return this.mailbox.uids(path, filter);
    const unticked = folders.filter((one) => !isScanned(one));
    const gmraw = `-in:sent -in:drafts${unticked.some(({ role }) => role === "inbox") ? " -in:inbox" : ""}`;
    const not = unticked.flatMap((one) =>
      one.kind === "own" && ["other", "archive"].includes(one.role) ? one.path : [],
    );
    return this.mailbox.uids(path, filter, { gmraw, labels: { not } });
  }

  async *fetch(request: FetchRequest): Items {
    if (request.headersOnly) return yield* this.download(request, new Map());
    const { path, uids } = request;
    // One message alone is a preview, or mail that has just come.
    const recent = uids.length === 1 ? uids : (await this.mailbox.uids(path, { since: this.deps.clock() - DAY })).uids;
    const urgent = new Set(recent);
    const newestFirst = uids.toSorted((a, b) => Number(urgent.has(b)) - Number(urgent.has(a)) || b - a);
    for (let start = 0; start < newestFirst.length; start += BATCH_SIZE) {
      yield* this.fetchBatch({ ...request, uids: newestFirst.slice(start, start + BATCH_SIZE) }, urgent);
    }
  }

  private async *fetchBatch(request: FetchRequest, urgent: Set<number>): Items {
    const { allowance, copies } = this.deps;
    const summaries = await this.summaries(request);
    const placed = copies.place(this.accountId, request, [...summaries.values()], this.handled);
    const left = allowance.left(this.accountId);
    const affordable: number[] = [];
    const postponed: number[] = [];
    let planned = 0;
    for (const uid of request.uids.filter((uid) => !placed.has(uid))) {
      const size = Math.min(summaries.get(uid)?.size ?? 0, request.maxBytes);
      const fits = planned + size <= (urgent.has(uid) ? left.total : left.history);
      (fits ? affordable : postponed).push(uid);
      if (fits) planned += size;
    }
    if (affordable.length > 0) yield* this.download({ ...request, uids: affordable }, summaries);
    if (postponed.some((uid) => urgent.has(uid))) {
      const message =
        "Gmail's daily download limit is nearly reached, so no more mail is fetched until there is room again.";
      throw new MailError("throttled", message, { retryAfterMs: HOUR });
    }
    for (const uid of postponed) {
      const gmailId = summaries.get(uid)?.emailId;
      if (!gmailId || !this.handled.has(gmailId)) yield { uid, reason: POSTPONED };
      if (gmailId) this.handled.add(gmailId);
    }
  }

  /** A refusal is left for the download to meet, which narrows it down to the message at fault. */
  private async summaries(request: FetchRequest): Promise<Map<number, MessageSummary>> {
    const summaries = await this.mailbox
      .once((session) => summarise(session, request))
      .catch((error: unknown) => {
        if (error instanceof MailError && error.isRefusal) return [];
        throw error;
      });
    this.deps.allowance.spend(this.accountId, summaries.length * SUMMARY_BYTES);
    return new Map(summaries.map((summary) => [summary.uid, summary]));
  }

  private async *download(request: FetchRequest, summaries: Map<number, MessageSummary>): Items {
    const ids: { gmailId: string; fingerprint: string }[] = [];
    const sizes = new Map([...summaries].map(([uid, { size }]) => [uid, size]));
    let bytes = 0;
    try {
      for await (const item of this.mailbox.fetch({ ...request, sizes })) {
        if ("bytes" in item) {
          bytes += item.bytes.length;
          const gmailId = summaries.get(item.uid)?.emailId;
          if (gmailId) ids.push({ gmailId, fingerprint: fingerprintOf(item.bytes) });
        }
        yield item;
      }
    } finally {
      this.deps.allowance.spend(this.accountId, bytes);
      this.deps.copies.remember(this.accountId, ids);
      for (const { gmailId } of ids) this.handled.add(gmailId);
    }
  }
}
