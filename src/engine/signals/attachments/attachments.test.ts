import { describe, expect, test } from "bun:test";
import { composeMessage } from "../../../adapters/sample/compose-message";
import { isAtLeast } from "../../../contracts/verdict";
import { eicarFile, invitationOf, pdfOf, qrPictureOf, zipOf } from "../../../testing/files";
import { ATTACKS, HINTING_FILES, HONEST_FILES, LINK_CARRIERS } from "../../../testing/files-catalogue";
import { analyse } from "../../analyse";
import { DEFAULT_LIMITS } from "../../analysis";
import { inspectAttachments } from "../../attachments";
import { attachmentSignals } from ".";

async function findings(name, content) {
  const file = { name, declaredType: "application/octet-stream", bytes: Buffer.from(content), inline: false };
  const message = { attachments: await inspectAttachments([file], DEFAULT_LIMITS), body: { text: "", excesses: [] } };
  return attachmentSignals.flatMap((signal) => signal.find(message).map((evidence) => ({ ...signal, evidence })));
}

const NOTE = {
  from: "Sam Okafor <sam@okafor.example>",
  authentication: "pass",
  subject: "Re: Thursday",
  text: "Hi Alex,\n\nhere is the file we talked about yesterday. Let me know what you think.\n\nSam",
};

const verdictOn = async (name, content) =>
  (await analyse(composeMessage({ ...NOTE, attachments: [{ name, content }] }))).verdict;

const idsFor = async (name, content) => (await findings(name, content)).map(({ id }) => id);

describe.each(ATTACKS)("$signal", ({ signal, type, level, files }) => {
  test.each(files)(`makes %s ${type}, at least ${level}, whoever sends it`, async (name, content) => {
    const { signals, threatType, threatLevel } = await verdictOn(name, content);
    expect(signals.map(({ id }) => id)).toContain(signal);
    expect([threatType, isAtLeast(threatLevel, level)]).toEqual([type, true]);
  });
});

test.each([...HONEST_FILES, ...HINTING_FILES, ...LINK_CARRIERS])("a note with %s is clean", async (name, content) => {
  expect((await verdictOn(name, content)).threatLevel).toBeNull();
});

const LURE = "Your mailbox will be suspended today. Verify your account and confirm your password to keep access.";
const FAKE_SITE = "https://paypa1-login.com/verify#alex@home.example";

test.each([
  ["code.png", qrPictureOf(FAKE_SITE)],
  ["notice.pdf", pdfOf({ text: `${LURE} ${FAKE_SITE}` })],
  ["invite.ics", invitationOf(`DESCRIPTION:${LURE} ${FAKE_SITE}`)],
])("a lure that only %s holds is phishing", async (name, content) => {
  const draft = { from: "Notices <info@qx-notices.test>", subject: "Notice", text: "Please see the attached." };
  const { verdict, linkHosts } = await analyse(composeMessage({ ...draft, attachments: [{ name, content }] }));
  expect([linkHosts, verdict.threatType]).toEqual([["paypa1-login.com"], "phishing"]);
});

test("a body that is the EICAR text is malware, and one that discusses it is not", async () => {
  const typeOf = async (text) => (await analyse(composeMessage({ ...NOTE, text }))).verdict.threatType;
  expect([await typeOf(`${eicarFile()}\n`), await typeOf(`${NOTE.text}\nTry ${eicarFile()}`)]).toEqual([
    "malware",
    null,
  ]);
});

test("what the virus scanner finds is critical malware", async () => {
  const { verdict } = await analyse(composeMessage(NOTE), { virusName: "Win.Test.Sample" });
  expect(verdict).toMatchObject({ threatType: "malware", threatLevel: "critical" });
  expect(verdict.signals[0].evidence).toContain("Win.Test.Sample");
});

test.each([
  ["attachment.misleading_name", "bill.pdf", "<html><body>Hello</body></html>"],
  ["attachment.misleading_name", "bill.pdf.html", "Hello"],
  ["attachment.nested_archive", "a.zip", zipOf({ "b.zip": zipOf({ "c.txt": "Hello" }) })],
  ["attachment.form_page", "a.html", '<form action="https://collect.test"><input name="card"></form>'],
  ["attachment.pdf_script", "a.pdf", pdfOf({ catalog: "/OpenAction<</S/JavaScript/JS(app.alert\\(1\\))>>" })],
  ["attachment.qr_link", ...LINK_CARRIERS[0]],
])("%s alone is reported for %s", async (signal, name, content) => {
  expect(await idsFor(name, content)).toEqual([signal]);
});

test.each(HONEST_FILES)("nothing is reported for %s", async (name, content) => {
  expect(await idsFor(name, content)).toEqual([]);
});

test("evidence names the file and its archive, with no character that could reorder the sentence", async () => {
  const found = await findings("papers.zip", zipOf({ "cv\u202efdp.exe": "x" }));
  expect(found.find(({ id }) => id === "attachment.disguised_program").evidence).toBe(
    '"cvfdp.exe" in "papers.zip" uses a hidden character to show its name backwards, and really ends in .exe.',
  );
});
