import { describe, expect, test } from "bun:test";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { QUARANTINE_NAME as QUARANTINE } from "../../mailbox/folders";
import { startBinary } from "../../testing/binary";
import { eventually } from "../../testing/eventually";
import { GuardedMailbox } from "../../testing/guarded-mailbox";
import { useGuardedWorld } from "../../testing/guarded-world";
import { phishingMail } from "../../testing/mail";

const world = useGuardedWorld();

const phishes = (count) => Array.from({ length: count }, (_, number) => phishingMail(number));
const quarantineAll = ({ client }, threats) =>
  client.request("POST", "/api/threats/bulk", { action: "quarantine", threatIds: threats.map(({ id }) => id) });

async function expectAllHeldOnce(mailbox, count) {
  await mailbox.actionsEnded();
  const folders = await mailbox.dovecot.snapshot(mailbox.account.email);
  const held = folders[QUARANTINE].map(({ fingerprint }) => fingerprint);
  expect([folders.INBOX.length, held.length, new Set(held).size]).toEqual([0, count, count]);
  expect(await mailbox.statuses()).toEqual(Array(count).fill("quarantined"));
}

describe("the IMAP server crashes during a MOVE of 500", () => {
  async function crashAt(prepare) {
    const { mailbox, threats } = await world.guard(phishes(500), {});
    const sent = Promise.withResolvers();
    const { interference, untilCrash } = prepare(mailbox);
    mailbox.proxy.intercept = (line) => {
      if (!/UID MOVE/.test(line)) return undefined;
      mailbox.proxy.intercept = undefined;
      interference?.();
      sent.resolve();
      return undefined;
    };
    const answer = quarantineAll(mailbox, threats);
    await sent.promise;
    await untilCrash();
    await mailbox.dovecot.kill();
    mailbox.proxy.dropConnections();
    await answer;
    await mailbox.dovecot.start();
    await expectAllHeldOnce(mailbox, 500);
  }

  test("with 225 copies made and no original taken, those copies are recognised", () =>
    crashAt((mailbox) => ({
      interference: () => mailbox.proxy.silenceConnections(),
      untilCrash: () => mailbox.inOtherClient("INBOX", (client) => client.messageCopy("1:225", QUARANTINE)),
    })));

  test("as soon as the first copy is on its disk, each message still ends up there once", () =>
    crashAt(({ dovecot, account }) => ({
      async untilCrash() {
        const folder = dovecot.maildir(account.email, QUARANTINE);
        while (["new", "cur"].every((part) => readdirSync(join(folder, part)).length === 0)) await Bun.sleep(0);
      },
    })));
});

test("a bulk quarantine during which the data disk fills is finished by itself once there is room", async () => {
  const server = await world.track(startBinary({ "scan.watch": false }));
  const mailbox = await world.track(GuardedMailbox.connect(world.dovecot, await server.user(), phishes(30)));
  mailbox.proxy.intercept = (line) => void (/UID MOVE/.test(line) && server.setDiskFull(true));
  const { body } = await quarantineAll(mailbox, await mailbox.threats());
  expect(body.failures).toHaveLength(30);
  expect(body.failures[0].message).toMatch(/disk .* finished by itself/);
  mailbox.proxy.intercept = undefined;
  server.setDiskFull(false);
  await expectAllHeldOnce(mailbox, 30);
  expect((await mailbox.undo((await mailbox.log())[0].id)).status).toBe(200);
});

test.each([
  ["UID MOVE", "NO Server Unavailable. 15", 3],
  ["UID MOVE", "NO Request failed", 2],
  ["CREATE", "NO Server Unavailable. 15", 8],
  ["SELECT", "BAD User is authenticated but not connected.", 2],
])("an automatic quarantine outlasts a %s that is answered with %s", async (command, answer, times) => {
  const { mailbox } = await world.guard([]);
  await mailbox.setPolicy("medium");
  let left = times;
  mailbox.proxy.intercept = (line) => (line.includes(` ${command} `) && left-- > 0 ? { answer } : undefined);
  mailbox.deliver(phishes(1));
  await mailbox.sync();
  await eventually(async () => (await mailbox.statuses())[0] === "quarantined");
  await expectAllHeldOnce(mailbox, 1);
  expect([left < 0, await mailbox.log()]).toMatchObject([true, [{ actor: "policy", state: "done" }]]);
});
