import { expect, test } from "bun:test";
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DRAFT_AUTHSERV_ID } from "../../adapters/sample/compose-message";
import { SIGNATURE_TEXT, startClamd } from "../../testing/clamd";
import { twoFreePorts } from "../../testing/dovecot";
import { honestMail, missedPhish, phishingMail } from "../../testing/mail";
import { useMailWorld } from "../../testing/mail-world";
import { startNameServer } from "../../testing/name-server";
import { startServer } from "../../testing/server";
import { temporaryFolder } from "../../testing/settings";
import { startSmtpSink } from "../../testing/smtp-sink";
import { spamc } from "../../testing/spamd";

const world = useMailWorld();
const BLOCK_MARIA = { action: "block", field: "domain", value: "kellerbau.example" };

async function listening(settings = {}) {
  const [port] = await twoFreePorts();
  const server = await world.track(startServer({ "spamd.port": port, ...settings }));
  const admin = await server.user();
  const address = world.newAddress();
  const account = await admin.connect(world.dovecot, address);
  const say = async (user, args, mail) => String((await spamc(port, ["-u", user, ...args], mail)).output).trim();
  const isFlagged = async (user, mail) => (await say(user, [], mail)).startsWith("X-Spam-Flag: YES");
  return { port, server, admin, address, account, say, isFlagged };
}

test("a mailbox's rules hold for its own mail, and the server's for all", async () => {
  const { admin, address, account, isFlagged } = await listening();
  await admin.post("/api/rules", BLOCK_MARIA);
  expect(await isFlagged(address.toUpperCase(), honestMail(1))).toBe(true);
  expect(await isFlagged(address.replace("@", "+shop@"), honestMail(1))).toBe(true);
  expect(await isFlagged("nobody", honestMail(1))).toBe(false);
  await admin.call("PATCH", `/api/email-accounts/${account.id}`, { isActive: false });
  expect(await isFlagged(address, honestMail(1))).toBe(false);
  await admin.post("/api/admin/rules", BLOCK_MARIA);
  expect(await isFlagged("nobody", honestMail(1))).toBe(true);
  expect(await admin.threats()).toEqual([]);
});

test("a protected identity is defended, whoever the recipient is", async () => {
  const { admin, address, say } = await listening();
  await admin.post("/api/admin/identities", { name: "Maria Keller", addresses: ["maria@kellerbau.example"] });
  const impostor = honestMail(1, { from: "Maria Keller <maria.keller.office@gmail.com>" });
  for (const user of [address, "nobody"]) expect(await say(user, ["-y"], impostor)).toContain("IDENTITY_BORROWED_NAME");
});

test("a member cannot filter another's mail by typing that address for a mailbox", async () => {
  const { server, isFlagged } = await listening({ "network.allowed_private": "127.0.0.1" });
  const member = await server.user("member@home.example", "member");
  await member.connect(world.dovecot, "boss@home.example", { username: "kim" });
  await member.post("/api/rules", BLOCK_MARIA);
  expect(await isFlagged("boss@home.example", honestMail(1))).toBe(false);
  expect(await isFlagged("kim", honestMail(1))).toBe(true);
});

test("the address that a member signs in with counts only while nobody can choose their own", async () => {
  const { server, admin, isFlagged } = await listening({ "network.allowed_private": "127.0.0.0/8" });
  const member = await server.user("boss@home.example", "member");
  await member.connect(world.dovecot, "boss@home.example", { username: "kim" });
  await member.post("/api/rules", BLOCK_MARIA);
  expect(await isFlagged("boss@home.example", honestMail(1))).toBe(true);
  await admin.call("PATCH", "/api/admin/access-rules", { registration: "open" });
  expect(await isFlagged("boss@home.example", honestMail(1))).toBe(false);
});

test("a phish that is forwarded to the help address is not flagged, as Junk is never answered", async () => {
  const { admin, address, account, say, isFlagged } = await listening();
  const question = honestMail(1, {
    attachments: [{ name: "odd.eml", type: "message/rfc822", content: phishingMail(1) }],
  });
  expect(await isFlagged(address, question)).toBe(true);
  await admin.call("PATCH", `/api/email-accounts/${account.id}`, { isHelpAddress: true });
  expect(await say(address, [], question)).toMatch(/^X-Spam-Flag: UNSCANNED.*help\s+address/s);
});

test("history counts for a sender whom a configured id vouches for, and the account's own id is not enough", async () => {
  const symbolsWith = async (settings) => {
    const { admin, address, account, say } = await listening(settings);
    await admin.call("PATCH", `/api/email-accounts/${account.id}`, { authservIds: [DRAFT_AUTHSERV_ID] });
    const sent = [1, 2, 3].map((number) => honestMail(number, { from: address, to: "maria@kellerbau.example" }));
    world.dovecot.deliver(
      address,
      sent.map((bytes) => ({ bytes, folder: "Sent" })),
    );
    await admin.scan(account);
    const doubtful = honestMail(4, {
      text: "You have won the lottery! Claim your prize now, and keep it confidential.",
    });
    return [await say(address, ["-y"], doubtful), await say("nobody", ["-y"], doubtful)];
  };
  const [known, stranger] = await symbolsWith({ "spamd.authserv_ids": DRAFT_AUTHSERV_ID });
  expect(known).toContain("KNOWN_REGULAR");
  for (const symbols of [stranger, ...(await symbolsWith({}))]) expect(symbols).not.toContain("KNOWN_REGULAR");
});

test("with dns.verify, a forgery is exposed in spite of its own stamp", async () => {
  const records = { "kellerbau.example": "v=spf1 -all", "_dmarc.kellerbau.example": "v=DMARC1; p=reject" };
  const dns = await world.track(startNameServer(records));
  const settings = { "dns.verify": true, "dns.servers": dns.address, "dns.timeout_seconds": 60 };
  const { address, say } = await listening(settings);
  // The address only stands in the header. Nothing connects to it.
  const hop = `from out.example (out.example [93.184.215.2]) by mx.home.example with ESMTP; ${new Date().toUTCString()}`;
  const forged = `Return-Path: <maria@kellerbau.example>\r\nReceived: ${hop}\r\n${honestMail(1)}`;
  expect(await say(address, ["-y"], Buffer.from(forged))).toContain("AUTH_FAILED");
});

test("ClamAV is asked, and while it is down nothing is called clean", async () => {
  const clamd = await world.track(startClamd());
  const { say } = await listening({ "clamav.address": clamd.address });
  const infected = honestMail(1, { attachments: [{ name: "figures.txt", content: SIGNATURE_TEXT }] });
  expect(await say("nobody", ["-y"], infected)).toContain("TYPE_MALWARE");
  await clamd.kill();
  expect(await say("nobody", [], infected)).toStartWith("X-Spam-Flag: UNSCANNED");
});

test("spamc -L teaches one mailbox, and can be taken back there or on screen", async () => {
  const { admin, address, say, isFlagged } = await listening();
  const colleague = world.newAddress();
  await admin.connect(world.dovecot, colleague);
  const [told, later] = [missedPhish("Ann"), missedPhish("Bob")];
  const [DONE, ALREADY] = ["Message successfully un/learned", "Message was already un/learned"];
  expect(await isFlagged(address, later)).toBe(false);

  expect(await say(address, ["-L", "spam"], told)).toBe(DONE);
  expect(await say(address, ["-L", "spam"], told)).toBe(ALREADY);
  expect([await isFlagged(address, later), await isFlagged(colleague, later)]).toEqual([true, false]);
  const delivered = Buffer.from(`Received: by mx.home.example\n${await say(address, [], told)}`.replaceAll("\r", ""));
  expect(await say(address, ["-L", "forget"], delivered)).toBe(DONE);
  expect(await say(address, ["-L", "forget"], told)).toBe(ALREADY);
  expect(await isFlagged(address, later)).toBe(false);

  await say(address, ["-L", "spam"], phishingMail(1));
  expect(await say(address, ["-L", "ham"], phishingMail(1))).toBe(DONE);
  const lessons = await admin.get("/api/lessons");
  expect(lessons).toMatchObject([{ source: "told_ham", verdict: "safe" }]);
  expect(await say(address, ["-y"], phishingMail(2))).toContain("LEARNT_SAFE_SENDER");
  await admin.call("DELETE", `/api/lessons/${lessons[0].id}`);
  expect(await say(address, ["-y"], phishingMail(2))).not.toContain("LEARNT");
  expect(await say("nobody", ["-L", "spam"], told)).not.toBe(DONE);
});

test("spamc -C claims a report only when one was sent", async () => {
  const sink = await world.track(startSmtpSink());
  const { admin, address, say } = await listening({ ...sink.settings, "reports.address": "abuse@home.example" });
  expect(await say(address, ["-C", "report"], phishingMail(1))).toBe("Message successfully reported/revoked");
  await sink.next("abuse@home.example");
  expect(await say(address, ["-C", "revoke"], phishingMail(1))).toBe("Unable to report/revoke message");
  expect(await admin.get("/api/lessons")).toMatchObject([{ source: "told_ham" }]);
  sink.isRefusing = true;
  expect(await say(address, ["-C", "report"], phishingMail(2))).toBe("Unable to report/revoke message");
});

test("this server's own alert is not taken for the threat that it quotes", async () => {
  const sink = await world.track(startSmtpSink());
  const { admin, address, account, say } = await listening(sink.settings);
  await admin.scan(account);
  await admin.post("/api/alerts/channels", { kind: "email", name: "Mail", address, threatLevel: "low" });
  world.dovecot.deliver(address, phishingMail(1));
  await admin.scan(account);
  expect(await say(address, ["-y"], Buffer.from((await sink.next(address)).raw))).toMatch(/^(?!LEVEL).*OWN_ALERT/);
});

test("the manual's Sieve recipe files a phish into Junk, and delivers while Inboxmoat is stopped", async () => {
  const { port, server, admin, address } = await listening();
  await admin.post("/api/rules", { action: "block", field: "domain", value: "reyes-ann.example" });
  const etc = temporaryFolder();
  await world.track(Promise.resolve({ stop: async () => rmSync(etc, { recursive: true }) }));
  const page = readFileSync(join(import.meta.dirname, "../../../docs/before-delivery.md"), "utf8");
  const recipe = page.slice(page.indexOf("## Dovecot Sieve recipe")).replaceAll("/etc/dovecot", etc);
  const block = (language) => recipe.split(`\`\`\`${language}\n`)[1].split("```")[0].replace("7830", port);
  chmodSync(etc, 0o755);
  mkdirSync(join(etc, "filters"));
  writeFileSync(join(etc, "filters/inboxmoat"), block("sh"), { mode: 0o755 });
  writeFileSync(join(etc, "inboxmoat.sieve"), block("sieve"));
  const deliver = (mail) => world.dovecot.deliverByAgent(address, mail, block("dovecot"));

  await deliver(phishingMail(1, { subject: "Phish", headers: { "X-Spam-Flag": "NO" } }));
  await deliver(honestMail(1, { subject: "Honest", headers: { "X-Spam-Flag": "YES" } }));
  await deliver(missedPhish("Ann", { subject: "Blocked" }));
  await server.halt();
  await deliver(honestMail(2, { subject: "While stopped" }));
  const { INBOX, Junk } = await world.dovecot.snapshot(address);
  expect([INBOX, Junk].map((folder) => folder.map(({ subject }) => subject))).toEqual([
    ["Honest", "While stopped"],
    ["Phish", "Blocked"],
  ]);
});
