import { expect, test } from "bun:test";
import { QUARANTINE_NAME } from "../../mailbox/folders";
import { DAY } from "../../platform/clock";
import { eventually } from "../../testing/eventually";
import { useGuardedWorld } from "../../testing/guarded-world";
import { honestMail, missedPhish, phishingMail } from "../../testing/mail";

const world = useGuardedWorld();
const find = (q) => world.admin.get(`/api/messages?q=${encodeURIComponent(q)}`);
const bulk = (body) => world.admin.post("/api/messages/bulk", body);
const daysAgo = (days, bytes) => ({ bytes, receivedAt: Date.now() - days * DAY });
const note = (subject, changes) =>
  honestMail(0, { from: `${subject}@${subject}.example`, subject, text: "Hi.", ...changes });

/** By subject: what each similar message shares, and whether it is a copy. */
async function similarTo(q) {
  const [{ id }] = await find(q);
  const similar = await world.admin.get(`/api/messages/${id}/similar`);
  return Object.fromEntries(similar.map(({ subject, shares, isCopy }) => [subject, [shares.join(), isCopy]]));
}

test("each trait finds a copy by itself, and a shortener or a cloud host finds none", async () => {
  const file = { name: "plan.txt", content: "table one, table two" };
  const shared = "https://bit.ly/a https://storage.googleapis.com/b https://www.facebook.com/c";
  await world.guard([
    note("origin", { text: `https://tableplanner.example/1 ${shared}`, attachments: [file] }),
    note("sender", { from: "origin@origin.example", subject: "again" }),
    note("link", { text: "https://www.tableplanner.example/2" }),
    note("attachment", { attachments: [{ ...file, name: "other.txt" }] }),
    note("unrelated", { text: shared, attachments: [{ ...file, content: "another list" }] }),
    note("forged", { from: "origin@origin.example", authentication: "fail" }),
  ]);
  expect(await similarTo("plan.txt origin")).toEqual({
    again: ["sender", true],
    link: ["link", true],
    attachment: ["attachment", true],
  });
});

test("personalised wording is found without any other trait, also months later", async () => {
  const text = (
    name,
  ) => `Hi ${name}, I put together the seating plan for the spring dinner and moved a few people around
    after we talked last week. Could you have a look and tell me whether your table works for you? I would like to give
    the caterer the numbers on Thursday, and the florist wants to know by the end of the month how many tables we have.`;
  await world.guard([
    ...["ana", "ben", "chloe"].map((name) => note(name, { text: text(name) })),
    daysAgo(90, note("dmitri", { text: text("dmitri") })),
    honestMail(1),
  ]);
  expect(await similarTo("ana")).toEqual({
    ben: ["wording", true],
    chloe: ["wording", true],
    dmitri: ["wording", true],
  });
});

test("a short text that names its reader three times is a copy by its subject, and another text is not", async () => {
  const names = ["Ana", "Ben", "Chloe", "Dmitri", "Esther", "Farid", "Greta", "Hugo", "Ines", "Jonas"];
  const subject = (name) => `Payroll details, ${name}`;
  const text = (name) => `Dear ${name}, the payroll office could not process this month's salary for ${name} because
    the account on file was closed. Please confirm the details of ${name} before Friday, so that the payment is not
    delayed any further. https://bit.ly/abc`;
  await world.guard([
    ...names.map((name) => note(name, { subject: subject(name), text: text(name) })),
    honestMail(1, { subject: subject("everyone") }),
  ]);
  const copies = Object.fromEntries(names.slice(1).map((name) => [subject(name), ["wording", true]]));
  expect(await similarTo("payroll ana")).toEqual(copies);
});

test("texts that are mostly numbers are not alike for that", async () => {
  const figures = Array.from({ length: 30 }, (_, at) => 1000 + at).join(" ");
  await world.guard([
    note("invoice", { text: `Call us about your order ${figures}` }),
    note("bounce", { text: `The remote server answered ${figures}` }),
  ]);
  expect(await similarTo("invoice")).toEqual({});
});

test("the bank that a phish imitates, its logo and its real notices are no copies", async () => {
  const attachments = [{ name: "logo.txt", content: "the logo" }];
  const text = `Your monthly statement is ready to view in online banking. You can find it under documents, together with
    all earlier statements of the last ten years. https://www.harbourbank.example/statements`;
  const notice = (days) =>
    daysAgo(days, note("bank", { from: "post@harbourbank.example", subject: `Notice ${days}`, text, attachments }));
  await world.guard([
    ...[1, 30, 60, 90].map(notice),
    note("phish", { text: `${text} https://harbour-login.example/`, attachments }),
    note("friend", { text: "I bank with https://www.harbourbank.example/", attachments }),
  ]);
  const similar = await similarTo("phish");
  expect(similar).toEqual(Object.fromEntries([1, 30, 60, 90].map((days) => [`Notice ${days}`, ["wording", false]])));
  const [{ id }] = await find("phish");
  expect((await world.admin.get(`/api/messages/${id}`)).unusualLinkSites).toEqual(["harbour-login.example"]);
});

test("of a hijacked friend's mail, only the same mailing is a copy", async () => {
  const from = "Maria Keller <maria@kellerbau.example>";
  await world.guard([
    ...[1, 20, 40, 60].map((days) => daysAgo(days, honestMail(days))),
    ...["Ana", "Ben"].map((name) => missedPhish(name, { from })),
  ]);
  const copies = Object.entries(await similarTo("seating ana")).map(([subject, [, isCopy]]) => isCopy && subject);
  expect(copies).toEqual(["Seating plan for the spring dinner, Ben", false, false, false, false]);
});

test("missed copies are pulled from every mailbox and their link blocked, and one Undo takes all of it back", async () => {
  const boxes = [];
  for (const name of ["Ana", "Ben", "Chloe"]) boxes.push(await world.guard([missedPhish(name), honestMail(1)]));
  const before = await Promise.all(boxes.map(({ snapshot }) => snapshot()));
  const messageIds = (await find("seating")).map(({ id }) => id);
  expect(await world.admin.threats()).toEqual([]);

  const request = { action: "quarantine", messageIds, reportAs: "phishing", blockLinkSites: ["tableplanner.example"] };
  const result = await bulk(request);
  expect(result).toMatchObject({ doneCount: 3, failures: [] });
  for (const { snapshot } of boxes) {
    const folders = await snapshot();
    expect([folders.INBOX.length, folders[QUARANTINE_NAME].length]).toEqual([1, 1]);
  }
  const pulled = { status: "quarantined", threatLevel: "high", threatType: "phishing" };
  expect(await world.admin.threats()).toMatchObject(Array(3).fill(pulled));
  expect(await world.admin.get("/api/rules")).toMatchObject([{ field: "link_domain", value: "tableplanner.example" }]);

  expect(await world.admin.get("/api/actions?group=batch")).toMatchObject([
    { batch: { messageCount: 3, accountCount: 3 } },
  ]);
  expect((await world.admin.post("/api/actions/undo", { batchId: result.batchId })).failures).toEqual([]);
  for (const [index, { snapshot }] of boxes.entries())
    expect((await snapshot()).INBOX.map(({ subject }) => subject).sort()).toEqual(
      before[index].INBOX.map(({ subject }) => subject).sort(),
    );
  await eventually(async () => (await world.admin.threats()).length === 0);
  expect([await world.admin.get("/api/rules"), await world.admin.get("/api/lessons")]).toEqual([[], []]);
});

test("a report moves nothing, is of the kind that the user says, and outlasts a new reading", async () => {
  const { mailbox } = await world.guard([missedPhish("Ana")]);
  const messageIds = (await find("seating")).map(({ id }) => id);
  await bulk({ action: "report", messageIds, reportAs: "spam" });
  expect(await mailbox.threats()).toMatchObject([{ status: "open", threatLevel: "low", threatType: "spam" }]);
  await bulk({ action: "report", messageIds, reportAs: "phishing" });
  world.server.app.core.db.$client.run("update messages set engine_version = null");
  await world.admin.scan(mailbox.account);
  const [threat] = await mailbox.threats();
  expect(threat).toMatchObject({ status: "open", threatLevel: "high", threatType: "phishing" });
  expect(await mailbox.foldersOf(threat)).toEqual(["INBOX"]);
  expect(await mailbox.log()).toMatchObject([{ kind: "report", threatId: threat.id }]);
});

test("a shared host is not blocked in passing, and a message that has left is named as a failure", async () => {
  const { mailbox } = await world.guard([missedPhish("Ana")]);
  const messageIds = (await find("seating")).map(({ id }) => id);
  const refused = bulk({ action: "quarantine", messageIds, blockLinkSites: ["bit.ly"] });
  await expect(refused).rejects.toThrow("Many unrelated people use bit.ly");
  await mailbox.inOtherClient("INBOX", (client) => client.messageDelete("1:*"));
  await mailbox.sync();
  expect(await find("seating")).toMatchObject([{ folders: [], canQuarantine: false }]);
  expect(await bulk({ action: "quarantine", messageIds })).toMatchObject({
    doneCount: 0,
    failures: [{ messageId: messageIds[0] }],
  });
  expect(await mailbox.log()).toEqual([]);
});

test("a threat's twins are open, from the same sender, and not reported", async () => {
  const elsewhere = '<a href="https://elsewhere.test/">https://www.paypal.com/signin</a> Verify your account.';
  const { mailbox, threats } = await world.guard([
    ...[1, 2, 3, 4].map((number) => phishingMail(number)),
    phishingMail(5, { html: elsewhere }),
    phishingMail(6, { from: "PayPal <service@paypa1-other.test>" }),
  ]);
  const numbered = (number) => threats.find(({ emailSubject }) => emailSubject.includes(`case ${number}`));
  expect(threats).toHaveLength(6);
  await mailbox.act("quarantine", numbered(3));
  await world.admin.post(`/api/threats/${numbered(4).id}/report`);
  expect(await world.admin.get(`/api/threats/${numbered(1).id}/twins`)).toMatchObject([{ threatId: numbered(2).id }]);
});
