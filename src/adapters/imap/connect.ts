import { MailError } from "../mail-source";
import { ImapMailbox } from "./mailbox";
import { ImapSession } from "./session";
import type { ImapSettings } from "./settings";
import { speaksTls } from "./transport";

export type { ImapMailbox, ImapSettings };

/** Connects and signs in, or throws a MailError that names the cause. */
export async function signIn(settings: ImapSettings): Promise<ImapSession> {
  const session = new ImapSession(settings);
  try {
    await session.connect();
  } catch (error) {
    // A TLS port says nothing to a plain client, just like a server that hangs. Only a handshake tells them apart.
    const wasMute = error instanceof MailError && error.isTransient && session.wasNeverGreeted;
    if (wasMute && settings.security !== "ssl" && (await speaksTls(settings))) {
      throw new MailError("wrong_tls_mode", `${settings.host} expects SSL/TLS on port ${settings.port}. Choose that.`);
    }
    throw error;
  }
  return session;
}

export const connectImap = (settings: ImapSettings): Promise<ImapMailbox> => ImapMailbox.alone(() => signIn(settings));
