import { expect, test } from "bun:test";
import { DRAFT_AUTHSERV_ID } from "../../adapters/sample/compose-message";
import { eventually } from "../../testing/eventually";
import { honestMail, phishingMail } from "../../testing/mail";
import { useMailWorld } from "../../testing/mail-world";
import { startServer } from "../../testing/server";

const world = useMailWorld();
const PREVIEW = "/api/learning/folder/preview";

/** Unwanted mail in which the engine finds nothing. */
const pitch = (number, from = "deals@gartenwelt.example") =>
  honestMail(number, { from, subject: `Garden notes ${number}`, text: `${from} has number ${number} ready.` });
const inJunk = (bytes) => ({ bytes, folder: "Junk" });

async function setUp(mail) {
  const server = await world.track(startServer({ "scan.watch": false }));
  const client = await server.user();
  const address = world.newAddress();
  const account = await client.connect(world.dovecot, address);
  server.app.core.accounts.update(account.id, { authservIds: [DRAFT_AUTHSERV_ID] });
  /** Delivers and scans, and returns the subjects of the listed threats. */
  const receive = async (...more) => {
    world.dovecot.deliver(address, more);
    await client.scan(account);
    return (await client.threats()).map(({ emailSubject }) => emailSubject).sort();
  };
  const preview = async () => {
    await client.post(PREVIEW, { emailAccountId: account.id, path: "Junk" });
    await eventually(async () => (await client.get(PREVIEW)).preview.status !== "reading");
    return (await client.get(PREVIEW)).preview;
  };
  const learn = (exceptSenders) => client.post("/api/learning/folder", { exceptSenders });
  await receive(...mail);
  return { server, client, address, account, receive, preview, learn };
}

test("a folder is previewed, learnt without a threat or a change to the mailbox, and forgotten with one Undo", async () => {
  const junk = [phishingMail(1), ...Array.from({ length: 120 }, (_, n) => pitch(100 + n))];
  const { server, client, address, receive, preview, learn } = await setUp([pitch(1), ...junk.map(inJunk)]);
  const before = await world.dovecot.snapshot(address);
  expect(await preview()).toMatchObject({
    ...{ status: "ready", folderCount: 121, readCount: 121, lessonCount: 121, senderCount: 2 },
    senders: [
      { senderEmail: "deals@gartenwelt.example", count: 120, looksHonest: true },
      { senderEmail: "service@paypa1-secure.test", count: 1, looksHonest: false },
    ],
  });
  expect(await client.get("/api/lessons")).toEqual([]);

  const { actionId } = await learn();
  expect(await client.get("/api/actions")).toMatchObject([{ id: actionId, emailSubject: "121 messages in Junk" }]);
  expect((await client.get("/api/learning")).lessonCount).toBe(121);
  expect(await receive()).toEqual([]);
  expect(await world.dovecot.snapshot(address)).toEqual(before);
  expect(await receive(pitch(2), honestMail(3))).toEqual(["Garden notes 2"]);
  expect(await preview()).toMatchObject({ lessonCount: 0, learntCount: 121 });

  await client.post(`/api/actions/${actionId}/undo`);
  await server.app.core.reviews.finished();
  expect([await client.get("/api/lessons"), await client.threats()]).toEqual([[], []]);
});

test("misfiled mail of contacts, allowed senders, real services and unticked senders is not learnt", async () => {
  const sent = { bytes: honestMail(1, { from: "alex@home.example", to: "tom@berg.example" }), folder: "Sent" };
  const wanted = [
    "tom@berg.example",
    "anna@berg.example",
    "news@club.example",
    "service@paypal.com",
    "office@school.example",
  ];
  const forgery = phishingMail(1, { from: "tom@berg.example" });
  const { client, receive, preview, learn } = await setUp([
    sent,
    ...[...wanted.map((from) => pitch(1, from)), forgery].map(inJunk),
  ]);
  await client.post("/api/rules", { action: "allow", field: "domain", value: "club.example" });
  expect(await preview()).toMatchObject({ trustedCount: 4, lessonCount: 2 });
  expect((await learn(["Office@school.example"])).lessonCount).toBe(1);
  expect(await receive(...wanted.map((from) => pitch(2, from)))).toEqual([]);
});

test("a message moved from the folder to the inbox is no threat, and its sender is forgotten", async () => {
  const { server, client, address, receive, preview, learn } = await setUp(
    [pitch(1), pitch(2), phishingMail(1)].map(inJunk),
  );
  await preview();
  await learn();
  const imap = await world.dovecot.client(address);
  await imap.mailboxOpen("Junk");
  await imap.messageMove("1", "INBOX");
  await imap.logout();
  expect(await receive()).toEqual([]);
  server.app.core.corrections.forgetRescued();
  expect(await client.get("/api/lessons")).toMatchObject([
    { senderEmail: "service@paypa1-secure.test", source: "folder" },
  ]);
});

test("what the user said of a message outranks a folder that was learnt later", async () => {
  const { client, receive, preview, learn } = await setUp([
    phishingMail(1, { authentication: "pass" }),
    inJunk(pitch(1, "service@paypa1-secure.test")),
  ]);
  await preview();
  await client.post(`/api/threats/${(await client.threats())[0].id}/safe`);
  await learn();
  expect(await receive(pitch(2, "service@paypa1-secure.test"))).toEqual([]);
});

test("the inbox, a missing folder, another user's mailbox and a discarded preview are refused", async () => {
  const { server, client, account, preview } = await setUp([inJunk(pitch(1))]);
  const statusOf = async (who, path) =>
    (await who.request("POST", PREVIEW, { emailAccountId: account.id, path })).status;
  const other = await server.user("bo@home.example");
  expect([await statusOf(client, "INBOX"), await statusOf(client, "Nowhere"), await statusOf(other, "Junk")]).toEqual([
    400, 404, 404,
  ]);
  await preview();
  expect(await other.get(PREVIEW)).toEqual({ preview: null });
  expect((await other.request("POST", "/api/learning/folder", {})).status).toBe(409);
  await client.call("DELETE", PREVIEW);
  expect((await client.request("POST", "/api/learning/folder", {})).status).toBe(409);
});
