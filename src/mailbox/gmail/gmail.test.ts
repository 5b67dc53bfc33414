import { expect, test } from "bun:test";
import { DAY, HOUR } from "../../platform/clock";
import { eventually } from "../../testing/eventually";
import { startGmailFront } from "../../testing/gmail-front";
import { honestMail, phishingMail } from "../../testing/mail";
import { useMailWorld } from "../../testing/mail-world";
import { startServer } from "../../testing/server";

const world = useMailWorld();

async function gmail(dailyMegabytes = 2000) {
  const time = { ahead: 0 };
  const front = await world.track(startGmailFront(world.dovecot.port));
  const settings = {
    "scan.watch": false,
    "gmail.imap_host": world.dovecot.host,
    "gmail.imap_port": front.port,
    "gmail.daily_download_mb": dailyMegabytes,
  };
  const server = await world.track(startServer(settings, () => Date.now() + time.ahead));
  const user = await server.user();
  const address = world.newAddress();
  const account = await user.connect(world.dovecot, address, { imapPort: front.port, security: "none" });
  return { time, front, server, user, address, account };
}

/** Each takes about 130 KB. */
const heavyMail = (numbers, receivedAt) =>
  numbers.map((number) => ({ bytes: honestMail(number, { text: "Some notes on tiles.\n".repeat(4500) }), receivedAt }));
const range = (from, count) => Array.from({ length: count }, (_, index) => from + index);

test("a message with several labels is downloaded once, makes one threat, and can still be previewed", async () => {
  const { front, user, address, account } = await gmail();
  world.dovecot.deliver(address, [honestMail(1), honestMail(2), phishingMail(1)]);
  const other = await world.dovecot.client(address);
  await other.mailboxOpen("INBOX");
  for (const label of ["Work", "Bills"]) {
    await other.mailboxCreate(label);
    await other.messageCopy("1:*", label);
  }

  expect(await user.scan(account)).toMatchObject({ status: "completed", totalEmails: 3, threatsFound: 1 });
  expect(front.downloads).toBe(3);

  await other.messageDelete("1:*");
  await other.logout();
  await user.scan(account);
  expect(front.downloads).toBe(3);
  const threats = await user.threats();
  expect(threats).toMatchObject([{ status: "open" }]);
  expect(JSON.stringify(await user.get(`/api/threats/${threats[0].id}/preview`))).toContain("unusual activity");
});

test("old mail waits for the daily limit, across a restart, while new mail is still scanned", async () => {
  const { time, front, server, user, address, account } = await gmail(1);
  world.dovecot.deliver(address, heavyMail(range(1, 12), Date.now() - 30 * DAY));
  const first = await user.scan(account);
  expect(first).toMatchObject({ status: "completed", totalEmails: 12, unscannedEmails: 12 - front.downloads });
  const fitted = front.downloads;
  expect(fitted).toBe(6);
  const waiting = await user.get(`/api/email-accounts/${account.id}/unscanned`);
  expect(waiting.map(({ uid }) => uid).sort((a, b) => a - b)).toEqual(range(1, 12 - fitted));
  expect(waiting[0].reason).toContain("daily download limit");
  expect((await user.account(account)).coverage).toMatchObject({
    state: "partial",
    gaps: [{ kind: "postponed", message: expect.stringMatching(/^6 older messages/) }, { kind: "messages" }],
  });

  await server.halt();
  await server.start();
  world.dovecot.deliver(address, [...heavyMail([13]), phishingMail(1)]);
  await user.scan(account);
  expect(front.downloads).toBe(fitted + 2);
  expect(await user.threats()).toHaveLength(1);

  server.app.oauth.resumeGmail();
  expect(await user.get("/api/scans")).toHaveLength(2);
  time.ahead = DAY + HOUR;
  server.app.oauth.resumeGmail();
  await eventually(async () => (await user.account(account)).unscannedEmails === 0);
  expect([front.downloads, (await user.account(account)).coverage.state]).toEqual([14, "protected"]);
});

test("when even new mail would pass the limit, the scan waits and says why", async () => {
  const { front, user, address, account } = await gmail(0.5);
  world.dovecot.deliver(address, heavyMail(range(1, 8)));
  const scanId = await user.startScan(account);
  await eventually(async () => (await user.progress(scanId)).currentActivity.includes("daily download limit"));
  expect(front.downloads).toBe(3);
  expect((await user.progress(scanId)).status).toBe("scanning");
});
