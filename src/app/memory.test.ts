// Everything that holds mail shares one memory budget.
import { expect, test } from "bun:test";
import { once } from "node:events";
import { connect } from "node:net";
import { SECOND } from "../platform/clock";
import { SMALL_BYTES } from "../platform/memory-budget";
import type { Client } from "../testing/client";
import { eventually } from "../testing/eventually";
import { honestMail, phishingMail } from "../testing/mail";
import { useMailWorld } from "../testing/mail-world";
import { startServer, type TestServer } from "../testing/server";

const world = useMailWorld();
const attachments = [{ name: "clip.mp4", content: Buffer.alloc(SMALL_BYTES, 7) }];
const AS_MAIL = { "content-type": "message/rfc822" };

async function start() {
  const time = { skipped: 0 };
  const server = await world.track(startServer({}, () => Date.now() + time.skipped));
  const { budget } = server.app.core;
  const waitingAre = (count: number) => eventually(() => budget.waitingCount === count);
  return { server, time, budget, waitingAre, client: await server.user(), address: world.newAddress() };
}

/** Announces a body and sends only its first byte. */
function stall(server: TestServer, path: string, type: string, bytes: number, client?: Client) {
  const { host, hostname, port } = new URL(server.url);
  const cookie = [...(client?.cookies ?? [])].map((pair) => pair.join("=")).join("; ");
  const socket = connect(Number(port), hostname).setEncoding("utf8");
  const headers = [`Host: ${host}`, `Cookie: ${cookie}`, `Content-Type: ${type}`, `Content-Length: ${bytes}`];
  socket.write(`POST ${path} HTTP/1.1\r\n${headers.join("\r\n")}\r\n\r\n{`);
  return { socket, reply: once(socket, "data").then(([text]) => String(text)) };
}

test("large mail waits for room before it is fetched, and small new mail in the same mailbox does not", async () => {
  const { client, budget, waitingAre, address } = await start();
  world.dovecot.deliver(address, [{ bytes: honestMail(1), folder: "Archive" }]);
  const { account, proxy } = await world.connectByProxy(client, address);
  await client.scan(account);
  await eventually(async () => (await client.account(account)).isWatching);
  const downloads: string[] = [];
  proxy.intercept = (line) => void (line.includes("BODY.PEEK[]") && downloads.push(line));

  const full = await budget.take(budget.bytes);
  world.dovecot.deliver(address, [{ bytes: honestMail(2, { attachments }), folder: "Archive" }]);
  const scanId = await client.startScan(account);
  await waitingAre(1);
  expect(downloads).toEqual([]);

  world.dovecot.deliver(address, phishingMail(1));
  const threat = await eventually(async () => (await client.threats())[0]);
  expect((await client.get(`/api/threats/${threat.id}/preview`)).html).toContain("unusual activity");
  expect(await client.post(`/api/threats/${threat.id}/quarantine`)).toMatchObject({ status: "quarantined" });
  expect((await client.progress(scanId)).status).toBe("scanning");

  full[Symbol.dispose]();
  expect(await client.scanEnd(scanId)).toMatchObject({ isComplete: true, scannedEmails: 2, unscannedEmails: 0 });
  await eventually(() => budget.heldBytes === 0);
});

test("small new mail is judged while large mail that came just before it waits for room", async () => {
  const { client, budget, address } = await start();
  const account = await client.connect(world.dovecot, address);
  await client.call("PATCH", `/api/email-accounts/${account.id}`, { watch: false });
  await client.scan(account);
  const full = await budget.take(budget.bytes);
  world.dovecot.deliver(address, [honestMail(1, { attachments }), phishingMail(1)]);
  const scanId = await client.startScan(account, "sync");
  await eventually(async () => (await client.threats()).length === 1);
  expect(budget.waitingCount).toBe(1);
  full[Symbol.dispose]();
  expect(await client.scanEnd(scanId)).toMatchObject({ isComplete: true, scannedEmails: 2 });
});

test("a preview, an action and an upload of a large message wait for room, and a cancelled scan stops waiting", async () => {
  const { client, budget, waitingAre, address } = await start();
  const large = phishingMail(1, { attachments });
  world.dovecot.deliver(address, large);
  const account = await client.connect(world.dovecot, address);
  const full = await budget.take(budget.bytes);
  const scanId = await client.startScan(account);
  await waitingAre(1);
  await client.post(`/api/scans/${scanId}/cancel`);
  await waitingAre(0);
  full[Symbol.dispose]();
  await client.scan(account);
  const [{ id }] = await client.threats();

  for (const call of [
    () => client.request("GET", `/api/threats/${id}/preview`),
    () => client.request("POST", `/api/threats/${id}/quarantine`),
    () => client.request("POST", "/api/check", large, AS_MAIL),
  ]) {
    const room = await budget.take(budget.bytes);
    const reply = call();
    await waitingAre(1);
    room[Symbol.dispose]();
    expect((await reply).status).toBe(200);
  }
  await eventually(() => budget.heldBytes === 0);
});

test("a client that stalls or hangs up gives its room back, and all its uploads have one place in line", async () => {
  const { server, client, budget, time, waitingAre } = await start();
  const upload = () => stall(server, "/api/check", "message/rfc822", budget.bytes, client);
  const first = upload();
  await eventually(() => budget.heldBytes === budget.bytes);
  const login = stall(server, "/api/login", "application/json", 100);
  const others = [upload(), upload(), upload()];
  await waitingAre(1);
  const other = await server.user("other@home.example", "member");
  expect(
    (await other.request("POST", "/api/check", phishingMail(1, { text: "x".repeat(50_000) }), AS_MAIL)).status,
  ).toBe(200);
  expect(budget.waitingCount).toBe(1);

  time.skipped += 11 * SECOND;
  for (const { reply } of [first, login]) expect(await reply).toStartWith("HTTP/1.1 408");
  for (const { socket } of [...others, first, login]) socket.destroy();
  await eventually(() => budget.heldBytes === 0 && budget.waitingCount === 0);
});
