import { afterAll, beforeAll, beforeEach, expect, test } from "bun:test";
import * as fc from "fast-check";
import { readAutoconfig } from "../../adapters/autoconfig/document";
import {
  type AutoconfigSite,
  autoconfigFile,
  incomingServer,
  startAutoconfigSite,
} from "../../testing/autoconfig-site";
import type { Client } from "../../testing/client";
import { startServer, type TestServer } from "../../testing/server";
import { faultReply, SERVICE_FAULTS } from "../../testing/service-faults";

let site: AutoconfigSite;
let server: TestServer;
let admin: Client;
beforeAll(async () => {
  site = await startAutoconfigSite();
  server = await startServer(site.settings);
  admin = await server.user();
});
beforeEach(() => {
  Object.assign(site, { pages: {}, requests: [] });
  Object.assign(site.dns, { records: {}, fault: null });
});
afterAll(() => Promise.all([server.stop(), site.stop()]));

const detect = async (email, user = admin) => (await user.request("POST", "/api/mail-settings/detect", { email })).body;
const page =
  (...servers) =>
  () =>
    new Response(autoconfigFile(...servers));

test("the domain's own file comes first, TLS is preferred, and only the domain is sent", async () => {
  site.pages["/own/firm.example"] = () => Response.redirect("/moved");
  site.pages["/moved"] = page(
    incomingServer("pop.firm.example").replace('"imap"', '"pop3"'),
    incomingServer("old.firm.example", "STARTTLS", 143),
    incomingServer("imap.%EMAILDOMAIN%", "SSL", 9993, "%EMAILLOCALPART%"),
  );
  site.pages["/list/firm.example"] = page(incomingServer("listed.firm.example"));
  expect(await detect(" Alex@Firm.example ")).toEqual({
    imapServer: "imap.firm.example",
    imapPort: 9993,
    security: "ssl",
    username: "alex",
    source: "autoconfig",
  });
  expect(site.requests.join()).not.toContain("alex");
});

test("SRV records are read by priority, and a dot means none", async () => {
  site.dns.records["_imaps._tcp.xn--bcher-kva.example"] = [[0, 0, 0, "."]];
  site.dns.records["_imap._tcp.xn--bcher-kva.example"] = [
    [20, 0, 143, "spare.host.example"],
    [10, 0, 1143, "main.host.example"],
  ];
  const expected = { imapServer: "main.host.example", imapPort: 1143, security: "starttls", source: "srv" };
  expect(await detect("alex@bücher.example")).toMatchObject(expected);
});

test("a domain that says nothing gets the settings of its mail host", async () => {
  site.dns.records["firm.example"] = [[10, "mx1.hoster.example"]];
  site.pages["/list/hoster.example"] = page(incomingServer("imap.hoster.example"));
  expect(await detect("alex@firm.example")).toMatchObject({ imapServer: "imap.hoster.example", username: null });
});

test("a known provider, or something that is no domain, is looked up nowhere", async () => {
  expect(await detect("alex@icloud.com")).toMatchObject({ imapServer: "imap.mail.me.com", source: "known" });
  for (const domain of ["nas", "firm.example/path", "firm.example:81", "127.0.0.1", "firm..example"]) {
    expect((await detect(`alex@${domain}`)).message).toContain("such as example.com");
  }
  expect(site.requests).toEqual([]);
});

test("a member's look-up reaches no private address", async () => {
  site.pages["/own/firm.example"] = page(incomingServer("imap.firm.example"));
  const member = await server.user("kim@home.example", "member");
  expect((await detect("kim@firm.example", member)).message).toContain("No settings were found");
  expect(site.requests).toEqual([]);
});

test.each(SERVICE_FAULTS)("a place that answers with %s is passed over", async (fault) => {
  site.pages["/own/firm.example"] = () => faultReply(fault, autoconfigFile(incomingServer("x")).slice(0, 120));
  site.pages["/list/firm.example"] = page(incomingServer("listed.firm.example"));
  expect((await detect("alex@firm.example")).imapServer).toBe("listed.firm.example");
});

test("an oversized file, a server without encryption and a silent name server find nothing", async () => {
  site.pages["/own/firm.example"] = page(incomingServer("imap.firm.example"), " ".repeat(100_000));
  site.pages["/list/firm.example"] = page(incomingServer("imap.firm.example", "plain", 143));
  site.dns.fault = "hang";
  expect((await detect("alex@firm.example")).message).toContain("No settings were found for firm.example");
});

test("a file cut off anywhere gives the right server or none", () => {
  const whole = autoconfigFile(incomingServer("imap.firm.example", "SSL", 993, "%EMAILLOCALPART%"));
  const right = readAutoconfig(whole, "alex@firm.example");
  fc.assert(
    fc.property(fc.nat(whole.length), (length) => {
      expect([right, undefined]).toContainEqual(readAutoconfig(whole.slice(0, length), "alex@firm.example"));
    }),
    { seed: 1 },
  );
});
