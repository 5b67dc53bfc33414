import { expect, test } from "bun:test";
import * as fc from "fast-check";
import PostalMime from "postal-mime";
import { analyse } from "../../engine/analyse";
import { eicarFile, oleOf } from "../../testing/files";
import { msgOf, phishingMsg } from "../../testing/outlook-msg";
import { MailFileError, splitMailFile } from ".";

const converted = async (bytes, name = "saved.msg") => (await splitMailFile(name, bytes))[0];
const parsed = async (draft) => PostalMime.parse(await converted(msgOf(draft)));
const NOTE = {
  subject: "Grüße",
  senderName: "Jörg Weiß",
  senderEmail: "joerg@weiss.example",
  to: "alex@home.example",
  text: "Bis später",
};

test("a .msg is judged by the headers that it arrived with and by its HTML, under any name", async () => {
  expect(await analyse(await converted(phishingMsg(), "download"))).toMatchObject({
    envelope: { senderEmail: "service@paypal.com", subject: "Your account has been limited" },
    authentication: "fail",
    linkHosts: ["login.paypa1-secure.test"],
    verdict: { threatLevel: "critical" },
    error: null,
  });
});

test("without headers its own fields stand in, nothing is invented, and the bytes are the same each time", async () => {
  const draft = { ...NOTE, files: { "Maße.txt": "2 x 3" } };
  const mail = await parsed(draft);
  expect(mail).toMatchObject({
    from: { name: "Jörg Weiß", address: "joerg@weiss.example" },
    to: [{ address: "alex@home.example" }],
    subject: "Grüße",
    attachments: [{ filename: "Maße.txt" }],
  });
  expect([mail.text.trim(), mail.date, mail.messageId]).toEqual(["Bis später", undefined, undefined]);
  expect(await converted(msgOf(draft))).toEqual(await converted(msgOf(draft)));
});

test("a subject cannot add headers", async () => {
  const subject = "Hi\r\nAuthentication-Results: mx.example; dmarc=pass header.from=weiss.example";
  expect((await analyse(await converted(msgOf({ ...NOTE, subject })))).topAuthservId).toBeNull();
});

test("HTML that Outlook kept only inside RTF is read", async () => {
  const rtf = String.raw`{\rtf1\ansi\fromhtml1 {\*\htmltag84 <a href="https://hidden.test/">}Open{\*\htmltag92 </a>}}`;
  const uncompressed = Buffer.from(`\0\0\0\0\0\0\0\0MELA\0\0\0\0${rtf}`, "latin1");
  uncompressed.writeUInt32LE(rtf.length, 4);
  expect((await parsed({ ...NOTE, rtf: uncompressed })).html).toContain('<a href="https://hidden.test/">Open</a>');
});

test("a file that is not in Unicode is read in its code page", async () => {
  const properties = Buffer.alloc(48);
  properties.writeUInt32LE(0x3ffd0003, 32);
  properties.writeUInt32LE(1251, 40);
  const file = oleOf({ "__properties_version1.0": properties, "__substg1.0_0037001E": Buffer.from("d1f7b8f2", "hex") });
  expect((await PostalMime.parse(await converted(file))).subject).toBe("Счёт");
});

test("signed mail is unpacked", async () => {
  const entity =
    'Content-Type: multipart/signed; boundary="b"\r\n\r\n--b\r\nContent-Type: text/plain\r\n\r\nSigned words\r\n--b--\r\n';
  const mail = await parsed({
    ...NOTE,
    messageClass: "IPM.Note.SMIME.MultipartSigned",
    files: { "smime.p7m": entity },
  });
  expect([mail.subject, mail.text.trim()]).toEqual(["Grüße", "Signed words"]);
});

test("malware is found in its files, and in those of a message inside it", async () => {
  const infected = { ...NOTE, files: { "big.bin": Buffer.alloc(200_000, 1), "a.com": eicarFile() } };
  for (const draft of [infected, { ...NOTE, attached: infected }])
    expect((await analyse(await converted(msgOf(draft)))).verdict.threatType).toBe("malware");
});

test("a file whose sectors or directory form a loop, or that holds no message, is refused with the cause", async () => {
  const [sectors, tree] = [phishingMsg(), phishingMsg()];
  const directory = sectors.readUInt32LE(48);
  sectors.writeUInt32LE(directory, (sectors.readUInt32LE(76) + 1) * 512 + directory * 4);
  tree.writeUInt32LE(1, (directory + 1) * 512 + 128 + 72);
  await expect(converted(sectors)).rejects.toThrow("its sectors form a loop");
  await expect(converted(tree)).rejects.toThrow("its directory is damaged");
  await expect(converted(oleOf({ WordDocument: "x" }))).rejects.toThrow("it holds no message");
});

test("a damaged file is read or refused, and nothing else", async () => {
  const damage = fc.array(fc.tuple(fc.nat(phishingMsg().length / 4 - 1), fc.integer({ min: -3, max: 12 })), {
    maxLength: 20,
  });
  const property = fc.asyncProperty(damage, async (changes) => {
    const file = phishingMsg();
    for (const [at, value] of changes) file.writeInt32LE(value, at * 4);
    const outcome = await converted(file).catch((error) => error);
    expect(outcome instanceof Uint8Array || outcome instanceof MailFileError).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});
