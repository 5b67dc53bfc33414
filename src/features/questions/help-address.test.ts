import { afterAll, beforeAll, expect, test } from "bun:test";
import { composeMessage } from "../../adapters/sample/compose-message";
import { DAY, HOUR, MINUTE } from "../../platform/clock";
import { answersIn, questionsEnded, questionsIn } from "../../testing/asking";
import type { Client } from "../../testing/client";
import { inlineForward, MAIL_APPS, shownHonest, shownPhish } from "../../testing/forwards";
import { GuardedMailbox } from "../../testing/guarded-mailbox";
import { honestMail, phishingMail } from "../../testing/mail";
import { useMailWorld } from "../../testing/mail-world";
import { startServer, type TestServer } from "../../testing/server";

const world = useMailWorld();
const HOW = { app: "Gmail", language: "en", isHtml: true, question: "Is this a scam?" };

let server: TestServer;
let admin: Client;
let ahead = 0;
beforeAll(async () => {
  server = await startServer({ "scan.watch": false }, () => Date.now() + ahead);
  admin = await server.user();
});
afterAll(() => server.stop());

/** A help address, and an owner with this mail. */
async function office(mail = [], { changes = {}, user = admin, helpMail = () => [] } = {}) {
  ahead = 0;
  const connect = (client, some) => world.track(GuardedMailbox.connect(world.dovecot, client, some));
  const owner = await connect(user, mail);
  await owner.change({ language: "en", ...changes });
  const envelope = { from: `Erika <${owner.account.email}>`, authentication: "pass" };
  const help = await connect(admin, helpMail(envelope));
  await help.change({ isHelpAddress: true, authservIds: ["mx.mailhost.example"] });
  const look = () => server.app.questions.helpAddress.look(help.account.id);
  return {
    owner,
    help,
    look,
    forward: (original, more = {}, how = {}) =>
      inlineForward(original, { ...HOW, ...how }, { ...envelope, to: help.account.email, ...more }),
    write: (draft) => composeMessage({ ...envelope, subject: "Is this a scam?", text: "Is this a scam?", ...draft }),
    async receive(...some) {
      help.deliver(some);
      await help.sync();
      await look();
    },
  };
}

test("a forward is judged by the stored original, answered in the owner's inbox, and makes no threat", async () => {
  const { owner, help, forward, receive } = await office([phishingMail(1)]);
  await help.setPolicy("low");
  await receive(forward(shownPhish(1), {}, { question: "" }));
  const [question] = await questionsEnded(help, 1);
  const [original] = await admin.get(`/api/messages?accountId=${owner.account.id}`);
  expect(question).toMatchObject({ state: "answered", outcome: "threat", basis: "original", messageId: original.id });
  const [answer] = await answersIn(owner);
  expect(answer.text).toMatch(/said to be from PayPal, is very likely a fraud/);
  expect(answer.text).not.toMatch(/Only a copy|paypa1/);
  await admin.scan(help.account);
  expect([await help.threats(), await help.log(), await answersIn(help)]).toEqual([[], [], []]);
  expect(await answersIn(owner)).toHaveLength(1);
});

test("without the original, a Japanese answer says what a copy cannot show", async () => {
  const { owner, help, forward, receive } = await office([], { changes: { language: "ja" } });
  await receive(forward(shownPhish(1), {}, { app: "Outlook", language: "ja" }));
  expect(await questionsEnded(help, 1)).toMatchObject([{ basis: "inline", outcome: "threat", messageId: null }]);
  expect((await answersIn(owner))[0].text).toMatch(/詐欺の可能性がとても高いです.*本文の写しだけです/s);
});

test("a real notice does not vouch for a phish that has its sender and subject", async () => {
  const { help, forward, receive } = await office([honestMail(1)]);
  const { text, link } = shownPhish(1);
  await receive(forward(shownHonest(1)), forward({ ...shownHonest(1), text, link }));
  expect(await questionsEnded(help, 2)).toMatchObject([
    { basis: "original", outcome: "nothing_found" },
    { basis: "inline", outcome: "threat" },
  ]);
});

test("attached mail, pasted text, a bare question and our own note each get a fitting answer", async () => {
  const { owner, help, write, receive } = await office([honestMail(1)]);
  const attach = (...some) =>
    write({ attachments: some.map((content) => ({ name: "mail.eml", content })), date: new Date() });
  const { text, link } = shownPhish(1);
  await receive(
    attach(honestMail(1)),
    attach(honestMail(2), phishingMail(2)),
    attach(honestMail(3, { text: "-----BEGIN PGP MESSAGE-----\n\nhQEMA" })),
    write({ text: `${text} ${link.href}` }),
    write({}),
  );
  await questionsEnded(help, 5);
  await receive(attach((await answersIn(owner))[0].source));
  expect((await questionsEnded(help, 6)).map(({ basis, outcome }) => `${basis} ${outcome}`)).toEqual([
    "original nothing_found",
    "attached threat",
    "attached unread",
    "text threat",
    "text nothing_forwarded",
    "attached own_note",
  ]);
  expect(await answersIn(owner)).toHaveLength(6);
});

test("a forged note that is attached is a fraud, from our address or under our name alone", async () => {
  const { owner, help, write, receive } = await office();
  const asking = (from) =>
    write({ attachments: [{ name: "mail.eml", content: composeMessage({ from, subject: "Hello", text: "Hello." }) }] });
  await receive(asking("Inboxmoat <no-reply@inboxmoat.invalid>"), asking("Inboxmoat <help@kellerbau.example>"));
  await questionsEnded(help, 2);
  const told = expect.stringContaining("pretends to be a note from Inboxmoat");
  expect(await answersIn(owner)).toMatchObject([{ text: told }, { text: told }]);
});

test("a note that is forwarded inline is confirmed by its words, and an altered one is never cleared", async () => {
  const { owner, help, forward, receive } = await office([phishingMail(1)]);
  await receive(forward(shownPhish(1)));
  await questionsEnded(help, 1);
  const [{ from, subject, text }] = await answersIn(owner);
  const note = { ...from, subject, text };
  const real = MAIL_APPS.flatMap((app) => [true, false].map((isHtml) => forward(note, {}, { app, isHtml })));
  await receive(...real);
  const confirmed = (await questionsEnded(help, 1 + real.length)).slice(1);
  expect(confirmed.map(({ outcome }) => outcome)).toEqual(real.map(() => "own_note"));
  expect((await answersIn(owner)).at(-1).text).toContain("that warning still holds");

  await receive(
    forward({ ...note, subject: "Hello", text: "All is well." }),
    forward({ ...note, link: { href: "https://kellerbau.example/", text: "" } }),
    forward({ ...note, address: "help@kellerbau.example" }),
  );
  const altered = (await questionsEnded(help, 4 + real.length)).slice(-3);
  expect(altered.map(({ outcome }) => outcome)).toEqual(Array(3).fill(expect.stringMatching(/^(unread|threat)$/)));
});

test("mail without authentication results is answered once its copy is in the owner's Sent folder", async () => {
  const { owner, help, look, forward, receive } = await office();
  const bytes = forward(shownPhish(1), { authentication: undefined });
  await receive(bytes);
  expect([await questionsIn(help), await help.threats()]).toMatchObject([[{ state: "waiting" }], []]);
  owner.deliver([{ bytes, folder: "Sent" }]);
  await look();
  expect(await questionsEnded(help, 1)).toMatchObject([{ state: "answered" }]);
  expect([(await answersIn(owner)).length, await help.threats()]).toEqual([1, []]);
});

test("forged, foreign and automatic mail is listed with its reason, gets no answer, and is judged as usual", async () => {
  const { owner, help, look, forward, write, receive } = await office();
  const known = { subject: "Lunch", headers: { "Message-ID": "<lunch@home.example>" } };
  owner.deliver([{ bytes: write({ ...known, to: "crook@bad.test" }), folder: "Sent" }]);
  await receive(
    forward(shownPhish(1), { authentication: "fail" }),
    forward(shownPhish(2), { authentication: undefined, ...known }),
    forward(shownPhish(3), { from: "someone@else.example" }, { question: "" }),
    forward(shownHonest(4), { headers: { "Auto-Submitted": "auto-replied" } }),
  );
  ahead = 6 * MINUTE;
  await look();
  const questions = await questionsEnded(help, 4);
  expect(questions.map(({ refusal }) => refusal)).toEqual(["unproven", "unproven", "stranger", "automatic"]);
  expect(questions.map(({ state, reason }) => [state, typeof reason])).toEqual(Array(4).fill(["unanswered", "string"]));
  expect([await answersIn(owner), (await help.threats()).length]).toEqual([[], 3]);

  await owner.change({ isActive: false });
  await receive(forward(shownPhish(5)));
  expect((await questionsEnded(help, 5))[4].refusal).toBe("unprotected");
});

test("an owner gets twenty answers an hour", async () => {
  const { owner, help, forward, receive } = await office();
  await receive(...Array.from({ length: 21 }, (_, number) => forward(shownPhish(number), {}, { question: "" })));
  expect((await questionsEnded(help, 21)).filter(({ refusal }) => refusal)).toMatchObject([{ refusal: "too_many" }]);
  ahead = HOUR + MINUTE;
  await receive(forward(shownPhish(22)));
  await questionsEnded(help, 22);
  expect([(await answersIn(owner)).length, await help.threats()]).toEqual([21, []]);
});

test("mail from before the switch, and mail after it is off, is no question", async () => {
  const helpMail = (envelope) => [
    { bytes: inlineForward(shownPhish(1), HOW, envelope), receivedAt: new Date(Date.now() - MINUTE) },
  ];
  const { owner, help, forward, receive } = await office([], { helpMail });
  await receive({ bytes: forward(shownPhish(2)), receivedAt: new Date(Date.now() - DAY) });
  await help.change({ isHelpAddress: false });
  await receive(forward(shownPhish(3)));
  expect([await questionsIn(help), await answersIn(owner)]).toEqual([[], []]);
});

test("of another user's mail the admin sees only what was forwarded", async () => {
  const user = await server.user("second@home.example");
  const { owner, help, forward, receive } = await office([phishingMail(1)], { user });
  await receive(forward(shownPhish(1)));
  const [question] = await questionsEnded(help, 1);
  expect(question).toMatchObject({ basis: "original", messageId: null, subject: shownPhish(1).subject });
  expect((await admin.request("GET", `/api/messages/${question.forwardId}`)).status).toBe(200);
  expect([(await answersIn(owner)).length, await user.get("/api/questions")]).toEqual([1, []]);
  expect((await admin.request("GET", `/api/email-accounts/${owner.account.id}/check-folder`)).status).toBe(404);
});

test("a user who gives their own mailbox someone else's address is not sent that person's answers", async () => {
  const { help, look, forward, receive } = await office();
  const thief = await server.user("thief@home.example");
  const login = world.newAddress();
  world.dovecot.deliver(login, []);
  await thief.scan(await thief.connect(world.dovecot, "boss@home.example", { username: login }));
  await receive(forward(shownPhish(1), { from: "boss@home.example" }));
  ahead = 6 * MINUTE;
  await look();
  expect(await questionsEnded(help, 1)).toMatchObject([{ refusal: "unproven" }]);
});

test("only an admin makes a help address, and neither switch is for a read-only account", async () => {
  const user = await server.user("demoted@home.example");
  const { owner } = await office([], { user });
  const { id } = (await admin.get("/api/admin/users")).find(({ email }) => email === "demoted@home.example");
  await admin.call("PATCH", `/api/admin/users/${id}`, { role: "member" });
  const patch = async (client, account, changes) =>
    (await client.request("PATCH", `/api/email-accounts/${account.id}`, changes)).status;
  expect(await patch(await user.signIn("demoted@home.example"), owner.account, { isHelpAddress: true })).toBe(403);
  expect(await patch(admin, await admin.post("/api/email-accounts/sample"), { hasCheckFolder: true })).toBe(409);
});
