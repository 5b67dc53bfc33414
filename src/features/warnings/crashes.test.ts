import { expect, test } from "bun:test";
import { startBinary } from "../../testing/binary";
import { eventually } from "../../testing/eventually";
import { GuardedMailbox } from "../../testing/guarded-mailbox";
import { phishingMail, spamMail } from "../../testing/mail";
import { useMailWorld } from "../../testing/mail-world";
import { notesIn } from "../../testing/notes";

const world = useMailWorld();

async function guarded(history = []) {
  const server = await world.track(startBinary({ "scan.workers": 1 }));
  const admin = await server.user();
  const mailbox = await world.track(GuardedMailbox.connect(world.dovecot, admin, history));
  const { proxy, account } = mailbox;
  await admin.call("PUT", `/api/email-accounts/${account.id}/policy`, { markLevel: "medium" });

  /** Cuts the next such command off, keeps the server from asking again, and kills it once `hasEffect` holds. */
  const crashAt = async (command, drop, cause, hasEffect = () => true) => {
    proxy.intercept = (line) => {
      if (proxy.isSilent || !line.includes(` ${command} `)) return undefined;
      proxy.isSilent = true;
      return { drop };
    };
    await cause();
    await eventually(async () => proxy.isSilent && (await hasEffect()));
    await server.halt("SIGKILL");
    Object.assign(proxy, { intercept: undefined, isSilent: false });
    await server.start();
  };
  const notes = () => notesIn(world.dovecot, account.email);
  const inbox = async () => (await world.dovecot.snapshot(account.email)).INBOX.map(({ flags }) => flags);
  return { server, admin, mailbox, crashAt, notes, inbox };
}

test.each([
  ["UID STORE", "after", [["$Phishing"]]],
  ["APPEND", "before", [["$Phishing"]]],
  ["APPEND", "after", [["$Phishing"], []]],
])(
  "kill -9 at %s, %s the server obeys, and then a restart, leave one warning that can be undone",
  async (command, drop, atCrash) => {
    const { server, mailbox, crashAt, inbox } = await guarded();
    await crashAt(
      command,
      drop,
      () => mailbox.deliver([phishingMail(1)]),
      async () => Bun.deepEquals(await inbox(), atCrash),
    );
    await eventually(async () => (await mailbox.log())[0].note.includes("was placed"));
    await server.halt();
    await server.start();
    await mailbox.sync();
    const log = await mailbox.log();
    expect([await inbox(), await mailbox.statuses(), log.length]).toEqual([[["$Phishing"], []], ["open"], 1]);
    await mailbox.undo(log[0].id);
    expect(await inbox()).toEqual([[]]);
  },
);

test("kill -9 in the middle of a digest tells of its mail once", async () => {
  const { admin, mailbox, crashAt, notes } = await guarded([spamMail(1)]);
  await mailbox.act("quarantine", (await mailbox.threats())[0]);
  const write = () => admin.post(`/api/email-accounts/${mailbox.account.id}/digest`);
  await crashAt("APPEND", "after", write, async () => (await notes()).length === 1);
  expect(await write()).toMatchObject({ count: 0 });
  // Notes are placed in order, so once this warning is there, the digest has been seen to.
  mailbox.deliver([phishingMail(1)]);
  await eventually(async () => (await mailbox.log())[0].note.includes("was placed"));
  expect((await notes()).map(({ subject }) => subject.split(" ")[0])).toEqual(["One", "Warning"]);
});
