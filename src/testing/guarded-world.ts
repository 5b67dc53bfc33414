import { afterAll, beforeAll } from "bun:test";
import type { Client } from "./client";
import { type Delivery, type Dovecot, type DovecotOptions, startDovecot } from "./dovecot";
import { GuardedMailbox } from "./guarded-mailbox";
import { useMailWorld } from "./mail-world";
import { startServer, type TestServer } from "./server";

/** One server and one Dovecot for a test file. Each call of `guard` connects and scans a mailbox of its own. */
export function useGuardedWorld(options?: DovecotOptions) {
  const world = useMailWorld(options);
  let server: TestServer;
  let admin: Client;
  beforeAll(async () => {
    server = await startServer({ "scan.watch": false });
    admin = await server.user();
  });
  afterAll(() => server.stop());
  const forget = async ({ account }: GuardedMailbox): Promise<void> => {
    await admin.request("DELETE", `/api/email-accounts/${account.id}`);
  };

  return {
    get server(): TestServer {
      return server;
    },
    get dovecot(): Dovecot {
      return world.dovecot;
    },
    track: world.track,
    get admin(): Client {
      return admin;
    },
    /** With `otherServer`, on a Dovecot started for this test alone. */
    async guard(mail: (Delivery | Uint8Array)[], otherServer?: DovecotOptions) {
      const dovecot = otherServer ? await world.track(startDovecot(otherServer)) : world.dovecot;
      const mailbox = await world.track(GuardedMailbox.connect(dovecot, admin, mail));
      // What one test taught must not change the next one's verdicts.
      await world.track(Promise.resolve({ stop: () => forget(mailbox) }));
      const threats = await mailbox.threats();
      return { mailbox, threats, threat: threats[0], snapshot: () => dovecot.snapshot(mailbox.account.email) };
    },
  };
}
