import { afterAll, expect, test } from "bun:test";
import { honestMail, phishingMail } from "../../testing/mail";
import { msgOf, phishingMsg } from "../../testing/outlook-msg";
import { PASTED_HONEST, PASTED_SCAMS } from "../../testing/pasted-texts";
import { startServer } from "../../testing/server";

const server = await startServer({ "scan.watch": false });
afterAll(() => server.stop());
const client = await server.user();

const checkText = async (text) => (await client.post("/api/check", { text }))[0];
const checkRaw = (bytes) =>
  client.request("POST", "/api/check", bytes, { "content-type": "message/rfc822", origin: server.url });
function checkFile(content, name) {
  const form = new FormData();
  form.set("file", new File([content], name));
  return client.request("POST", "/api/check", form, { origin: server.url });
}

test("pasted scams and bad links are threats, honest texts are not, and each answer says what it could not know", async () => {
  for (const text of [...PASTED_SCAMS, ...PASTED_HONEST]) {
    const { threatLevel, unknowns, signals } = await checkText(text);
    expect([text, threatLevel !== null]).toEqual([text, PASTED_SCAMS.includes(text)]);
    expect(unknowns[0]).toMatch(/^Who sent it|^Whether it really came from/);
    expect(signals.filter(({ id }) => id.startsWith("trust."))).toEqual([]);
  }
  expect(await client.get("/api/learning")).toEqual({ contactCount: 0, regularCount: 0, lessonCount: 0 });
});

test.each([
  ["Track it:parcel-fee.top/a, or (shop.co.uk).", ["parcel-fee.top", "shop.co.uk"]],
  ["hxxps://bad[.]ru/login", ["bad.ru"]],
  ["kellerbau.de", ["kellerbau.de"]],
  ["www.example.org and https://a.example.net/?next=b.com/x", ["www.example.org", "a.example.net"]],
  ["See photos.zip.So tired. Write to sam.top@okafor.com or first.info.desk@okafor.com, 3.50/kg", []],
])("the links in %p are those that a phone would open", async (text, hosts) => {
  expect((await checkText(text)).linkHosts).toEqual(hosts);
});

test("the lines above a copied email name its sender, and a text that only looks like headers stays text", async () => {
  const copied =
    "----- Original Message -----\r\nFrom: Jörg [mailto:joerg@weiss.example]\r\nSent: Monday\r\nSubject: Grüße\r\nSee a.example.org";
  expect(await checkText(copied)).toMatchObject({
    senderEmail: "joerg@weiss.example",
    emailSubject: "Grüße",
    linkHosts: ["a.example.org"],
  });
  for (const lead of [
    "USPS:",
    "Date: today, pay at",
    "To: you. Pay at",
    "Subject: pay at",
    "Received: your parcel. Pay at",
  ])
    expect((await checkText(`${lead} https://paypa1.com/\n\nThanks`)).linkHosts).toEqual(["paypa1.com"]);
});

test("a pasted source is read whole, but its claim to be authenticated proves nothing", async () => {
  expect(await checkText(Buffer.from(phishingMail(1)).toString())).toMatchObject({
    threatLevel: "critical",
    linkHosts: ["login.paypa1-secure.test"],
  });
  const rule = await client.post("/api/rules", { action: "allow", field: "domain", value: "paypa1-secure.test" });
  const claiming = phishingMail(1, { authentication: "pass" });
  expect((await checkRaw(claiming)).body[0].threatLevel).toBeNull();
  expect((await checkText(Buffer.from(claiming).toString())).threatLevel).not.toBeNull();
  await client.call("DELETE", `/api/rules/${rule.id}`);
});

test("a message/rfc822 body and a .msg are checked, and only mail without a server's results has unknowns", async () => {
  expect((await checkRaw(honestMail(1))).body).toMatchObject([{ threatLevel: null, unknowns: [] }]);
  expect((await checkFile(phishingMsg(), "a.msg")).body).toMatchObject([{ threatType: "phishing", unknowns: [] }]);
  const internal = msgOf({ subject: "Lunch", senderEmail: "sam@okafor.example", text: "Noon suits me. Sam" });
  expect((await checkFile(internal, "b.msg")).body).toMatchObject([
    { threatLevel: null, unknowns: [expect.stringContaining("sam@okafor.example")] },
  ]);
});

test("a request with nothing to check, or too much, is told why", async () => {
  for (const [body, status, cause] of [
    [{ text: " \n" }, 400, "is empty"],
    [{}, 400, "either a file or a text"],
    [{ text: "a".repeat(2_000_000) }, 413, "1 MB"],
  ])
    expect(await client.request("POST", "/api/check", body)).toMatchObject({
      status,
      body: { message: expect.stringContaining(cause) },
    });
  expect((await checkRaw(Buffer.from("%PDF-1.7"))).body.message).toContain("is not mail");
});
