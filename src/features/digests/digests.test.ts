import { expect, test } from "bun:test";
import { composeMessage } from "../../adapters/sample/compose-message";
import { Language } from "../../contracts/languages";
import { QUARANTINE_NAME as QUARANTINE } from "../../mailbox/folders";
import { DAY } from "../../platform/clock";
import { startAlertReceiver } from "../../testing/alert-receiver";
import { eventually } from "../../testing/eventually";
import { GuardedMailbox, unrelatedPhishing } from "../../testing/guarded-mailbox";
import { spamMail } from "../../testing/mail";
import { useMailWorld } from "../../testing/mail-world";
import { notesIn } from "../../testing/notes";
import { startServer } from "../../testing/server";

const world = useMailWorld();

const PUBLIC_URL = "http://moat.example.com/mail";
const WITH_LINKS = { "server.public_url": PUBLIC_URL };

async function holding(mail, settings, language = "en") {
  const time = { ahead: 0 };
  const server = await world.track(startServer({ "scan.watch": false, ...settings }, () => Date.now() + time.ahead));
  const admin = await server.user();
  const mailbox = await world.track(GuardedMailbox.connect(world.dovecot, admin, []));
  const route = `/api/email-accounts/${mailbox.account.id}`;
  await mailbox.change({ ownerName: "Erika", language });
  await mailbox.setPolicy("low");
  const hold = async (more) => {
    mailbox.deliver(more);
    await mailbox.sync();
    await eventually(async () => (await mailbox.statuses()).every((status) => status === "quarantined"));
  };
  await hold(mail);
  const notes = () => notesIn(world.dovecot, mailbox.account.email);
  /** Writes a digest, and returns its links as this machine reaches them. */
  const links = async () => {
    await admin.post(`${route}/digest`);
    return (await notes())
      .at(-1)
      .text.match(/http\S+/g)
      .map((link) => link.replace("http://moat.example.com", server.url));
  };
  return { time, server, admin, mailbox, route, hold, notes, links };
}

async function visit(link, method = "GET", headers = {}) {
  const response = await fetch(link, { method, headers });
  const html = await response.text();
  return {
    status: response.status,
    title: html.match(/<h1>(.*)<\/h1>/)?.[1],
    hasButton: html.includes("<button"),
    html,
  };
}

test("on its schedule, a mailbox that wants one gets a digest of what is newly held, and none of nothing", async () => {
  const { admin, route, hold, notes } = await holding(
    [spamMail(1), unrelatedPhishing(1)],
    { "digest.schedule": "* * * * * *" },
    "fr",
  );
  const unasked = await world.track(GuardedMailbox.connect(world.dovecot, admin, [unrelatedPhishing(2)]));
  await unasked.act("quarantine", (await unasked.threats())[0]);
  await admin.call("PUT", `${route}/policy`, { digest: true });
  const first = await eventually(async () => (await notes())[0]);
  expect(first).toMatchObject({ path: "INBOX", subject: "2 messages ont été mis de côté" });
  expect(first.text).toMatch(
    /^Bonjour Erika,.*déplacez-le du dossier «\sInboxmoat Quarantine\s».*1\. .*casino.*2\. .*PayPal\nCelui-ci semble dangereux/s,
  );
  expect(first.text).not.toMatch(/http|paypa1/);
  expect(await admin.post(`${route}/digest`)).toMatchObject({ count: 0 });

  await hold([spamMail(2)]);
  await eventually(async () => (await notes()).length > 1);
  expect((await notes()).map(({ subject }) => subject)).toEqual([first.subject, "Un message a été mis de côté"]);
  expect(await notesIn(world.dovecot, unasked.account.email)).toEqual([]);
});

test("a digest is taken out of the mailbox after 30 days", async () => {
  const { time, notes, links } = await holding([spamMail(1)], { ...WITH_LINKS, "digest.schedule": "* * * * * *" });
  await links();
  time.ahead = 31 * DAY;
  await eventually(async () => (await notes()).length === 0);
});

test.each([
  ["en", "Do you want this email back?", "The email is back", "This link no longer works"],
  ["de", "Möchten Sie diese E-Mail zurück?", "Die E-Mail ist wieder da", "Dieser Link gilt nicht mehr"],
])(
  "in %s, a link releases its one message at the press of a button, and only once",
  async (language, offer, done, spent) => {
    const { mailbox, links } = await holding([spamMail(1), spamMail(2)], WITH_LINKS, language);
    const [link] = await links();
    const held = await world.dovecot.snapshot(mailbox.account.email);
    await visit(link, "HEAD");
    expect(await visit(link)).toMatchObject({ status: 200, title: offer, hasButton: true });
    expect((await visit(link, "POST", { origin: "http://evil.test" })).status).toBe(403);
    expect(await world.dovecot.snapshot(mailbox.account.email)).toEqual(held);

    const presses = await Promise.all([visit(link, "POST"), visit(link, "POST")]);
    expect(presses.map(({ title }) => title)).toContain(done);
    const threats = await mailbox.threats();
    const released = threats.find(({ emailSubject }) => presses.some(({ html }) => html.includes(emailSubject)));
    expect(await Promise.all(threats.map((one) => mailbox.foldersOf(one)))).toEqual(
      threats.map((one) => [one === released ? "INBOX" : QUARANTINE]),
    );
    const [action, ...earlier] = await mailbox.log();
    expect([action, earlier.length]).toMatchObject([{ kind: "safe", actor: "link", threatId: released.id }, 2]);

    await mailbox.undo(action.id);
    expect(await visit(link, "POST")).toMatchObject({ status: 410, title: spent, hasButton: false });
    expect(await mailbox.foldersOf(released)).toEqual([QUARANTINE]);
  },
);

test("an altered or expired link does nothing, and tells nothing of the message", async () => {
  const { time, mailbox, links } = await holding([spamMail(1), spamMail(2)], WITH_LINKS);
  const [link, other] = await links();
  const held = await world.dovecot.snapshot(mailbox.account.email);
  const altered = [
    link.slice(0, -1) + (link.endsWith("0") ? "1" : "0"),
    link.slice(0, -1),
    `${link}0`,
    other.slice(0, -32) + link.slice(-32),
    link.replace("/release/", "/release/0"),
    link.replace("/release/", "/release/9"),
  ];
  for (const one of altered) {
    const page = await visit(one, "POST", { "accept-language": "da, nl-BE;q=0.8" });
    expect(page).toMatchObject({ status: 404, title: "Deze link werkt niet meer" });
  }
  time.ahead = 13 * DAY;
  expect((await visit(link)).hasButton).toBe(true);
  time.ahead = 14 * DAY;
  expect(await visit(link, "POST")).toMatchObject({ status: 410, html: expect.not.stringContaining("casino") });
  expect(await world.dovecot.snapshot(mailbox.account.email)).toEqual(held);
});

test("a press while the mailbox is down does not use the link up", async () => {
  const { mailbox, links } = await holding([spamMail(1)], WITH_LINKS);
  const [link] = await links();
  mailbox.proxy.intercept = () => ({ drop: "before" });
  expect((await visit(link, "POST")).status).toBe(503);
  mailbox.proxy.intercept = undefined;
  expect([(await visit(link, "POST")).status, await mailbox.statuses()]).toEqual([200, ["safe"]]);
});

test("a dangerous message waits for its user, who is alerted, and approves or refuses", async () => {
  const { server, admin, mailbox, notes, links } = await holding(
    [unrelatedPhishing(1), unrelatedPhishing(2)],
    WITH_LINKS,
    "es",
  );
  const receiver = await world.track(startAlertReceiver());
  await receiver.subscribe(admin);
  const both = await links();
  for (const link of [...both, ...both]) expect((await visit(link, "POST")).title).toBe("Ha pedido este correo");
  await eventually(() => receiver.received.find(({ json }) => json.event === "release.requested"));
  expect(await mailbox.statuses()).toEqual(["quarantined", "quarantined"]);

  const [approved, refused, ...more] = await admin.get("/api/release-requests");
  expect([approved, more]).toMatchObject([{ ownerName: "Erika", threatLevel: "critical" }, []]);
  const stranger = await server.user("other@home.example");
  expect(await stranger.get("/api/release-requests")).toEqual([]);
  expect((await stranger.request("POST", `/api/threats/${approved.threatId}/approve-release`)).status).toBe(404);

  await admin.post(`/api/threats/${approved.threatId}/approve-release`);
  await admin.post(`/api/threats/${refused.threatId}/refuse-release`);
  await eventually(async () => (await notes()).some(({ subject }) => subject === "Este correo sigue apartado"));
  expect((await visit(both[1], "POST")).title).toBe("Este correo sigue apartado");
  expect([await mailbox.foldersOf(approved), await mailbox.foldersOf(refused)]).toEqual([["INBOX"], [QUARANTINE]]);
  expect(await admin.get("/api/release-requests")).toEqual([]);
});

test("in any language, an owner's reply to or forward of a real note is no threat", async () => {
  const { admin, mailbox, route, notes, links } = await holding([], WITH_LINKS);
  await admin.call("PUT", `${route}/policy`, { quarantineLevel: null, markLevel: "medium" });
  for (const [number, language] of Language.options.entries()) {
    await mailbox.change({ language });
    mailbox.deliver([unrelatedPhishing(number), spamMail(number)]);
    await mailbox.sync();
    await eventually(async () => (await notes()).length === 2 * number + 1);
    await mailbox.act(
      "quarantine",
      (await mailbox.threats()).findLast(({ threatType }) => threatType === "spam"),
    );
    await links();
  }
  const from = `Erika Brandt <${mailbox.account.email}>`;
  const drafts = (await notes()).flatMap(({ subject, text, source, messageId }) => [
    {
      subject: `Re: ${subject}`,
      headers: { "In-Reply-To": messageId },
      text: `What is this?\n\nInboxmoat wrote:\n${text.replace(/^/gm, "> ")}`,
    },
    {
      subject: `Fwd: ${subject}`,
      text: `What is this?\n\nFrom: Inboxmoat <no-reply@inboxmoat.invalid>\nSubject: ${subject}\n\n${text}`,
    },
    {
      subject: `FW: ${subject}`,
      text: "What is this?",
      attachments: [{ name: "note.eml", type: "message/rfc822", content: source }],
    },
  ]);
  const theirs = composeMessage({
    ...drafts.find(({ text }) => /From: .*casino/s.test(text)),
    authentication: "pass",
    from: "Erika Brandt <erika@brandt.test>",
  });
  const passedOn = drafts.map((draft) => composeMessage({ from, authentication: "pass", ...draft }));
  const child = await world.track(GuardedMailbox.connect(world.dovecot, admin, [...passedOn, theirs]));
  // A stranger gains nothing by quoting one.
  expect((await child.threats()).map(({ senderEmail }) => senderEmail)).toEqual(["erika@brandt.test"]);
});
