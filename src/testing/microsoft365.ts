import { type ImapFront, startFront } from "./imap-front";
import { type ProviderDouble, startProvider } from "./oauth-provider";
import { Exchange } from "./provider-quirks";
import type { Settings } from "./settings";

export interface Microsoft365 {
  exchange: Exchange;
  provider: ProviderDouble;
  front: ImapFront;
  /** For a user's sign-in and for the application's. */
  settings: Settings;
  stop(): Promise<void>;
}

/** Microsoft's sign-in service, and an Exchange that takes its tokens. */
export async function startMicrosoft365(): Promise<Microsoft365> {
  const exchange = new Exchange();
  const provider = await startProvider("outlook", exchange.dovecot);
  const front = await startFront(provider.dovecot.port, { ...exchange.quirks, request: provider.admitApp });
  const imap = { "outlook.imap_port": front.tlsPort, "outlook.imap_fingerprint": front.fingerprint };
  return {
    ...{ exchange, provider, front },
    settings: { ...provider.settings, ...provider.appSettings, ...imap },
    stop: () => front.stop().then(() => provider.stop()),
  };
}
