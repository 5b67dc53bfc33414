import { expect, test } from "bun:test";
import { answersIn, drag, makeCheckFolder, questionsEnded } from "../../testing/asking";
import { startBinary } from "../../testing/binary";
import { inlineForward, shownPhish } from "../../testing/forwards";
import { GuardedMailbox } from "../../testing/guarded-mailbox";
import { phishingMail } from "../../testing/mail";
import { useMailWorld } from "../../testing/mail-world";

const world = useMailWorld();

test("the executable answers a drag in French through a kill -9, and a forward in Spanish, unprompted", async () => {
  const server = await world.track(startBinary());
  const admin = await server.user();
  const connect = (mail) => world.track(GuardedMailbox.connect(world.dovecot, admin, mail));
  const owner = await connect([{ bytes: phishingMail(1), folder: "Factures" }]);
  const help = await connect([]);
  await help.change({ isHelpAddress: true });
  await makeCheckFolder(owner, { language: "fr" });

  const killed = Promise.withResolvers();
  owner.proxy.intercept = (line) => {
    if (!/UID MOVE/.test(line)) return undefined;
    owner.proxy.intercept = undefined;
    killed.resolve(server.halt("SIGKILL"));
    return { drop: "after" };
  };
  await owner.inOtherClient("Factures", drag("1"));
  await killed.promise;
  await server.start();
  await questionsEnded(owner, 1);
  expect(await owner.foldersOf({ emailSubject: shownPhish(1).subject })).toEqual(["Factures"]);

  await owner.change({ language: "es" });
  const how = { app: "Apple Mail", language: "es", isHtml: true, question: "¿Es una estafa?" };
  const bytes = inlineForward(shownPhish(2), how, { from: owner.account.email, to: help.account.email });
  owner.deliver([{ bytes, folder: "Sent" }]);
  help.deliver([bytes]);
  await questionsEnded(help, 1);
  expect((await answersIn(owner)).map(({ text }) => text)).toEqual([
    expect.stringMatching(/très probablement une arnaque.*« Factures »/s),
    expect.stringMatching(/sea una estafa.*una copia del texto/s),
  ]);
  expect(await help.threats()).toEqual([]);
});
