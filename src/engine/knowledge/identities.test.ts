import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { composeMessage } from "../../adapters/sample/compose-message";
import { adjustVerdict } from "../adjust";
import { analyse } from "../analyse";
import { adviseFromImpersonations, impersonationsIn, indexIdentities, mailAffectedBy } from "./identities";
import { readEntry } from "./identity-entry";
import { ProtectedNames } from "./protected-names";

const person = (name, ...addresses) => ({ name, addresses, domains: [] });
const ENTRIES = [
  person("Jane Doe", "jane@kellerbau.de", "janedoe77@gmail.com"),
  person("Dr. Jörg Müller (CFO)", "jm@kellerbau.de"),
  person("Maria de Souza", "maria@souza.pt"),
  person("山田 太郎", "yamada@kellerbau.de"),
  person("Mum", "helen@web.de"),
  { name: "Office", addresses: [], domains: ["kellerbau.de", "kellerbau.at", "holz.com", "nord-stahl.com"] },
];
const INDEX = indexIdentities(ENTRIES);
const LIST = "club@lists.rowing.org";
const known = { of: (identity) => (identity === LIST ? { sent: 2, authenticated: 9, flagged: 0 } : undefined) };

/** Takes a harmless message through the real engine. */
async function judged(from, changes = {}) {
  const draft = { from, subject: "Thursday", text: "Hello Alex, does Thursday suit you?", authentication: "pass" };
  const { envelope, verdict, ...rest } = await analyse(composeMessage({ ...draft, ...changes }));
  const mail = { ...envelope, ...rest, engineVerdict: verdict };
  const advice = adviseFromImpersonations(impersonationsIn(mail, INDEX, known));
  // Otherwise a new entry would leave this message as it was judged before.
  if (advice.length > 0) expect(mailAffectedBy(ENTRIES)(mail)).toBe(true);
  return {
    ids: advice.map(({ id }) => id.replace("identity.", "")),
    before: verdict,
    after: adjustVerdict(verdict, advice),
  };
}
const found = async (from, changes) => (await judged(from, changes)).ids;

test("a protected name from another address is a medium threat, with no second ground", async () => {
  const { before, after } = await judged("Jane Doe <jane.doe@gmail.com>");
  expect(before.threatLevel).toBeNull();
  expect(after).toMatchObject({ threatLevel: "medium", threatType: "phishing" });
  expect(after.signals[0].evidence).toMatch(/Jane Doe.*jane\.doe@gmail\.com/);
  expect(JSON.stringify(after)).not.toContain("janedoe77");
});

describe("a name", () => {
  test.each([
    ...["JANE DOE", "Doe, Jane", "Jane Doe (CEO)", "CEO (Jane Doe)", "Mrs. Jane M. Doe", "Jane Doe | Kellerbau"],
    ...["Jаne Dое", "Jané Doë", "Jane D0e", "JaneDoe", "jane.doe", "J a n e  D o e", "Ja\u200bne Doe", "𝐉𝐚𝐧𝐞 𝐃𝐨𝐞"],
    ...["Jane Doe via Google Docs", `${" ".repeat(300)}Jane Doe`, "jane@kellerbau.de"],
    ...[
      "Jorg Muller",
      "Joerg Mueller",
      "Prof. Müller, Jörg",
      "Maria Souza",
      "de Souza, Maria",
      "山田太郎",
      "Mum (new)",
    ],
  ])("%s is borrowed", async (name) => {
    expect(await found(`"${name}" <someone@gmail.com>`)).toEqual(["borrowed_name"]);
  });

  test.each(["Jane", "Jane Doering", "John Doe", "Jane Smith", "Mum and Baby Shop", "Office", "山田 花子", ""])(
    "%s is someone else's",
    async (name) => expect(await found(`"${name}" <someone@gmail.com>`)).toEqual([]),
  );

  test.each([
    ...["jane@kellerbau.de", "Jane@Kellerbau.DE", "jane+travel@kellerbau.de", "jane@mail.kellerbau.de"],
    "jane.doe77@googlemail.com",
  ])("is its own at %s", async (address) => expect(await found(`Jane Doe <${address}>`)).toEqual([]));

  test.each(["jm@kellerbau.de", "support@anyone.zendesk.com", "jane@anyone.onmicrosoft.com"])(
    "is borrowed at %s too",
    async (address) => {
      expect(await found(`Jane Doe <${address}>`)).toEqual(["borrowed_name"]);
    },
  );

  test("is found whatever stands around it", () => {
    const names = new ProtectedNames();
    names.addName("Jane Doe", "jane");
    const around = fc.string({ unit: "grapheme", maxLength: 15 });
    const holds = (before, after) => names.in(`${before} Jane Doe ${after}`).includes("jane");
    fc.assert(fc.property(around, around, holds), { seed: 1 });
  });
});

describe("a domain", () => {
  test.each([
    ...["kelerbau.de", "ke11erbau.de", "kellerbau.com", "keller-bau.de", "kеllerbau.de", "kellerbau-billing.com"],
    ...["kellerbau.de.invoices.net", "mail.kellerbua.de", "h0lz.com", "hollz.com", "holz.co", "nordstahl.com"],
  ])("%s is a near-copy", async (host) => expect(await found(`<post@${host}>`)).toEqual(["lookalike_domain"]));

  test.each([
    ...["kellerbau.de", "kellerbau.at", "shop.kellerbau.de", "kellerbau.zendesk.com", "kellerbau.onmicrosoft.com"],
    ...["keller.de", "bolz.com", "holzmann.com", "holz-huber.com", "gmail.com"],
  ])("%s is not", async (host) => expect(await found(`<post@${host}>`)).toEqual([]));

  test("counts as the address for replies too", async () => {
    const headers = { "Reply-To": "jane@kelerbau.de" };
    expect(await found("Jane Doe <jane@kellerbau.de>", { headers })).toEqual(["lookalike_domain"]);
  });
});

test("a real address or domain that fails authentication is forged, and one that nobody checked is not", async () => {
  expect(await found("<jane@kellerbau.de>", { authentication: "fail" })).toEqual(["forged_address"]);
  expect(await found("<sales@holz.com>", { authentication: "fail" })).toEqual(["forged_domain"]);
  expect(await found("Jane Doe <jane@kellerbau.de>", { authentication: undefined })).toEqual([]);
});

describe("through someone else's address", () => {
  const post = (list, poster, more) =>
    found(`"'Jane Doe' via Club" <${list}>`, {
      headers: { "List-Id": "<club>", "List-Post": `<mailto:${list}>`, "X-Original-From": poster, ...more },
    });

  test.each(["club@googlegroups.com", LIST])("the list %s is believed on who posted", async (list) => {
    expect(await post(list, "janedoe77@gmail.com")).toEqual([]);
    expect(await post(list, "someone@gmail.com")).toEqual(["borrowed_name"]);
  });

  test("a stranger's list is not", async () => {
    expect(await post("club@lists.stranger.org", "janedoe77@gmail.com")).toEqual(["borrowed_name"]);
  });

  test("a group that saw the real address fail passes on a forgery", async () => {
    const results = { "X-Original-Authentication-Results": "mx.google.com; dmarc=fail header.from=kellerbau.de" };
    expect(await post("club@googlegroups.com", "jane@kellerbau.de", results)).toEqual(["forged_address"]);
  });

  test("a list that keeps From and breaks its signature forges nothing", async () => {
    const results = "mx.mailhost.example; spf=pass smtp.mailfrom=rowing.org; dmarc=fail header.from=kellerbau.de";
    const headers = { "List-Id": "<club>", "List-Post": `<mailto:${LIST}>`, "Authentication-Results": results };
    expect(await found("Jane Doe <jane@kellerbau.de>", { headers })).toEqual([]);
  });

  test("an alias service is believed on who wrote", async () => {
    const through = (writer) =>
      found(`"Jane Doe - jane at kellerbau.de" <reply_x1@simplelogin.co>`, {
        headers: { "X-SimpleLogin-Original-From": `Jane Doe <${writer}>` },
      });
    expect(await through("jane@kellerbau.de")).toEqual([]);
    expect(await through("jane@kelerbau.de")).toEqual(["borrowed_name", "lookalike_domain"]);
  });

  test("a platform's notice is honest unless replies go to a stranger, or it is forged", async () => {
    const from = '"Jane Doe (via Google Docs)" <drive-shares-dm-noreply@google.com>';
    expect(await found(from)).toEqual([]);
    expect(await found(from, { headers: { "Reply-To": "jane@kellerbau.de" } })).toEqual([]);
    expect(
      await found("Jane Doe <notifications@github.com>", { headers: { "Reply-To": "a@reply.github.com" } }),
    ).toEqual([]);
    expect(await found(from, { headers: { "Reply-To": "someone@gmail.com" } })).toEqual(["borrowed_name"]);
    expect(await found(from, { authentication: "fail" })).toEqual(["borrowed_name"]);
  });
});

describe("an entry", () => {
  const read = (draft) => readEntry({ name: "", addresses: [], domains: [], ...draft });

  test("is understood as people type it", () => {
    const typed = {
      addresses: [" Jane <Jane@Firm.example> ", "", "jane@firm.example"],
      domains: ["https://www.Bücher.example/"],
    };
    expect(read({ name: "Jane   Doe", ...typed })).toEqual({
      entry: { name: "Jane Doe", addresses: ["jane@firm.example"], domains: ["xn--bcher-kva.example"] },
    });
    expect(read({ domains: ["@Firm.example"] }).entry.name).toBe("firm.example");
  });

  test.each([
    [{ name: "Jane Doe" }, "addresses", "Give the addresses"],
    [{ name: "Jane Doe", addresses: ["jane"] }, "addresses", '"jane" is not one email address'],
    [{ addresses: ["jane@firm.example"] }, "name", "Give the name"],
    [{ domains: ["gmail.com"] }, "domains", "Anyone can have an address"],
    [{ domains: ["co.uk"] }, "domains", "not one domain"],
    [{ domains: ["jane@firm.example"] }, "domains", "not one domain"],
  ])("%j is refused at its field", (draft, field, cause) => {
    expect(read(draft)).toEqual({ field, fault: expect.stringContaining(cause) });
  });
});
