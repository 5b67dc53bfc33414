import { expect, test } from "bun:test";
import { QUARANTINE_NAME as QUARANTINE } from "../../mailbox/folders";
import { HOUR } from "../../platform/clock";
import { useGuardedWorld } from "../../testing/guarded-world";
import { honestMail, phishingMail } from "../../testing/mail";

const world = useGuardedWorld();
const OLD_JUNK = { bytes: honestMail(1), folder: "Junk" };

const reports = async (mailbox) => (await mailbox.log()).filter(({ kind }) => kind === "report");

test("Restore does not claim to have brought back what a mail client moved to Junk", async () => {
  const { mailbox, threat } = await world.guard([phishingMail(1), OLD_JUNK]);
  await mailbox.act("quarantine", threat);
  await mailbox.inOtherClient(QUARANTINE, (client) => client.messageMove("1", "Junk"));
  expect(await mailbox.act("restore", threat)).toMatchObject({
    status: 409,
    body: { message: "The message was moved to Junk in another mail client." },
  });
  expect([await mailbox.statuses(), await mailbox.foldersOf(threat)]).toEqual([["gone"], ["Junk"]]);
});

test("mail that Undo puts back into a scanned Junk folder was not reported by the user", async () => {
  const { mailbox } = await world.guard([{ bytes: phishingMail(1), folder: "Junk" }]);
  await mailbox.change({ folders: { Junk: true } });
  await mailbox.sync();
  const [threat] = await mailbox.threats();
  await mailbox.undo((await mailbox.act("quarantine", threat)).body.actionId);
  await mailbox.sync();
  expect([await mailbox.foldersOf(threat), await reports(mailbox)]).toEqual([["Junk"], []]);
});

test("nor is a second delivery that the server files there, while a move from the quarantine is", async () => {
  const bytes = phishingMail(1);
  const { mailbox, threat } = await world.guard([{ bytes, receivedAt: Date.now() - HOUR }, OLD_JUNK]);
  await mailbox.act("quarantine", threat);
  mailbox.deliver([{ bytes, folder: "Junk" }]);
  await mailbox.sync();
  expect(await reports(mailbox)).toEqual([]);
  await mailbox.inOtherClient(QUARANTINE, (client) => client.messageMove("1", "Junk"));
  await mailbox.sync();
  expect(await reports(mailbox)).toMatchObject([{ actor: "mail_client" }]);
});
