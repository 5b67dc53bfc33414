import { expect, test } from "bun:test";
import { eq } from "drizzle-orm";
import { PLACEHOLDER_REASON } from "../../engine/exchange-placeholder";
import { fingerprintOf } from "../../engine/fingerprint";
import { QUARANTINE_NAME as QUARANTINE } from "../../mailbox/folders";
import { messages } from "../../platform/database/schema/mail";
import { exchangePlaceholder } from "../../testing/exchange-placeholder";
import { GuardedMailbox } from "../../testing/guarded-mailbox";
import { startFront } from "../../testing/imap-front";
import { honestMail, phishingMail } from "../../testing/mail";
import { useMailWorld } from "../../testing/mail-world";
import { Exchange, exchangeItem } from "../../testing/provider-quirks";
import { startServer } from "../../testing/server";

const world = useMailWorld(new Exchange().dovecot);
const items = (folder, count) =>
  Array.from({ length: count }, (_, n) => ({ bytes: exchangeItem(`Item ${n}`), folder }));

async function connected(mail) {
  const { dovecot } = world;
  const exchange = new Exchange();
  const front = await world.track(startFront(dovecot.port, exchange.quirks));
  const server = await world.track(startServer({ "scan.watch": false }));
  const user = await server.user();
  const address = world.newAddress();
  dovecot.deliver(address, mail);
  const account = await user.connect(dovecot, address, {
    imapPort: front.tlsPort,
    pinnedFingerprint: front.fingerprint,
  });
  const mailbox = new GuardedMailbox(dovecot, user, undefined, account);
  const setAside = async () =>
    (await mailbox.folders()).filter(({ kind }) => kind === "not_mail").map(({ path }) => path);
  const unscanned = () => user.get(`/api/email-accounts/${account.id}/unscanned`);
  return { exchange, front, server, user, account, mailbox, setAside, unscanned };
}

test.each(["full", "quick"])("a %s scan sets aside the folders that hold only placeholders", async (type) => {
  const { front, user, account, mailbox, setAside } = await connected([
    honestMail(1),
    ...items("Kalender", 250),
    ...items("Kontakte", 1),
  ]);
  expect(await user.scan(account, type)).toMatchObject({ totalEmails: 1, threatsFound: 0, unscannedEmails: 0 });
  expect(await setAside()).toEqual(["Kalender", "Kontakte"]);

  mailbox.deliver([...items("Kalender", 1), ...items("Aufgaben", 1)]);
  await mailbox.sync();
  expect(await setAside()).toEqual(["Aufgaben", "Kalender", "Kontakte"]);
  front.commands.length = 0;
  await user.scan(account);
  expect(front.commands.filter((command) => command.includes("FETCH"))).toEqual([]);
  expect(await user.account(account)).toMatchObject({ totalEmails: 1, unscannedEmails: 0 });
});

test("in the inbox, or beside mail, a placeholder is listed as not scanned, and no rule makes it a threat", async () => {
  const mail = [...items("INBOX", 1), { bytes: phishingMail(1), folder: "Work" }, ...items("Work", 1)];
  const { server, user, account, setAside, unscanned } = await connected(mail);
  await user.post("/api/rules", { action: "block", field: "subject", value: "protocol failed", level: "high" });
  expect(await user.scan(account)).toMatchObject({ threatsFound: 1, unscannedEmails: 2 });
  await user.post("/api/rules", { action: "block", field: "subject", value: "retrieval" });
  await server.app.core.reviews.finished();
  expect([(await user.threats()).length, await setAside()]).toEqual([1, []]);
  expect((await unscanned()).map(({ folder, reason }) => [folder, reason]).sort()).toEqual([
    ["INBOX", PLACEHOLDER_REASON],
    ["Work", PLACEHOLDER_REASON],
  ]);
});

test("a folder that was set aside is scanned again once mail arrives in it", async () => {
  const { user, account, mailbox, setAside, unscanned } = await connected(items("Work", 1));
  await user.scan(account);
  expect(await setAside()).toEqual(["Work"]);
  mailbox.deliver([{ bytes: phishingMail(1), folder: "Work" }, ...items("Work", 1)]);
  await mailbox.sync();
  expect([await mailbox.statuses(), await setAside(), (await unscanned()).length]).toEqual([["open"], [], 2]);
});

test("mail that only poses as a placeholder hides no folder", async () => {
  const bytes = `Received: from mail.brightmill.net by mx.example.org\r\n${exchangePlaceholder(1, "Invoice")}`;
  const { user, account, setAside } = await connected([{ bytes, folder: "Work" }]);
  expect(await user.scan(account)).toMatchObject({ totalEmails: 1, unscannedEmails: 0 });
  expect(await setAside()).toEqual([]);
});

test("an appointment that 1.0.0 took for a threat is never moved, and the next sync clears it", async () => {
  const { exchange, server, user, account, mailbox, setAside } = await connected([
    { bytes: phishingMail(1), folder: "Kalender" },
  ]);
  await user.scan(account);
  const [threat] = await mailbox.threats();
  exchange.unconvertible = /PayPal/;
  const fingerprint = fingerprintOf(Buffer.from(exchangePlaceholder(1, threat.emailSubject)));
  const as100 = { fingerprint, senderEmail: "", engineVersion: "old" };
  server.app.core.db.update(messages).set(as100).where(eq(messages.accountId, account.id)).run();

  expect(await mailbox.act("delete", threat)).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining("placeholder") },
  });
  await mailbox.sync();
  expect([await mailbox.foldersOf(threat), await setAside()]).toEqual([["Kalender"], ["Kalender"]]);
  expect(await user.threats("status=gone")).toEqual([]);
  expect(await user.account(account)).toMatchObject({ threatsDetected: 0, unscannedEmails: 0, totalEmails: 0 });
});

async function withThreat() {
  const found = await connected([phishingMail(1)]);
  await found.user.scan(found.account);
  const rescan = () => {
    found.server.app.core.db.update(messages).set({ engineVersion: null }).run();
    return found.user.scan(found.account);
  };
  return { ...found, rescan, threat: (await found.mailbox.threats())[0] };
}

test("a message whose bytes change under one UID stays one open threat, and can be previewed and moved", async () => {
  const { exchange, user, mailbox, threat, rescan } = await withThreat();
  exchange.rendition++;
  expect((await user.request("GET", `/api/threats/${threat.id}/preview`)).status).toBe(200);
  await rescan();
  expect(await mailbox.threats()).toMatchObject([{ id: threat.id, status: "open" }]);
  exchange.rendition++;
  expect((await mailbox.act("quarantine", threat)).body.status).toBe("quarantined");
  expect(await mailbox.foldersOf(threat)).toEqual([QUARANTINE]);
  exchange.rendition++;
  await mailbox.act("safe", threat);
  exchange.rendition++;
  await rescan();
  expect([await mailbox.statuses(), await mailbox.foldersOf(threat)]).toEqual([["safe"], ["INBOX"]]);
});

test("a threat that Exchange can no longer convert stays open, and in its place", async () => {
  const { exchange, mailbox, threat, rescan, unscanned } = await withThreat();
  exchange.unconvertible = /PayPal/;
  expect((await mailbox.act("quarantine", threat)).status).toBe(409);
  await rescan();
  expect([await mailbox.statuses(), await mailbox.foldersOf(threat)]).toEqual([["open"], ["INBOX"]]);
  expect(await unscanned()).toMatchObject([{ reason: PLACEHOLDER_REASON }]);
});

test("another message under a known UID is not moved in the threat's stead, and is read by the next sync", async () => {
  const { exchange, mailbox, threat } = await withThreat();
  exchange.rewrite = (content) => content.replace("(case 1)", "(case 2)");
  expect((await mailbox.act("quarantine", threat)).status).toBe(409);
  await mailbox.sync();
  expect([await mailbox.statuses(), await mailbox.foldersOf(threat)]).toEqual([["gone", "open"], ["INBOX"]]);
});
