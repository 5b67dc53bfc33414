import { SECOND } from "../../platform/clock";
import type { FetchedMessage, FetchRequest, MailError, UnreadableMessage } from "../mail-source";
import type { ImapMailbox } from "./mailbox";
import type { ImapSession } from "./session";
import { largestBatch, search, uidSet } from "./uids";

const SINGLE_ATTEMPTS = 2;
/** A batch is sized to take about this long, since other work waits for it. */
const TURN_MS = 1.5 * SECOND;
const FIRST_BATCH = 100;
const SMALLEST_BATCH = 5;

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

/** Yields what one command brings, ticking it off in `wanted`. Returns the refusal, if the server refused. */
async function* fetchOnce(
  mailbox: ImapMailbox,
  request: FetchRequest,
  wanted: Set<number>,
): AsyncGenerator<FetchedMessage, MailError | undefined> {
  const { path, uidValidity } = request;
  const endTurn = await mailbox.takeTurn();
  try {
    const session = await mailbox.signedIn();
    const open = session.client.mailbox;
    const isOpen = open && open.path === path && Number(open.uidValidity) === uidValidity;
    try {
      if (!isOpen) await session.open(path, { uidValidity });
      yield* stream(session, request, wanted);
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
  let size = FIRST_BATCH;
  for (let start = 0; start < request.uids.length; ) {
    const batch = request.uids.slice(start, start + Math.min(size, largestBatch(mailbox.session)));
    const began = performance.now();
    yield* fetchBatch(mailbox, request, new Set(batch));
    start += batch.length;
    size = Math.max(SMALLEST_BATCH, Math.floor((batch.length * TURN_MS) / (performance.now() - began)));
  }
}
