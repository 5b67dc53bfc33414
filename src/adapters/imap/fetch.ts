import { SECOND } from "../../platform/clock";
import { SMALL_BYTES } from "../../platform/memory-budget";
import type { FetchedMessage, FetchRequest, MailError, UnreadableMessage } from "../mail-source";
import type { ImapMailbox } from "./mailbox";
import type { ImapSession } from "./session";
import { commandBatches, search, uidSet } from "./uids";

const SINGLE_ATTEMPTS = 2;
/** A batch is sized to take about this long, since other work waits for it. */
const TURN_MS = 1.5 * SECOND;
const FIRST_BATCH = 100;
const SMALLEST_BATCH = 5;
/** For a message whose size the server will not say. */
const GUESSED_BYTES = SMALL_BYTES / 16;

/** Dovecot does not answer NO for a message that it cannot read: it hangs up. */
const HUNG_UP_ON_MESSAGE = /FETCH (read\(\) )?failed/i;

async function* stream(
  session: ImapSession,
  { maxBytes, headersOnly }: FetchRequest,
  wanted: Set<number>,
): AsyncGenerator<FetchedMessage> {
  const content = headersOnly ? { headers: true } : { source: { maxLength: maxBytes } };
  const query = { ...content, size: true, internalDate: true };
  for await (const row of session.client.fetch(uidSet([...wanted]), query, { uid: true })) {
    const bytes = headersOnly ? row.headers : row.source;
    // Other clients' flag changes arrive among the answers, and a message just expunged comes back empty.
    if (!bytes || (bytes.length === 0 && row.size !== 0) || !wanted.delete(row.uid)) continue;
    // Exchange only estimates sizes, so what was read whole is measured instead.
    const isWhole = !headersOnly && bytes.length < maxBytes;
    yield {
      uid: row.uid,
      bytes: bytes.subarray(0, maxBytes),
      size: isWhole ? bytes.length : Math.max(row.size ?? 0, bytes.length),
      receivedAt: new Date(row.internalDate ?? 0).getTime() || 0,
    };
  }
}

/** Yields what one command brings. Returns the refusal, if the server refused. */
async function* inOneTurn<Item>(
  mailbox: ImapMailbox,
  { path, uidValidity }: FetchRequest,
  command: (session: ImapSession) => AsyncIterable<Item>,
): AsyncGenerator<Item, MailError | undefined> {
  const endTurn = await mailbox.takeTurn();
  try {
    const session = await mailbox.signedIn();
    const open = session.client.mailbox;
    const isOpen = open && open.path === path && Number(open.uidValidity) === uidValidity;
    try {
      if (!isOpen) await session.open(path, { uidValidity });
      yield* command(session);
      return undefined;
    } catch (error) {
      const failure = session.failure(error);
      if (failure.isRefusal || HUNG_UP_ON_MESSAGE.test(session.farewell)) return failure;
      throw failure;
    }
  } finally {
    endTurn();
  }
}

/** Ticks off in `wanted` what it yields. */
const fetchOnce = (mailbox: ImapMailbox, request: FetchRequest, wanted: Set<number>) =>
  inOneTurn(mailbox, request, (session) => stream(session, request, wanted));

/** A refusal is left for the download to meet, which narrows it down to the message at fault. */
async function announcedSizes(
  mailbox: ImapMailbox,
  request: FetchRequest,
  uids: number[],
): Promise<Map<number, number>> {
  const sizes = new Map<number, number>();
  const rows = inOneTurn(mailbox, request, ({ client }) => client.fetch(uidSet(uids), { size: true }, { uid: true }));
  for await (const { uid, size } of rows) if (size !== undefined) sizes.set(uid, size);
  return sizes;
}

/** The first of the UIDs that are small enough together, or one large message alone. */
function nextBatch(uids: number[], sizeOf: (uid: number) => number): { batch: number[]; bytes: number } {
  const batch: number[] = [];
  let bytes = 0;
  for (const uid of uids) {
    if (batch.length > 0 && bytes + sizeOf(uid) > SMALL_BYTES) break;
    batch.push(uid);
    bytes += sizeOf(uid);
  }
  return { batch, bytes };
}

/** Those of the UIDs that the folder still holds. */
const remaining = (mailbox: ImapMailbox, { path, uidValidity }: FetchRequest, uids: Set<number>): Promise<number[]> =>
  mailbox.inFolder(path, async (session) => {
    await session.open(path, { uidValidity });
    return (await search(session, { uid: uidSet([...uids]) })).filter((uid) => uids.has(uid));
  });

async function* fetchStubborn(
  mailbox: ImapMailbox,
  request: FetchRequest,
  uid: number,
): AsyncGenerator<FetchedMessage | UnreadableMessage> {
  const wanted = new Set([uid]);
  let refusal: MailError | undefined;
  for (let attempt = 0; attempt < SINGLE_ATTEMPTS && wanted.size > 0; attempt++) {
    refusal = yield* fetchOnce(mailbox, request, wanted);
  }
  if (wanted.size === 0 || (await remaining(mailbox, request, wanted)).length === 0) return;
  yield { uid, reason: refusal?.isRefusal ? refusal.message : "The server could not read this message." };
}

async function* fetchBatch(
  mailbox: ImapMailbox,
  request: FetchRequest,
  wanted: Set<number>,
): AsyncGenerator<FetchedMessage | UnreadableMessage> {
  for (let failures = 0; ; failures++) {
    const refusal = yield* fetchOnce(mailbox, request, wanted);
    if (wanted.size === 0) return;
    if (refusal?.code !== "unavailable" || !(await mailbox.waitOut(failures))) break;
  }
  for (const uid of await remaining(mailbox, request, wanted)) yield* fetchStubborn(mailbox, request, uid);
}

/**
 * A message is passed over in silence only when the server confirms that it is no longer there. Whatever else did
 * not arrive is asked for again on its own, so that one bad message costs no others.
 */
export async function* fetchMessages(
  mailbox: ImapMailbox,
  request: FetchRequest,
): AsyncGenerator<FetchedMessage | UnreadableMessage> {
  const { headersOnly, maxBytes, isUrgent } = request;
  let count = FIRST_BATCH;
  for (const uids of commandBatches(mailbox.session, request.uids)) {
    const sizes = headersOnly ? undefined : (request.sizes ?? (await announcedSizes(mailbox, request, uids)));
    const sizeOf = (uid: number): number => (sizes ? Math.min(sizes.get(uid) ?? GUESSED_BYTES, maxBytes) : 0);
    // Small new mail must not wait with large mail for room.
    if (isUrgent) uids.sort((a, b) => Number(sizeOf(a) > SMALL_BYTES) - Number(sizeOf(b) > SMALL_BYTES));
    while (uids.length > 0) {
      const { batch, bytes } = nextBatch(uids.slice(0, count), sizeOf);
      uids.splice(0, batch.length);
      using room = headersOnly ? undefined : await mailbox.takeRoom(bytes, isUrgent);
      const began = performance.now();
      for await (const item of fetchBatch(mailbox, request, new Set(batch))) yield { ...item, ...(room && { room }) };
      count = Math.max(SMALLEST_BATCH, Math.floor((batch.length * TURN_MS) / (performance.now() - began)));
    }
  }
}
