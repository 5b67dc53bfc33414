import { expect, test } from "bun:test";
import { clamdScan } from "../../adapters/clamd/client";
import { startBinary } from "../../testing/binary";
import { SIGNATURE_TEXT, startClamd, VIRUS_NAME } from "../../testing/clamd";
import { eventually } from "../../testing/eventually";
import { integrationOnce } from "../../testing/integrations";
import { honestMail } from "../../testing/mail";
import { useMailWorld } from "../../testing/mail-world";

const world = useMailWorld();

const infected = (number) =>
  honestMail(number, { attachments: [{ name: "figures.txt", type: "text/plain", content: SIGNATURE_TEXT }] });

test("once ClamAV is turned on, a full scan flags an attachment that passed before", async () => {
  const clamd = await world.track(startClamd());
  const server = await world.track(startBinary());
  const admin = await server.user();
  const address = world.newAddress();
  world.dovecot.deliver(address, [infected(1), honestMail(2)]);
  const account = await admin.connect(world.dovecot, address);
  expect((await admin.scan(account)).threatsFound).toBe(0);
  await integrationOnce(admin, "clamav", "off");

  await server.halt();
  server.settings["clamav.address"] = clamd.address;
  await server.start();
  await admin.scan(account);
  const threats = await admin.threats();
  expect(threats).toMatchObject([
    { threatLevel: "critical", threatType: "malware", emailSubject: "Notes from meeting 1" },
  ]);
  expect(threats[0].description).toContain(VIRUS_NAME);
  await integrationOnce(admin, "clamav", "working");
  expect((await server.run(["doctor"])).stdout).toMatch(/ok +Virus scanning \(ClamAV\): ClamAV/);
});

test.each(["kill", "freeze"])(
  "a scan finishes when clamd is stopped midway (%s), and what it missed is checked later",
  async (how) => {
    const total = 1000;
    const clamd = await world.track(startClamd());
    const server = await world.track(startBinary({ "clamav.address": clamd.address, "clamav.timeout_seconds": 5 }));
    const admin = await server.user();
    const address = world.newAddress();
    world.dovecot.deliver(
      address,
      Array.from({ length: total }, (_, number) => (number % 100 === 99 ? infected : honestMail)(number)),
    );
    const before = await world.dovecot.snapshot(address);
    const scanId = await admin.startScan(await admin.connect(world.dovecot, address));
    await integrationOnce(admin, "clamav", "working");
    await clamd[how]();

    expect(await admin.scanEnd(scanId)).toMatchObject({ status: "completed", scannedEmails: total });
    expect((await admin.threats()).length).toBeLessThan(total / 100);
    expect((await integrationOnce(admin, "clamav", "failing")).detail).toMatch(/missed messages/);

    await clamd.kill();
    await server.halt("SIGKILL");
    await clamd.start();
    await server.start();
    await eventually(async () => (await admin.threats("type=malware")).length === total / 100);
    await integrationOnce(admin, "clamav", ({ state, detail }) => state === "working" && detail === null);
    expect(await world.dovecot.snapshot(address)).toEqual(before);
  },
);

test("clamd is reached over TCP too, and a message past its limit is no infection", async () => {
  const spare = Bun.listen({ hostname: "127.0.0.1", port: 0, socket: { data() {} } });
  const { port } = spare;
  spare.stop();
  await world.track(startClamd([`TCPSocket ${port}`, "TCPAddr 127.0.0.1", "StreamMaxLength 2K"]));
  const scan = (bytes) => clamdScan(`127.0.0.1:${port}`, bytes, AbortSignal.timeout(60_000));
  expect(await scan(infected(1))).toEqual({ virusName: VIRUS_NAME });
  for (const size of [4096, 8_000_000])
    expect(await scan(Buffer.alloc(size))).toEqual({
      virusName: null,
      skipped: expect.stringContaining("StreamMaxLength"),
    });
});
