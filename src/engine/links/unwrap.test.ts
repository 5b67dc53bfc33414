import { expect, test } from "bun:test";
import { deflateSync } from "node:zlib";
import { composeMessage } from "../../adapters/sample/compose-message";
import { analyse } from "../analyse";
import { parseDomain } from "../domains/site";
import { hashLink } from "../link-hash";
import { readLinks } from "./links";
import { unwrapLink } from "./unwrap";

const TARGET = "https://a.test/x?y=1";
const encoded = encodeURIComponent(TARGET);

test.each([
  [`https://nam02.safelinks.protection.outlook.com/?url=${encoded}&data=1`, TARGET],
  ["https://urldefense.proofpoint.com/v2/url?u=https-3A__a.test_x-3Fy-3D1&d=1", TARGET],
  ["https://urldefense.com/v3/__https://a.test/x*2Fy*z__;JSM!!abc$", "https://a.test/x%2Fy#z"],
  [`https://linkprotect.cudasvc.com/url?a=${encoded}`, TARGET],
  [`https://www.google.co.uk/url?q=${encodeURIComponent(`https://linkprotect.cudasvc.com/url?a=${encoded}`)}`, TARGET],
  [`https://urldefense.proofpoint.com/v1/url?u=${encoded}&k=1`, TARGET],
  ["https://urldefense.us/v3/__https:/a.test/x__;!!abc$", "https://a.test/x"],
  [`https://eu-west-1.protection.sophos.com?d=b.test&u=${btoa(TARGET)}&i=1`, TARGET],
  [`https://secure-web.cisco.com/1aB_c-D/${encoded}`, TARGET],
  [`https://ddec1-0-en-ctp.trendmicro.com:443/wis/clicktime/v1/query?url=${encoded}&umid=1`, TARGET],
  [`https://protect.checkpoint.com/v2/r01/___${TARGET}___.YzJ1`, TARGET],
  ["https://protect.checkpoint.com/v2/___https%3A//a.test/x___.YzJ1", "https://a.test/x"],
  ["https://url.avanan.click/v2/___a.test/x___.YzJ1", "https://a.test/x"],
  [
    `https://links.uk.defend.egress.com/Warning?Domain=b.test&Base64Url=${deflateSync(TARGET).toString("base64url")}`,
    TARGET,
  ],
  [`https://atpscan.global.hornetsecurity.com/?d=1&f=2&u=${encoded}`, TARGET],
  [`https://clicktime.symantec.com/38YrYP?u=${encoded}`, TARGET],
  [`https://linklock.titanhq.com/analyse?url=${encoded}&data=1`, TARGET],
  [`https://gw1.fortimailcloud.com/fmlurlsvc/?fewReq=:B:JV&url=${encoded}`, TARGET],
  [`https://protect2.fireeye.com/v1/url?k=1&u=${encoded}`, TARGET],
  [`https://scanmail.trustwave.com/?c=1&d=2&u=${encoded}`, TARGET],
  [`https://urlsand.esvalabs.com/?u=${encoded}&e=1`, TARGET],
  [`https://link.edgepilot.com/s/1a/2b?u=${TARGET}`, TARGET],
  [`https://m365.eu.vadesecure.com/safeproxy/v4?f=1&u=${encoded}`, TARGET],
  ["https://www.google.com/amp/s/a.test/x", "https://a.test/x"],
  ["https://a-test.cdn.ampproject.org/c/s/a.test/x", "https://a.test/x"],
  [`https://ab.r.eu-west-1.awstrack.me/L0/${encoded}/1/2`, TARGET],
])("%s is unwrapped", (wrapped, target) => {
  expect(unwrapLink(new URL(wrapped)).url.href).toBe(target);
});

test.each([
  `https://safelinks.protection.outlook.com.b.test/?url=${encoded}`,
  `https://www.trendmicro.com/search?url=${encoded}`,
  "https://www.mimecast.com/products?domain=a.test",
  "https://www.google.com/url?q=javascript:alert(1)",
])("%s is left as it is", (link) => {
  expect(unwrapLink(new URL(link)).url.href).toBe(link);
});

const mimecast = (url) => `https://url.uk.m.mimecastprotect.com/s/Qk3TCx?domain=${new URL(url).host}`;
const WRAPPERS = [
  ["Sophos", (url) => `https://eu-west-1.protection.sophos.com?d=${new URL(url).host}&amp;u=${btoa(url)}`],
  ["Mimecast", mimecast],
  ["Inky", (url) => `https://shared.outlook.inky.com/link?domain=${new URL(url).host}&amp;t=h.eJx1`],
  [
    "a damaged Egress",
    (url) => `https://links.uk.defend.egress.com/Warning?Base64Url=eN&amp;@OriginalLink=${new URL(url).host}`,
  ],
  ["Cisco", (url) => `https://secure-web.cisco.com/1aB/${encodeURIComponent(url)}`],
];
const analysed = (from, html) =>
  analyse(composeMessage({ from, subject: "Your statement", authentication: "pass", html }));
const notice = (wrap) =>
  analysed(
    "Netflix <info@account.netflix.com>",
    `<p>We could not process your last payment. Please update your payment details to keep watching.</p><a href="${wrap("https://www.netflix.com/account")}">Update payment</a> <a href="${wrap("https://help.netflix.com/")}">help.netflix.com</a>`,
  );
const lure = (wrap) =>
  analysed(
    "Martin Oakes <martin@oakesfreight.com>",
    `<p>The statement is ready for your review.</p><a href="${wrap("https://login.micros0ft-online.com/")}">https://login.microsoftonline.com</a>`,
  );

test.each(WRAPPERS)("behind %s wrapper, honest mail and phishing are judged as with bare links", async (_, wrap) => {
  const [honest, attack] = [await notice(wrap), await lure(wrap)];
  expect([honest.verdict.threatLevel, honest.linkHosts]).toEqual([null, ["www.netflix.com", "help.netflix.com"]]);
  expect([attack.verdict.threatType, attack.verdict]).toEqual(["phishing", (await lure((url) => url)).verdict]);
});

test.each([
  "https://url.uk.m.mimecastprotect.com/s/Qk3TCx",
  "https://url.emailprotection.link/?b3Zx",
  "https://atpscan.global.hornetsecurity.com/index.php?atp_str=6ii",
  "https://eur01.safelinks.protection.outlook.com/?data=1",
])("the target of %s is unknown, and not the gateway's site", async (wrapper) => {
  const { verdict, linkHosts } = await notice(() => wrapper);
  expect([verdict.threatLevel, linkHosts]).toEqual([null, []]);
  expect(linksOf(wrapper)).toMatchObject([{ isOpaque: true, place: "tracker" }]);
});

function linksOf(href, text = "", ownAddresses = []) {
  const sender = { domain: parseDomain("sender.test"), plainName: "", localPart: "a" };
  return readLinks([{ href, text, hasImage: false }], sender, ownAddresses);
}

test("a hint, which anyone can edit, does not make a link well known", () => {
  expect(linksOf("https://github.com/")[0].place).toBe("popular");
  expect(linksOf(mimecast("https://github.com/"))[0].place).toBe("tracker");
});

test("a wrapper that stands as its own text shows its target", () => {
  const wrapper = `https://clicktime.symantec.com/38YrYP?u=${encoded}`;
  expect(linksOf(wrapper, wrapper)[0].text).toBe(TARGET);
});

test("only the recipient's own FortiMail is taken at its word", () => {
  const wrapper = `https://gate.harbor.org/fmlurlsvc/?fewReq=:B:JV&url=${encoded}`;
  const hostsFor = (address) => linksOf(wrapper, "", [address]).map(({ url }) => url.host);
  expect([hostsFor("dana@harbor.org"), hostsFor("dana@home.org")]).toEqual([["a.test"], ["gate.harbor.org", "a.test"]]);
});

test("spellings of one address share a hash, and other pages of its host do not", () => {
  expect(hashLink("HTTP://user@A.test:80/x/#top")).toBe(hashLink("https://a.test/x"));
  expect(hashLink("https://a.test/y")).not.toBe(hashLink("https://a.test/x"));
  expect(hashLink("mailto:a@a.test")).toBeNull();
});
