import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { composeMessage } from "../../adapters/sample/compose-message";
import { HOUR } from "../../platform/clock";
import { phishingMail } from "../../testing/mail";
import { useMailWorld } from "../../testing/mail-world";
import { startServer } from "../../testing/server";
import { renderPreview } from "./render-preview";

const world = useMailWorld();

async function scanned(mail) {
  const address = world.newAddress();
  world.dovecot.deliver(
    address,
    mail.map((bytes, index) => ({ bytes, receivedAt: Date.now() - index * HOUR })),
  );
  const server = await world.track(startServer({ "scan.watch": false }));
  const client = await server.user();
  await client.scan(await client.connect(world.dovecot, address));
  return { server, client, address };
}

test("the list is newest first, and pages with its total in a header", async () => {
  const { client } = await scanned([1, 2, 3, 4, 5].map((number) => phishingMail(number)));
  const { body, headers } = await client.request("GET", "/api/threats?limit=2&offset=1");
  expect(body.map(({ emailSubject }) => emailSubject.match(/\d/)[0])).toEqual(["2", "3"]);
  expect(headers.get("x-total-count")).toBe("5");
  expect(await client.threats("type=malware")).toEqual([]);
  expect((await client.request("GET", "/api/threats?level=severe")).body.message).toContain("critical");
});

test("a search takes its words literally, in any order and letter case", async () => {
  const { client } = await scanned(
    ["100% off_now", "1000 offers", "Überweisung [prüfen]"].map((subject, index) => phishingMail(index, { subject })),
  );
  const found = async (q) =>
    (await client.threats(new URLSearchParams({ q }).toString())).map(({ emailSubject }) => emailSubject);
  expect(await found("OFF_ 100%")).toEqual(["100% off_now"]);
  expect(await found("[PRÜFEN] überweisung")).toEqual(["Überweisung [prüfen]"]);
  expect(await found("' or 1=1 --")).toEqual([]);
});

test("threats that share a link domain are one campaign, whoever sent them", async () => {
  const senders = ["a@one.test", "b@two.test", "c@three.test"];
  const loner = phishingMail(9, {
    from: "DHL <d@dhl-parcel.test>",
    html: '<a href="https://pay.fee.test/">https://www.dhl.com/track</a> Confirm your card details.',
  });
  const { client } = await scanned([
    ...senders.map((sender, index) => phishingMail(index, { from: `PayPal <${sender}>` })),
    loner,
  ]);
  const campaigns = await client.get("/api/campaigns");
  expect(campaigns).toMatchObject([{ kind: "link", label: "paypa1-secure.test", senderCount: 3 }]);
  expect((await client.threats(`campaign=${campaigns[0].id}`)).map(({ senderEmail }) => senderEmail)).toEqual(senders);
});

test("a shortener, a cloud host or an open service's address joins nothing, but one tenant's site does", async () => {
  const hosts = ["storage.googleapis.com", "s3.amazonaws.com", "s3.us-east-2.amazonaws.com", "bit.ly", "ipfs.io"];
  // Too short a text to be compared.
  const linking = (host, number, from = `PayPal <service@paypa1-${number}.test>`) =>
    phishingMail(number, { from, html: `<a href="https://${host}/${number}">https://www.paypal.com/signin</a>` });
  const { client } = await scanned(
    [0, 1, 2].flatMap((round) => [
      ...[...hosts, "one-tenant.web.app"].map((host, index) => linking(host, round * 10 + index)),
      linking(`site-${round}.test`, 90 + round, "PayPal <dse@docusign.net>"),
    ]),
  );
  expect(await client.threats()).toHaveLength(21);
  expect(await client.get("/api/campaigns")).toMatchObject([{ label: "one-tenant.web.app", senderCount: 3 }]);
});

test("a preview shows where each link leads, leaves the message unread, and is the owner's alone", async () => {
  const { server, client, address } = await scanned([phishingMail(1)]);
  const path = `/api/threats/${(await client.threats())[0].id}/preview`;
  expect((await client.get(path)).html).toContain(
    "<u>https://www.paypal.com/signin</u> <code>[link to https://login.paypa1-secure.test/",
  );
  expect((await world.dovecot.snapshot(address)).INBOX[0].flags).toEqual([]);
  expect((await (await server.user("other@home.example")).request("GET", path)).status).toBe(404);
});

test("no markup survives a preview that could run, load, submit or be followed", async () => {
  const pieces = fc.constantFrom(
    ...[
      '<a href="https://x.test/">',
      "<a href='\"><img src=x>'>",
      "</a>",
      '<img src="https://x.test/i" alt="<b>">',
      "<script>",
      "</script>",
    ],
    ...[
      "<style>",
      "</style>",
      '<form action="x">',
      "<iframe src=x>",
      '<p style="background:url(x)" onclick="x">',
      "<svg>",
      "<!--",
      "-->",
    ],
    ...[
      '<td background="x" colspan="2">',
      '<meta http-equiv="refresh">',
      "<base href=x>",
      "text",
      "<",
      '"',
      "&lt;a title=&quot;",
    ],
  );
  const property = fc.asyncProperty(fc.array(pieces, { maxLength: 12 }), async (parts) => {
    const { html } = await renderPreview(composeMessage({ from: "a@x.test", subject: "s", html: parts.join("") }));
    for (const tag of html?.match(/<[^>]*>/g) ?? []) expect(tag).toMatch(/^<\/?(p|u|code|small|td( colspan="2")?)>$/);
  });
  await fc.assert(property, { seed: 7, numRuns: 300 });
});
