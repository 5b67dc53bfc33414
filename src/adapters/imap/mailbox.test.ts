import { afterAll, afterEach, beforeAll, beforeEach, expect, setDefaultTimeout, test } from "bun:test";
import { chmodSync } from "node:fs";
import * as fc from "fast-check";
import { type Dovecot, startDovecot } from "../../testing/dovecot";
import { startTcpProxy, type TcpProxy } from "../../testing/tcp-proxy";
import { composeMessage } from "../sample/compose-message";
import { connectImap } from "./connect";
import { uidSet } from "./uids";

setDefaultTimeout(60_000);
let dovecot: Dovecot;
let proxy: TcpProxy;
let user: string;
let cleanUps: (() => Promise<void>)[];
beforeAll(async () => {
  dovecot = await startDovecot();
});
afterAll(() => dovecot.stop());
beforeEach(async () => {
  user = `${crypto.randomUUID()}@home.example`;
  proxy = await startTcpProxy(dovecot.port);
  cleanUps = [() => proxy.stop()];
});
afterEach(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
});

const letter = (n, text = "Hello") => composeMessage({ from: "bo@work.example", subject: `Letter ${n}`, text });
const letters = (count, text) => Array.from({ length: count }, (_, n) => letter(n + 1, text));

async function open(settings = dovecot.settings(user, { port: proxy.port, security: "none" })) {
  const mailbox = await connectImap(settings);
  cleanUps.push(() => mailbox.close());
  return mailbox;
}
async function otherServer(options) {
  const server = await startDovecot(options);
  cleanUps.push(() => server.stop());
  return server;
}
async function inOtherClient(work) {
  const client = await dovecot.client(user);
  await client.mailboxOpen("INBOX");
  await work(client);
  await client.logout();
}
const requestFor = async (mailbox, path = "INBOX") => ({ path, ...(await mailbox.uids(path)), maxBytes: 1e6 });
const readAll = async (mailbox, path, more) =>
  Array.fromAsync(mailbox.fetch({ ...(await requestFor(mailbox, path)), ...more }));
async function until(condition) {
  while (!condition()) await Bun.sleep(10);
}

test("reading gives each message's bytes and arrival time, and changes no flag", async () => {
  const receivedAt = Date.UTC(2025, 2, 3, 4, 5, 6);
  dovecot.deliver(user, [
    { bytes: letter(1), receivedAt },
    { bytes: letter(2), flags: ["\\Flagged"] },
  ]);
  const before = await dovecot.snapshot(user);
  const [first] = await readAll(await open(dovecot.settings(user)));
  expect(first).toEqual({ uid: 1, bytes: letter(1), size: letter(1).length, receivedAt });
  expect(await dovecot.snapshot(user)).toEqual(before);
  expect(before.INBOX.map((message) => message.flags)).toEqual([[], ["\\Flagged"]]);
});

test("a large message is cut at the limit, and headers can be read alone", async () => {
  const large = letter(1, "x".repeat(5000));
  dovecot.deliver(user, large);
  const mailbox = await open();
  const [cut] = await readAll(mailbox, "INBOX", { maxBytes: 1000 });
  expect([cut.bytes.length, cut.size]).toEqual([1000, large.length]);
  const [headers] = await readAll(mailbox, "INBOX", { headersOnly: true });
  expect(headers.bytes.toString()).toEndWith("base64\r\n\r\n");
});

test("a listing leaves out deleted, already seen and old mail", async () => {
  dovecot.deliver(user, [
    { bytes: letter(1), receivedAt: Date.now() - 5 * 86_400_000 },
    { bytes: letter(2), flags: ["\\Deleted"] },
    letter(3),
  ]);
  const mailbox = await open();
  const uids = async (filter) => (await mailbox.uids("INBOX", filter)).uids;
  expect(await uids()).toEqual([1, 3]);
  expect(await uids({ since: Date.now() - 86_400_000 })).toEqual([3]);
  expect(await uids({ after: 1 })).toEqual([3]);
  expect(await uids({ after: 3 })).toEqual([]);
  expect(await mailbox.state("INBOX")).toMatchObject({ uidNext: 4, messages: 2 });
});

test("folders get their roles from the server's marks, then from their names", async () => {
  const server = await otherServer({ folders: { Ablage: "\\Trash", "[Gmail]/Alle": "\\All" } });
  server.deliver(
    user,
    ["Trash", "Gesendet", "Projects/Spam"].map((folder) => ({ bytes: letter(1), folder })),
  );
  const folders = await (await open(server.settings(user))).folders();
  expect(Object.fromEntries(folders.map(({ path, role }) => [path, role]))).toEqual({
    INBOX: "inbox",
    Ablage: "trash",
    Trash: "trash",
    Gesendet: "sent",
    "[Gmail]/Alle": "virtual",
    "Projects/Spam": "other",
  });
  expect(folders.find(({ role }) => role === "trash").path).toBe("Ablage");
});

test("folder names with accents, spaces, quotes and a prefix round-trip", async () => {
  const server = await otherServer({ inboxPrefix: true });
  const names = ["INBOX.Reçus été", 'INBOX.Say "hi" & go', "INBOX.仕事.100% (a)"];
  server.deliver(
    user,
    names.map((folder) => ({ bytes: letter(1), folder })),
  );
  const mailbox = await open(server.settings(user));
  expect((await mailbox.folders()).map(({ path }) => path)).toEqual(expect.arrayContaining(names));
  for (const name of names) expect(await readAll(mailbox, name)).toHaveLength(1);
});

test("a missing folder and a recreated one are named, and old UIDs are not read", async () => {
  dovecot.deliver(user, [{ bytes: letter(1), folder: "Work" }]);
  const mailbox = await open();
  const request = await requestFor(mailbox, "Work");
  await mailbox.state("INBOX");
  await inOtherClient((client) => client.mailboxDelete("Work"));
  expect(await mailbox.uids("Work").catch((error) => error.code)).toBe("folder_missing");
  dovecot.deliver(user, [{ bytes: letter(2), folder: "Work" }]);
  expect(await Array.fromAsync(mailbox.fetch(request)).catch((error) => error.code)).toBe("folder_recreated");
});

test("a message that vanishes before it is read yields nothing", async () => {
  dovecot.deliver(user, letters(3));
  const mailbox = await open();
  const request = await requestFor(mailbox);
  await inOtherClient((client) => client.messageDelete("2", { uid: true }));
  expect((await Array.fromAsync(mailbox.fetch(request))).map(({ uid }) => uid)).toEqual([1, 3]);
});

test("a UID that always answers NO is reported, and the rest are read", async () => {
  dovecot.deliver(user, letters(3));
  proxy.intercept = (line) => (/UID FETCH (1:3|2) /.test(line) ? { answer: "NO [UNAVAILABLE] Not now" } : undefined);
  const read = await readAll(await open());
  expect(read.map(({ uid, reason }) => [uid, reason])).toEqual([
    [1, undefined],
    [2, expect.stringContaining("Not now")],
    [3, undefined],
  ]);
});

test("a message that makes the server hang up is reported, and the rest are read", async () => {
  chmodSync(dovecot.deliver(user, letters(3))[1], 0);
  const read = await readAll(await open());
  expect(read.map((message) => [message.uid, "reason" in message])).toEqual([
    [1, false],
    [2, true],
    [3, false],
  ]);
});

test("a dropped connection never looks like a finished fetch", async () => {
  dovecot.deliver(user, letters(20));
  for (const bytes of [0, 10, 700, 3000, 7000]) {
    const mailbox = await open();
    const request = await requestFor(mailbox);
    proxy.dropAfterBytes = bytes;
    expect(await Array.fromAsync(mailbox.fetch(request)).catch((error) => error.code)).toBe("connection_lost");
    expect((await mailbox.uids("INBOX")).uids).toHaveLength(20);
  }
});

test("a token that runs out mid-session is a lost connection", async () => {
  const mailbox = await open();
  proxy.intercept = () => ({ drop: "before", farewell: "* BYE Session invalidated - AccessTokenExpired" });
  expect(await mailbox.folders().catch((error) => error.code)).toBe("connection_lost");
});

test("a killed server fails the fetch, and serves the same mail once it is back", async () => {
  const server = await otherServer();
  server.deliver(user, letters(300, "x".repeat(100_000)));
  const mailbox = await open(server.settings(user));
  const messages = mailbox.fetch(await requestFor(mailbox))[Symbol.asyncIterator]();
  await messages.next();
  await server.kill();
  expect(await Array.fromAsync(messages).catch((error) => error.code)).toBe("connection_lost");
  await server.start();
  expect(await readAll(await open(server.settings(user)))).toHaveLength(300);
});

test("a slow reader holds the download back, and closing ends it", async () => {
  dovecot.deliver(user, letters(200, "x".repeat(100_000)));
  const mailbox = await open(dovecot.settings(user));
  const messages = mailbox.fetch(await requestFor(mailbox))[Symbol.asyncIterator]();
  await messages.next();
  await dovecot.snapshot(user);
  expect(mailbox.session.client.stats().received).toBeLessThan(5e6);
  await mailbox.close();
  expect(await Array.fromAsync(messages).catch((error) => error.code)).toBe("connection_lost");
});

test("a provider's cap on a command is respected, and its capped view is called partial", async () => {
  const server = await otherServer({ advertise: ["MESSAGELIMIT=400"] });
  server.deliver(user, Array(10_000).fill({ bytes: "Subject: x\r\n\r\n" }));
  const capped = await startTcpProxy(server.port);
  cleanUps.push(() => capped.stop());
  capped.intercept = (line) => {
    const [, first, last] = line.match(/(\d+):(\d+)/) ?? [];
    if (/SEARCH|FETCH/.test(line) && !(last - first < 400)) return { answer: "NO [MESSAGELIMIT 400] Over" };
  };
  const mailbox = await open(server.settings(user, { port: capped.port, security: "none" }));
  const request = await requestFor(mailbox);
  expect([request.uids.length, request.isPartial]).toEqual([10_000, true]);
  expect(await Array.fromAsync(mailbox.fetch({ ...request, uids: request.uids.slice(0, 900) }))).toHaveLength(900);
});

test.each([[[]], [["IDLE"]]])("a watch reports new mail and expunges, and ends on close (hidden: %j)", async (hide) => {
  const server = await otherServer({ hide });
  const mailbox = await open(server.settings(user));
  let changes = 0;
  const watching = mailbox.watch("INBOX", () => changes++, { pollMs: 50 });
  await until(() => changes === 1);
  server.deliver(user, letter(1));
  await until(() => changes === 2);
  const client = await server.client(user);
  await client.mailboxOpen("INBOX");
  await client.messageDelete("1");
  await client.logout();
  await until(() => changes === 3);
  await mailbox.close();
  expect(await watching).toBeUndefined();
});

test.each([
  ["silenceConnections", "timeout"],
  ["dropConnections", "connection_lost"],
])("a watch outlasts a quiet mailbox, but fails on %s", async (fault, code) => {
  let heartbeats = 0;
  const watching = (await open()).watch("INBOX", () => {}, { silenceMs: 1500, onAlive: () => heartbeats++ });
  await until(() => heartbeats >= 3);
  proxy[fault]();
  expect(await watching.catch((error) => error.code)).toBe(code);
});

test("a UID set names exactly the UIDs given", () => {
  const expand = (run) => {
    const [first, last = first] = run.split(":").map(Number);
    return Array.from({ length: last - first + 1 }, (_, n) => first + n);
  };
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 }), (uids) => {
      expect(uidSet(uids).split(",").flatMap(expand)).toEqual([...new Set(uids)].sort((a, b) => a - b));
    }),
    { seed: 1 },
  );
});
