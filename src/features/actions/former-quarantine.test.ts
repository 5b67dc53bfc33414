// The fixture was written by version 1.0.0, which took Bob's shared folder for the quarantine. It put cases 1 (from the
// inbox), 2 (from Work) and 5 (from Bob's shared inbox) there, beside Bob's own case 4. Case 3 is open in the inbox.

import { expect, test } from "bun:test";
import { join } from "node:path";
import { QUARANTINE_NAME as QUARANTINE } from "../../mailbox/folders";
import { Client } from "../../testing/client";
import { startDovecot } from "../../testing/dovecot";
import { GuardedMailbox } from "../../testing/guarded-mailbox";
import { useMailWorld } from "../../testing/mail-world";
import { TestServer } from "../../testing/server";
import { startTcpProxy } from "../../testing/tcp-proxy";

const FIXTURE = join(import.meta.dir, "../../testing/released/1.0.0/shared-quarantine");
const SETTINGS = { "scan.watch": false, "retention.threat_days": 36_500, "retention.log_days": 36_500 };
const world = useMailWorld();

const caseOf = (subject) => Number(subject.match(/case (\d)/)?.[1]);

async function upgraded() {
  const dovecot = await world.track(startDovecot({ sharing: true }));
  dovecot.unpack(join(FIXTURE, "mail.tar.gz"));
  const proxy = await world.track(startTcpProxy(dovecot.port));
  const server = new TestServer(SETTINGS);
  await Bun.$`tar -xzf ${join(FIXTURE, "data.tar.gz")} -C ${server.dataDir}`;
  const admin = await new Client(await world.track(server.start())).signIn("admin@home.example");
  const [account] = await admin.get("/api/email-accounts");
  const mailbox = new GuardedMailbox(dovecot, admin, proxy, account);
  await mailbox.change({ imapPort: proxy.port, security: "none", password: dovecot.password, isActive: true });
  const cases = async () => Object.fromEntries((await mailbox.threats()).map((one) => [caseOf(one.emailSubject), one]));
  const casesIn = async (user) => {
    const folders = Object.entries(await dovecot.snapshot(user)).filter(([path]) => !/^(Shared|Views)\//.test(path));
    const found = folders.map(([path, mail]) => [path, mail.flatMap(({ subject }) => caseOf(subject) || [])]);
    return Object.fromEntries(found.filter(([, numbers]) => numbers.length > 0));
  };
  return { admin, mailbox, cases, mine: () => casesIn(account.email), bobs: () => casesIn("bob") };
}

test.each([
  ["at once", () => undefined],
  ["after a sync and a full scan", (mailbox) => mailbox.sync().then(() => mailbox.client.scan(mailbox.account))],
])("mail that 1.0.0 held in a colleague's folder is restored to its owners, %s", async (_when, first) => {
  const { admin, mailbox, cases, mine, bobs } = await upgraded();
  await first(mailbox);
  const held = { status: "quarantined" };
  expect(await cases()).toMatchObject({ 1: held, 2: held, 3: { status: "open" }, 5: held });
  const restored = await admin.post(`/api/email-accounts/${mailbox.account.id}/restore-quarantine`);
  expect(restored).toMatchObject({ doneCount: 3, failures: [] });
  expect([await mine(), await bobs()]).toEqual([
    { INBOX: [3, 1], Work: [2] },
    { INBOX: [5], [QUARANTINE]: [4] },
  ]);
  await mailbox.sync();
  expect(await cases()).toMatchObject({ 1: { status: "open" }, 2: { status: "open" }, 5: { status: "gone" } });
});

test("its log can still be undone, new threats go to the user's own quarantine, and Bob's mail stays his", async () => {
  const { mailbox, cases, mine, bobs } = await upgraded();
  const threats = await cases();
  const action = (await mailbox.log()).find(({ threatId }) => threatId === threats[1].id);
  expect((await mailbox.undo(action.id)).status).toBe(200);
  await mailbox.act("quarantine", threats[3]);
  await mailbox.act("delete", threats[2]);
  expect(await mailbox.act("delete", threats[5])).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining("not this mailbox's own") },
  });
  expect([await mine(), await bobs()]).toEqual([
    { INBOX: [1], [QUARANTINE]: [3], Trash: [2] },
    { [QUARANTINE]: [4, 5] },
  ]);
});
