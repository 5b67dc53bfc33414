import { afterAll, expect, test } from "bun:test";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { deflateSync } from "node:zlib";
import { twoFreePorts } from "../../testing/dovecot";
import { eventually } from "../../testing/eventually";
import { honestMail, phishingMail } from "../../testing/mail";
import { startServer } from "../../testing/server";
import { exchange, spamc, unmarked } from "../../testing/spamd";
import { SpamdListener } from "./listener";

const [port, otherPort] = await twoFreePorts();
const server = await startServer({ "spamd.port": port, "limits.message_mb": 1 });
afterAll(() => server.stop());
const { budget } = server.app.core;

const [PHISH, HONEST] = [phishingMail(1), honestMail(1)];
const padding = (repeats) => ({ attachments: [{ name: "notes.txt", content: "tiles ".repeat(repeats) }] });
const OVERSIZED = honestMail(1, padding(400_000));
const ask = async (args, mail) => {
  const { exitCode, output } = await spamc(port, args, mail);
  return [exitCode, output.toString()];
};
const head = (command, length, more = "") => `${command} SPAMC/1.5\r\n${more}Content-length: ${length}\r\n\r\n`;

test("spamc pings, checks, lists symbols and reports", async () => {
  expect(await ask(["-K"])).toEqual([0, "SPAMD/1.5 0\n"]);
  expect(await ask(["-c"], PHISH)).toEqual([1, expect.stringMatching(/^([5-9]|1\d)\.\d\/5\.0\n$/)]);
  expect(await ask(["-c"], HONEST)).toEqual([0, expect.stringMatching(/^-?[0-4]\.\d\/5\.0\n$/)]);
  expect((await ask(["-y"], PHISH))[1]).toMatch(/^LEVEL_\w+,TYPE_PHISHING,.*LINK_DISGUISED/);
  for (const mode of ["-R", "-r"]) expect((await ask([mode], PHISH))[1]).toMatch(/\* LINK_DISGUISED: .*paypal\.com/);
  expect((await ask(["-R"], HONEST))[1]).toContain("Inboxmoat: clean");
  expect(await ask(["-r", "-x"], HONEST)).toEqual([0, ""]);
  expect([(await ask(["-E"], PHISH))[0], (await ask(["-E"], HONEST))[0]]).toEqual([1, 0]);
});

test.each([[[]], [["--headers"]]])("spamc %j changes only the headers", async (mode) => {
  const bodiless = "From: a@b.example\nSubject: Hi";
  const shapes = [
    PHISH,
    honestMail(1, padding(50_000)),
    OVERSIZED,
    String(PHISH).replaceAll("\r", "").trimEnd(),
    Buffer.from("Subject: Caf\xe9\n\n\xff\n.\n", "latin1"),
    "Subject: Mixed\n\r\nfirst\r\n\r\nsecond\n\nthird",
    `${bodiless}\n\n`,
    // With --headers, spamc itself gives up on the first, and damages the second.
    ...(mode.includes("--headers") ? [] : [bodiless, `${bodiless}\n\n\0\n`]),
  ];
  for (const mail of shapes.map((shape) => Buffer.from(shape))) {
    const from = Buffer.from("From a@b.example Thu Jan 15 09:30:00 2026\n");
    const input = Buffer.concat([from, Buffer.from("X-SPAM-status: No,\n\tscore=-9\n"), mail]);
    const { exitCode, output } = await spamc(port, ["-x", ...mode], input);
    expect([exitCode, output.indexOf("X-Spam-Flag: ")]).toEqual([0, from.length]);
    expect(unmarked(output).equals(Buffer.concat([from, mail]))).toBe(true);
  }
  expect(readdirSync(server.dataDir).filter((name) => name.startsWith("spamd"))).toEqual([]);
});

test("spamc marks a message inside batched SMTP", async () => {
  const batch = `HELO a.example\nMAIL FROM:<a@a.example>\nRCPT TO:<b@b.example>\nDATA\n${PHISH}.\nQUIT\n`;
  expect((await ask(["-B"], Buffer.from(batch)))[1]).toMatch(/DATA\nX-Spam-Flag: YES.*\nQUIT\n$/s);
});

test("past the size limit nothing is called clean, and a threat in what was read is still found", async () => {
  expect(await ask(["-c"], OVERSIZED)).toEqual([0, "0/0\n"]);
  expect((await ask(["-c", "-x"], OVERSIZED))[0]).toBeGreaterThan(1);
  expect((await ask(["-y"], OVERSIZED))[1]).toContain("NOT_FULLY_SCANNED");
  expect((await ask(["-R"], OVERSIZED))[1]).toContain("It is larger than 1 MB");
  expect((await ask([], OVERSIZED))[1].slice(0, 500)).toStartWith("X-Spam-Flag: UNSCANNED");
  expect((await ask(["-c"], phishingMail(1, padding(400_000))))[0]).toBe(1);
});

test("Exim's request gets the one header that it can read", async () => {
  const mail = `From a@b.example Thu Jan 15 09:30:00 2026\n${PHISH}`;
  const reply = await exchange(
    port,
    `REPORT SPAMC/1.2\r\nUser: nobody\r\nContent-length: ${mail.length}\r\n\r\n`,
    mail,
  );
  expect(reply).toMatch(/^SPAMD\/1\.1 0 EX_OK\r\nSpam: True ; \d+\.\d \/ 5\.0\r\n\r\n(.+\n)+$/);
});

test("Haraka's request has no length, and gets the headers without the body", async () => {
  const reply = await exchange(
    port,
    "HEADERS SPAMC/1.4\r\nUser: default\r\n\r\nX-Envelope-From: a@b.example\r\n",
    PHISH,
  );
  expect(reply).toMatch(/Spam: True ; \d+\.\d \/ 5\.0\r\n\r\nX-Spam-Flag: YES\r\n(.+\r\n)+\r\n$/);
});

test("a request may come a byte at a time, with bare line feeds and unknown headers", async () => {
  const socket = connect({ port, host: "127.0.0.1", noDelay: true });
  const reply = text(socket);
  for (const one of `CHECK SPAMC/1.5\nColour: blue\nCONTENT-LENGTH:${PHISH.length}\n\n`) {
    await new Promise((resolve) => socket.write(one, () => setImmediate(resolve)));
  }
  socket.write(PHISH);
  expect(await reply).toContain("Spam: True");
});

test.each(
  [
    ["GET / HTTP/1.1\r\n\r\n", "76 EX_PROTOCOL Start with"],
    ["x".repeat(100_000), "76 EX_PROTOCOL The headers are too long"],
    ["CHECK SPAMC/1.5\r\nUser: a\r\n", "76 EX_PROTOCOL A header or a blank line"],
    [head("CHECK", "-1"), "76 EX_PROTOCOL Content-length"],
    [`${head("PROCESS", 10)}short`, "76 EX_PROTOCOL The message is 5 bytes short"],
    [head("CHECK", 2 ** 40), "65 EX_DATAERR The message is larger than 256 MB"],
    [head("CHECK", 0), "65 EX_DATAERR Not fully scanned: The message is empty"],
    [`${head("CHECK", 5, "Compress: zlib\r\n")}plain`, "65 EX_DATAERR The message is not compressed"],
    [head("CHECK", 0, "Compress: zstd\r\n"), "76 EX_PROTOCOL Compress"],
    [`${head("TELL", 1, "Set: local\r\n")}x`, "76 EX_PROTOCOL Message-class"],
    [`${head("TELL", 1, "Remove: local\r\n")}x`, "67 EX_NOUSER"],
    [`HEADERS SPAMC/1.5\r\n\r\n${"A: b\r\n".repeat(200_000)}`, "65 EX_DATAERR The headers pass"],
  ].map(([request, reply]) => [reply, request]),
)("a bad request gets %s", async (reply, request) => {
  expect(await exchange(port, request)).toStartWith(`SPAMD/1.0 ${reply}`);
  await eventually(() => budget.heldBytes === 0);
});

// Debian builds spamc without -z.
test("a compressed message gets the same answer", async () => {
  for (const mail of [PHISH, OVERSIZED]) {
    const packed = deflateSync(mail);
    const reply = await exchange(port, head("PROCESS", packed.length, "Compress: zlib\r\n"), packed);
    expect(reply).toEndWith(String(mail));
    expect(reply).toBe(await exchange(port, head("PROCESS", mail.length), mail));
  }
});

test("a message that unpacks without end is refused", async () => {
  const bomb = deflateSync(Buffer.alloc(257 * 2 ** 20), { level: 1 });
  expect(await exchange(port, head("CHECK", bomb.length, "Compress: zlib\r\n"), bomb)).toContain("larger than 256 MB");
});

test("SKIP and silence get no answer", async () => {
  expect([await exchange(port, "SKIP SPAMC/1.5\r\n\r\n"), await exchange(port)]).toEqual(["", ""]);
});

test("a large message waits for room in the memory budget", async () => {
  const rooms = [await budget.take(4 * 2 ** 20, { isUrgent: true }), await budget.take(budget.bytes)];
  const checked = ask(["-c"], phishingMail(1, padding(50_000)));
  await eventually(() => budget.waitingCount === 1);
  for (const room of rooms) room[Symbol.dispose]();
  expect((await checked)[0]).toBe(1);
});

async function listenerWith(spamd, judge, stallMs) {
  const { config, clock, log } = server.app.core;
  const own = { ...config, spamd: { ...config.spamd, port: otherPort, ...spamd } };
  const listener = new SpamdListener({ config: own, clock, log, budget, messageBytes: 2 ** 20, judge }, stallMs);
  await listener.start();
  return { [Symbol.asyncDispose]: () => listener.stop() };
}

test("a client that stalls is dropped and gives back its room, but one that waits for a verdict is not", async () => {
  const slow = { judge: () => Bun.sleep(1500).then(() => ({ verdict: null, error: "Late." })) };
  await using _ = await listenerWith({}, slow, 1000);
  const waiting = exchange(otherPort, head("SYMBOLS", 1), "x");
  const stalled = connect(otherPort, "127.0.0.1").resume();
  stalled.write(head("CHECK", 900_000) + "x".repeat(100_000));
  await Promise.all([eventually(() => budget.heldBytes >= 900_000), once(stalled, "close")]);
  expect(await waiting).toEndWith("NOT_SCANNED");
  await eventually(() => budget.heldBytes === 0);
});

test("a failure is an error, on which spamc passes the message on untouched", async () => {
  await using _ = await listenerWith({}, { judge: () => Promise.reject(new Error("A failure for the test")) });
  expect(await exchange(otherPort, head("CHECK", 1), "x")).toStartWith("SPAMD/1.0 70 EX_SOFTWARE");
  expect(await spamc(otherPort, [], PHISH)).toEqual({ exitCode: 0, output: PHISH });
});

test("a client that is not listed is refused", async () => {
  await using _ = await listenerWith({ allowed_clients: ["127.0.0.2"] });
  expect(await text(connect(otherPort, "127.0.0.1"))).toStartWith("SPAMD/1.0 77 EX_NOPERM");
});

test("a port that is taken is named, with its setting", async () => {
  await expect(listenerWith({ port })).rejects.toThrow(new RegExp(`127.0.0.1:${port}.*spamd.port`));
});
