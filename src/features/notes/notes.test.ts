import { expect, test } from "bun:test";
import { composeMessage } from "../../adapters/sample/compose-message";
import { startDovecot } from "../../testing/dovecot";
import { eventually } from "../../testing/eventually";
import { startGmailFront } from "../../testing/gmail-front";
import { ALL_MAIL, GMAIL_FOLDERS } from "../../testing/gmail-labels";
import { GuardedMailbox } from "../../testing/guarded-mailbox";
import { useGuardedWorld } from "../../testing/guarded-world";
import { honestMail } from "../../testing/mail";
import { cutAfterAppend, notesIn } from "../../testing/notes";

const world = useGuardedWorld();

const LINK = "https://moat.example.com/release/1";
const NOTE = { subject: "Vorsicht: „Ihr Konto“", text: `Guten Tag,\n\nöffnen Sie <nichts>.\n${LINK}\n` };

function writerFor(mailbox) {
  const { notes, accounts } = world.server.app.core;
  const account = accounts.get(mailbox.account.id);
  return {
    mailbox,
    state: () => notes.get(account, "key"),
    seen: () => notesIn(mailbox.dovecot, account.email),
    place(changes) {
      notes.place(account, "key", { ...NOTE, ...changes });
      return notes.settle(account);
    },
    remove() {
      notes.remove(account, "key");
      return notes.settle(account);
    },
  };
}

const writer = async (mail = [], options = undefined) => writerFor((await world.guard(mail, options)).mailbox);
const scannedIn = ({ account }) => world.admin.get(`/api/messages?accountId=${account.id}`);

test("a note is placed once, in its thread, and is neither judged nor counted", async () => {
  const { mailbox, place, seen } = await writer([honestMail(1)]);
  await place({ thread: { messageIdHeader: "<a@b.test>", subject: "Ihr Konto" }, folder: "No such folder" });
  await place({ text: "Other words" });
  expect(await seen()).toMatchObject([{ path: "INBOX", ...NOTE, inReplyTo: "<a@b.test>", references: "<a@b.test>" }]);
  await mailbox.sync();
  expect(await world.admin.scan(mailbox.account)).toMatchObject({
    totalEmails: 1,
    threatsFound: 0,
    unscannedEmails: 0,
  });
  expect(await scannedIn(mailbox)).toHaveLength(1);
});

test("an APPEND whose answer is lost is not repeated, even if the owner has filed the note", async () => {
  const { mailbox, place, seen, state } = await writer();
  mailbox.proxy.intercept = cutAfterAppend();
  await place();
  expect(state().state).toBe("placing");
  await mailbox.inOtherClient("INBOX", (client) => client.messageMove("1", "Trash"));
  await place();
  expect([state().state, await seen()]).toMatchObject(["placed", [{ path: "Trash" }]]);
});

test("a note that a full mailbox refuses is placed once there is room", async () => {
  const { mailbox, place, seen, state } = await writer();
  mailbox.proxy.intercept = (line) =>
    / APPEND /.test(line) ? { replace: line.replace("APPEND INBOX", "APPEND Nowhere") } : undefined;
  await place();
  expect(state()).toMatchObject({ state: "placing", failure: expect.any(String) });
  mailbox.proxy.intercept = undefined;
  await eventually(async () => state().state === "placed");
  expect(await seen()).toHaveLength(1);
});

test.each([
  ["with UIDPLUS", undefined],
  ["without UIDPLUS", { hide: ["MOVE", "UIDPLUS"] }],
])("%s, removal takes the note's copies, and neither a forgery nor mail flagged as deleted", async (_, options) => {
  const { mailbox, place, remove, seen } = await writer([{ bytes: honestMail(1), flags: ["\\Deleted"] }], options);
  await place();
  const [{ source }] = await seen();
  await mailbox.inOtherClient("INBOX", (client) => client.messageCopy("2", "Junk"));
  mailbox.deliver([Buffer.from(String(source).replace("moat.example.com", "moat.example.net"))]);
  await remove();
  expect(await seen()).toMatchObject([{ path: "INBOX", text: expect.stringContaining("example.net") }]);
  expect((await mailbox.dovecot.snapshot(mailbox.account.email)).INBOX[0].subject).toBe("Notes from meeting 1");
});

test("a note that the owner has deleted is not placed again, and its removal is no error", async () => {
  const { mailbox, place, remove, seen, state } = await writer();
  await place();
  await mailbox.inOtherClient("INBOX", (client) => client.messageDelete("1"));
  await place();
  expect(await seen()).toEqual([]);
  await remove();
  expect(state()).toMatchObject({ state: "removed", failure: null });
});

test("a copy in another mailbox is known and left alone, also when the first account is gone", async () => {
  const { mailbox, place, remove, seen } = await writer();
  await place();
  const other = await writer([(await seen())[0].source]);
  await remove();
  await world.admin.call("DELETE", `/api/email-accounts/${mailbox.account.id}`);
  await world.admin.scan(other.mailbox.account);
  expect([await scannedIn(other.mailbox), (await other.seen()).length]).toEqual([[], 1]);
});

test("a note that is newer than a restored backup is known, and its Message-ID vouches for no other words", async () => {
  const { mailbox, place, seen } = await writer();
  await place();
  const [{ source }] = await seen();
  world.server.app.core.db.$client.run("delete from notes");
  await world.admin.scan(mailbox.account);
  expect(await scannedIn(mailbox)).toEqual([]);
  mailbox.deliver([Buffer.from(String(source).replace("moat.example.com", "moat.example.net"))]);
  await mailbox.sync();
  expect(await mailbox.statuses()).toEqual(["open"]);
});

test("a note is known after a server has rebuilt it, and any change that its reader would see makes it a threat", async () => {
  const { mailbox, place, seen } = await writer();
  await place();
  const [{ messageId }] = await seen();
  const from = "Inboxmoat <no-reply@inboxmoat.invalid>";
  const rebuilt = (changes, headers) =>
    composeMessage({ from, ...NOTE, ...changes, headers: { "Message-ID": messageId, ...headers } });
  const html = (link, more = "") =>
    `<html><head><style><!-- .EmailQuote { margin-left: 1pt; } --></style></head><body><div class="PlainText">Guten Tag,<br>
     <br>öffnen Sie &lt;nichts&gt;.<br><a href="${link}">${LINK}</a>${more}</div></body></html>`;
  mailbox.deliver([rebuilt({}, { "Thread-Topic": "Vorsicht" }), rebuilt({ html: html(LINK) })]);
  await mailbox.sync();
  expect(await scannedIn(mailbox)).toEqual([]);

  const forgeries = [
    rebuilt({ text: `${NOTE.text}Call us.` }),
    rebuilt({ text: NOTE.text.replace(".com", ".co m") }),
    rebuilt({ subject: "Call us" }),
    rebuilt({ html: html("https://evil.test/") }),
    rebuilt({ html: html(LINK, '<img src="https://evil.test/">') }),
    rebuilt({ html: html(LINK, '<style>div::after { content: "Call us" }</style>') }),
    rebuilt({ html: html(LINK) }, { Received: "from evil.test by mx.mailhost.example" }),
    rebuilt({ attachments: [{ name: "a.pdf", content: "x" }] }),
    rebuilt({}, { "Reply-To": "help@evil.test" }),
    rebuilt({ from: "Inboxmoat <help@evil.test>" }),
  ];
  mailbox.deliver(forgeries);
  await mailbox.sync();
  const signs = (await mailbox.threats()).map(({ signals }) => signals.some(({ id }) => id === "sender.false_note"));
  expect(signs).toEqual(forgeries.map(() => true));
});

test("a note teaches nothing from Junk or as a report, and checking it says whose it is", async () => {
  const { mailbox, place, seen } = await writer();
  await place();
  const [{ source }] = await seen();
  await mailbox.inOtherClient("INBOX", (client) => client.messageMove("1", "Junk"));
  await mailbox.sync();
  const previewRoute = "/api/learning/folder/preview";
  await world.admin.post(previewRoute, { emailAccountId: mailbox.account.id, path: "Junk" });
  await eventually(async () => (await world.admin.get(previewRoute)).preview.status === "ready");
  expect((await world.admin.get(previewRoute)).preview).toMatchObject({ readCount: 1, lessonCount: 0 });

  const upload = (route) => {
    const form = new FormData();
    form.set("file", new File([source], "note.eml"));
    return world.admin.request("POST", route, form);
  };
  expect((await upload("/api/check")).body).toMatchObject([{ threatLevel: null, signals: [{ id: "own.note" }] }]);
  expect((await upload("/api/reports/upload")).body.message).toContain("This server wrote this note");
  expect(await world.admin.get("/api/lessons")).toEqual([]);
});

test("in Gmail a note keeps its thread's subject, and removal leaves it under no label", async () => {
  const dovecot = await world.track(startDovecot({ folders: GMAIL_FOLDERS }));
  const front = await world.track(startGmailFront(dovecot.port));
  const mailbox = await world.track(GuardedMailbox.connect(dovecot, world.admin, [], { port: front.port }));
  Object.assign(world.server.app.core.config.gmail, { imap_host: dovecot.host, imap_port: mailbox.proxy.port });
  const { place, remove, seen } = writerFor(mailbox);
  await place({ thread: { messageIdHeader: "<a@b.test>", subject: "Ihr Konto" } });
  await mailbox.sync();
  expect((await seen()).map(({ path, subject }) => [path, subject]).sort()).toEqual([
    ["INBOX", "Re: Ihr Konto"],
    [ALL_MAIL, "Re: Ihr Konto"],
  ]);
  await remove();
  expect([await seen(), await scannedIn(mailbox)]).toEqual([[], []]);
  await world.admin.call("DELETE", `/api/email-accounts/${mailbox.account.id}`);
});
