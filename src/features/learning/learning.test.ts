import { expect, test } from "bun:test";
import { DRAFT_AUTHSERV_ID } from "../../adapters/sample/compose-message";
import { DAY } from "../../platform/clock";
import { honestMail, phishingMail } from "../../testing/mail";
import { useMailWorld } from "../../testing/mail-world";
import { startServer } from "../../testing/server";
import { undoUnjunked } from "../actions/unjunk";
import { learningScopeOf } from "./scope";

const world = useMailWorld();

async function mailbox(server, client) {
  const address = world.newAddress();
  const account = await client.connect(world.dovecot, address);
  server.app.core.accounts.update(account.id, { authservIds: [DRAFT_AUTHSERV_ID] });
  /** Delivers and scans, and returns the account's listed threats. */
  const receive = async (...mail) => {
    world.dovecot.deliver(address, mail);
    await client.scan(account);
    return client.threats(`accountId=${account.id}`);
  };
  const move = async (from, to) => {
    const imap = await world.dovecot.client(address);
    await imap.mailboxOpen(from);
    await imap.messageMove("1:*", to);
    await imap.logout();
    await client.scan(account);
  };
  return { account, receive, move };
}

async function setUp() {
  const server = await world.track(startServer({ "scan.watch": false }));
  const client = await server.user();
  return { server, client, ...(await mailbox(server, client)) };
}

const history = [30, 20, 10].map((days) => ({
  bytes: honestMail(days),
  receivedAt: new Date(Date.now() - days * DAY),
}));
const nearCopy = (number) => honestMail(number, { from: "Accounts <accounts@kellerbua.example>" });
const falseAlarm = (number) => phishingMail(number, { authentication: "pass" });
const leadingSignals = (threats) => threats.map(({ signals }) => signals[0].id).sort();

test("a first scan finds those who imitate the mailbox's correspondents, and the knowledge outlives a restart", async () => {
  const { server, client, receive } = await setUp();
  const sent = {
    bytes: honestMail(1, { from: "alex@home.example", to: "Tom Berg <tom@berg.example>" }),
    folder: "Sent",
  };
  const favour = honestMail(2, {
    from: "Tom Berg <tom.berg.office@gmail.com>",
    subject: "Quick question",
    text: "Are you available? I need a favour from you. Reply as soon as you get this.",
  });
  const found = await receive(sent, ...history, nearCopy(3), favour);
  expect(found.flatMap(({ signals }) => signals.map(({ id }) => id))).toContain("known.impersonated_contact");
  expect(leadingSignals(found)).toContain("known.lookalike_domain");
  expect(await client.get("/api/learning")).toEqual({ contactCount: 1, regularCount: 1, lessonCount: 0 });

  await server.halt();
  await server.start();
  expect(leadingSignals(await receive(honestMail(4, { authentication: "fail" })))).toContain(
    "known.authentication_lost",
  );
});

test("what one account knows protects its owner's others, nobody else's, and goes with the account", async () => {
  const { server, client, account, receive } = await setUp();
  await receive(...history);
  const [second, foreign] = [
    await mailbox(server, client),
    await mailbox(server, await server.user("bo@home.example")),
  ];
  expect(await foreign.receive(nearCopy(1))).toEqual([]);
  expect(await second.receive(nearCopy(1))).toHaveLength(1);

  await client.call("DELETE", `/api/email-accounts/${account.id}`);
  expect(await second.receive(nearCopy(2))).toHaveLength(1);
});

test("unwanted mail makes no regular", async () => {
  const { client, receive } = await setUp();
  await receive(...history.map((delivery, number) => ({ ...delivery, bytes: falseAlarm(number) })));
  expect((await client.get("/api/learning")).regularCount).toBe(0);
});

test("marking as safe clears later mail for that user alone, spares other open threats, and can be undone", async () => {
  const { server, client, receive } = await setUp();
  const [first] = await receive(falseAlarm(1), falseAlarm(2));
  const { actionId } = await client.post(`/api/threats/${first.id}/safe`);
  expect(await receive(falseAlarm(3))).toHaveLength(1);
  const other = await server.user("bo@home.example");
  expect(await (await mailbox(server, other)).receive(falseAlarm(3))).toHaveLength(1);
  const [lesson] = await client.get("/api/lessons");
  expect((await other.request("DELETE", `/api/lessons/${lesson.id}`)).status).toBe(404);

  await client.post(`/api/actions/${actionId}/undo`);
  await server.app.core.reviews.finished();
  expect(await client.threats()).toHaveLength(3);
  expect(await client.get("/api/lessons")).toEqual([]);
});

test("a move to Junk teaches, once, and can be forgotten", async () => {
  const { server, client, receive, move } = await setUp();
  await receive(honestMail(1));
  await move("INBOX", "Junk");
  expect(leadingSignals(await receive(honestMail(2)))).toEqual(["learnt.reported_sender"]);
  const lessons = await client.get("/api/lessons");
  expect(lessons).toMatchObject([{ source: "junked", verdict: "unwanted", senderEmail: "maria@kellerbau.example" }]);

  await client.call("DELETE", `/api/lessons/${lessons[0].id}`);
  await server.app.core.reviews.finished();
  expect(await client.threats()).toEqual([]);
});

test("taking a message back out of Junk takes the lesson back", async () => {
  const { server, client, receive, move } = await setUp();
  await receive(honestMail(1));
  await move("INBOX", "Junk");
  await undoUnjunked(server.app.core);
  expect(await client.get("/api/lessons")).toHaveLength(1);
  await move("Junk", "INBOX");
  await undoUnjunked(server.app.core);
  expect(await client.get("/api/lessons")).toEqual([]);
  expect(await receive(honestMail(2))).toEqual([]);
});

test("a mild threat's release in a mail client teaches that mailbox alone, and its Undo forgets", async () => {
  const { server, client, account, receive, move } = await setUp();
  const other = await mailbox(server, client);
  const { advisers, accounts, lessons } = server.app.core;
  advisers.push(() => [{ id: "test.spam", evidence: "Spam.", shift: 0, floor: "low", threatType: "spam" }]);
  const [threat] = await receive(honestMail(1));
  await client.post(`/api/threats/${threat.id}/quarantine`);
  await move("Inboxmoat Quarantine", "INBOX");
  const knowsSender = ({ id }) => lessons.index(learningScopeOf(accounts.get(id))).bySender.has(threat.senderEmail);
  expect([knowsSender(account), knowsSender(other.account)]).toEqual([true, false]);
  expect(await client.get("/api/lessons")).toMatchObject([{ source: "released", verdict: "safe" }]);

  const [release] = await client.get("/api/actions");
  await client.post(`/api/actions/${release.id}/undo`);
  expect(await client.get("/api/lessons")).toEqual([]);
});

test("the sample teaches nothing about real mail, and its removal leaves nothing behind", async () => {
  const { server, client, receive } = await setUp();
  const sample = await client.post("/api/email-accounts/sample");
  await client.scan(sample);
  const [threat] = await client.threats("type=spam");
  await client.post(`/api/threats/${threat.id}/report`);
  expect(await receive(honestMail(1, { from: threat.senderEmail.replace(/^/, "Maria <").concat(">") }))).toEqual([]);
  expect((await client.get("/api/learning")).contactCount).toBeGreaterThan(0);

  await client.call("DELETE", `/api/email-accounts/${sample.id}`);
  expect(await client.get("/api/learning")).toEqual({ contactCount: 0, regularCount: 0, lessonCount: 0 });
  expect(server.app.core.lessons.index({ userId: 1, isSample: true }).bySender.size).toBe(0);
});

test("a reply to a message that the mailbox really sent is known as one, and a made-up reply is not", async () => {
  const { receive } = await setUp();
  const asked = {
    from: "alex@home.example",
    to: "desk@clinic.example",
    headers: { "Message-ID": "<asked@home.example>" },
  };
  const reply = (number, from, answers) =>
    honestMail(number, {
      from,
      subject: `Re: Renewal ${number}`,
      text: "Your Norton subscription has been renewed for $349.99. If you did not authorize this payment, call +1 (888) 555-0142 within 24 hours to cancel.",
      headers: { "In-Reply-To": answers },
    });
  await receive({ bytes: honestMail(1, asked), folder: "Sent" });
  const found = await receive(
    reply(2, "Sam Reed <sam.reed@gmail.com>", "<asked@home.example>"),
    reply(3, "Kim Roy <kim.roy@gmail.com>", "<invented@home.example>"),
  );
  expect(found.map(({ senderEmail }) => senderEmail)).toEqual(["kim.roy@gmail.com"]);
});
