import { MailError } from "../mail-source";
import type { ImapSession } from "./session";

export interface WatchOptions {
  /** A connection that has gone silent is given up within this time. */
  silenceMs?: number;
  /** How often to ask a server that has no IDLE. */
  pollMs?: number;
  /** Called whenever the server has proved that it is still there. */
  onAlive?: () => void;
}

const DEFAULT_SILENCE_MS = 90_000;
const DEFAULT_POLL_MS = 10_000;

/**
 * Watches the open folder. IDLE alone cannot tell a quiet mailbox from a dead line, so it is interrupted by a NOOP
 * that must be answered in time. That also keeps routers from forgetting the connection, and makes up for news that
 * IDLE did not bring.
 */
export async function watchFolder(
  session: ImapSession,
  onChange: () => void,
  { silenceMs = DEFAULT_SILENCE_MS, pollMs = DEFAULT_POLL_MS, onAlive }: WatchOptions,
): Promise<never> {
  const { client } = session;
  if (!client.mailbox) throw session.failure();
  const answerMs = Math.min(silenceMs, session.timeoutMs) / 2;
  const canIdle = session.has("IDLE");
  let refusals = 0;
  let wake = (): void => {};
  client.once("close", () => wake());

  client.on("exists", onChange).on("expunge", onChange);
  // Some mail clients move or delete a message by flagging it, and expunge it much later.
  client.on("flags", ({ flags }) => flags.has("\\Deleted") && onChange());
  onChange();

  while (session.isOpen) {
    onAlive?.();
    // However IDLE ends, the NOOP below finds out whether the connection still stands.
    const idling = Promise.allSettled([canIdle && client.idle()]);
    const rested = Promise.withResolvers<void>();
    wake = rested.resolve;
    const rest = setTimeout(wake, canIdle ? answerMs : Math.min(pollMs, answerMs));
    await rested.promise;
    clearTimeout(rest);

    try {
      await session.ping(answerMs);
      refusals = 0;
    } catch (error) {
      // One passing refusal is not worth a new sign-in.
      if (!(error instanceof MailError && error.code === "unavailable") || refusals++ > 0) throw error;
    }
    await idling;
  }
  throw session.failure();
}
