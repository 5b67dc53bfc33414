import { expect, test } from "bun:test";
import { DAY } from "../../platform/clock";
import { messages } from "../../platform/database/schema/mail";
import { Client } from "../../testing/client";
import { eventually } from "../../testing/eventually";
import { GuardedMailbox } from "../../testing/guarded-mailbox";
import { honestMail, phishingMail } from "../../testing/mail";
import { useMailWorld } from "../../testing/mail-world";
import { startServer } from "../../testing/server";
import { enforceRetention } from "./service";

const world = useMailWorld();

test("old records go at their stated age, but quarantined mail can still be restored and decisions stay", async () => {
  let daysLater = 0;
  const server = await world.track(startServer({ "scan.watch": false }, () => Date.now() + daysLater * DAY));
  const client = await server.user();
  const address = world.newAddress();
  const senders = ["left", "held", "released"];
  const threatMail = senders.map((name, index) => ({
    bytes: phishingMail(index, { from: `PayPal <${name}@paypa1-${name}.test>` }),
    folder: "Work",
  }));
  world.dovecot.deliver(address, [...threatMail, honestMail(1), honestMail(2)]);
  const account = await client.connect(world.dovecot, address);
  await client.scan(account);
  const [, held, released] = await Promise.all(senders.map(async (name) => (await client.threats(`q=${name}@`))[0]));
  await client.post(`/api/threats/${held.id}/quarantine`);
  await client.post(`/api/threats/${released.id}/safe`);
  const other = await world.dovecot.client(address);
  await other.mailboxOpen("INBOX");
  await other.messageDelete({ subject: "meeting 2" });
  await other.logout();
  await client.scan(account);

  const after = async (days) => {
    daysLater = days;
    await server.halt();
    await server.start();
    const ranAt = server.app.core.db.$client.query("select last_run_at from job_runs where name = 'retention'");
    await eventually(() => ranAt.values()[0][0] > Date.now() + (days - 1) * DAY);
    const user = await new Client(server).signIn("admin@home.example");
    const statuses = (await user.threats("status=all")).map(({ status }) => status).sort();
    const stored = server.app.core.db.select().from(messages).all().length;
    return {
      user,
      left: [statuses, (await user.get("/api/scans")).length, (await user.get("/api/actions")).length, stored],
    };
  };
  expect((await after(360)).left).toEqual([["open", "quarantined", "safe"], 2, 2, 5]);
  expect((await after(370)).left).toEqual([["open", "quarantined", "safe"], 0, 1, 4]);
  const { user, left } = await after(735);
  expect(left).toEqual([["quarantined", "safe"], 0, 1, 4]);

  await user.post(`/api/threats/${held.id}/restore`);
  expect((await world.dovecot.snapshot(address)).Work).toHaveLength(3);
});

test("what the user restored is not quarantined again once the log has forgotten it", async () => {
  const server = await world.track(startServer({ "scan.watch": false }));
  const { core } = server.app;
  const mailbox = await world.track(GuardedMailbox.connect(world.dovecot, await server.user(), []));
  const account = core.accounts.get(mailbox.account.id);
  core.policy.set(account, { quarantineLevel: "medium" });
  mailbox.deliver([phishingMail(1)]);
  await mailbox.sync();
  await mailbox.actionsEnded();
  await mailbox.act("restore", (await mailbox.threats())[0]);

  await enforceRetention({ ...core, clock: () => Date.now() + 370 * DAY }, new AbortController().signal);
  await core.policy.enforce(account);
  expect([await mailbox.statuses(), await mailbox.log()]).toEqual([["open"], []]);
});
