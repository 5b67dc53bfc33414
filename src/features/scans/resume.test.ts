import { expect, test } from "bun:test";
import { startBinary } from "../../testing/binary";
import { eventually } from "../../testing/eventually";
import { honestMail, phishingMail } from "../../testing/mail";
import { useMailWorld } from "../../testing/mail-world";

const world = useMailWorld();
const TOTAL = 2400;
const THREATS = TOTAL / 20;

/** Starts a full scan on the compiled binary and stalls it part of the way through. */
async function stalledScan() {
  const address = world.newAddress();
  world.dovecot.deliver(
    address,
    Array.from({ length: TOTAL }, (_, index) => (index % 20 ? honestMail(index) : phishingMail(index))),
  );
  const server = await world.track(startBinary({ "scan.watch": false }));
  const client = await server.user();
  const { account, proxy } = await world.connectByProxy(client, address);
  let isStalled = false;
  proxy.intercept = (line) => {
    if (isStalled || !(Number(line.match(/UID FETCH (\d+):.*BODY.PEEK\[\]/)?.[1]) > 1000)) return;
    isStalled = true;
    proxy.silenceConnections();
  };
  const scanId = await client.startScan(account);
  await eventually(async () => isStalled && (await client.progress(scanId)).scannedEmails > 0);
  expect((await client.progress(scanId)).scannedEmails).toBeLessThan(TOTAL);

  const expectWhole = async () => {
    const counts = { totalEmails: TOTAL, scannedEmails: TOTAL, unscannedEmails: 0, threatsFound: THREATS };
    expect(await client.scanEnd(scanId)).toMatchObject({ status: "completed", ...counts });
    const subjects = (await client.threats("limit=1000")).map(({ emailSubject }) => emailSubject);
    expect([subjects.length, new Set(subjects).size]).toEqual([THREATS, THREATS]);
    expect((await client.account(account)).totalEmails).toBe(TOTAL);
  };
  return { server, proxy, expectWhole };
}

test("a scan outlives the mail server being killed", async () => {
  const { proxy, expectWhole } = await stalledScan();
  const connections = proxy.totalConnections();
  await world.dovecot.kill();
  proxy.dropConnections();
  await eventually(() => proxy.totalConnections() > connections);
  await world.dovecot.start();
  await expectWhole();
});

test("a scan outlives this server being killed", async () => {
  const { server, expectWhole } = await stalledScan();
  await server.halt("SIGKILL");
  await server.start();
  await expectWhole();
});

test("SIGTERM ends the server cleanly in the middle of a scan, which is then resumed", async () => {
  const { server, expectWhole } = await stalledScan();
  expect(await server.halt("SIGTERM")).toBe(0);
  expect(server.output).not.toContain('"level":"error"');
  await server.start();
  await expectWhole();
});
