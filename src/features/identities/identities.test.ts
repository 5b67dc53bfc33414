import { expect, test } from "bun:test";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { DRAFT_AUTHSERV_ID } from "../../adapters/sample/compose-message";
import { eventually } from "../../testing/eventually";
import { honestMail, phishingMail } from "../../testing/mail";
import { useMailWorld } from "../../testing/mail-world";
import { startServer } from "../../testing/server";

const world = useMailWorld();
const IDENTITIES = "/api/admin/identities";
const JANE = { name: "Jane Doe", addresses: ["jane@kellerbau.example"], domains: ["kellerbau.example"] };
const real = (number) => honestMail(number, { from: "Jane Doe <jane@kellerbau.example>" });
const namesake = (number) => honestMail(number, { from: "Jane Doe <jane.doe@gmail.com>" });
const nearCopy = (number) => honestMail(number, { from: "Sam Ray <sam@kelerbau.example>" });

async function userOf(server, email, ...mail) {
  const client = await server.user(email);
  const { account, proxy } = await world.connectByProxy(client, world.newAddress());
  server.app.core.accounts.update(account.id, { authservIds: [DRAFT_AUTHSERV_ID] });
  const receive = (...more) => world.dovecot.deliver(account.email, more) && client.scan(account);
  await receive(...mail);
  const flagged = async () => {
    await server.app.core.reviews.finished();
    return (await client.threats()).map(({ emailSubject }) => Number(emailSubject.match(/\d+/))).sort();
  };
  const threat = async (number) => (await client.threats()).find(({ emailSubject }) => emailSubject.includes(number));
  return { client, account, proxy, receive, flagged, threat };
}

const serve = () => world.track(startServer({ "scan.watch": false }));

test("adding, changing and deleting an entry judges every user's stored mail again, with no mail server", async () => {
  const server = await serve();
  const admin = await userOf(server, "admin@home.example", real(1), namesake(2), nearCopy(3));
  const other = await userOf(server, "other@home.example", namesake(4));
  for (const { proxy } of [admin, other]) await proxy.stop();
  const flagged = async () => [await admin.flagged(), await other.flagged()];
  expect(await flagged()).toEqual([[], []]);

  const { id } = await admin.client.post(IDENTITIES, JANE);
  expect(await flagged()).toEqual([[2, 3], [4]]);
  expect(await admin.threat(2)).toMatchObject({ threatLevel: "medium", threatType: "phishing" });
  const insights = await admin.client.get("/api/dashboard/insights");
  expect(insights.map(({ title }) => title)).toContain("Someone is posing as Jane Doe");
  const twice = await admin.client.request("POST", IDENTITIES, { ...JANE, name: "JANE  DOE" });
  expect([twice.status, twice.body.field]).toEqual([409, "name"]);

  await admin.client.call("PUT", `${IDENTITIES}/${id}`, { name: "Jane Doe", addresses: ["jane.doe@gmail.com"] });
  expect(await flagged()).toEqual([[1], []]);
  await admin.client.call("DELETE", `${IDENTITIES}/${id}`);
  expect(await flagged()).toEqual([[], []]);
});

test("an impostor's new mail is the policy's to quarantine", async () => {
  const { client, account, receive } = await userOf(await serve(), "admin@home.example", real(1));
  await client.post(IDENTITIES, JANE);
  await client.call("PUT", `/api/email-accounts/${account.id}/policy`, { quarantineLevel: "medium" });
  await receive(namesake(2), real(3));
  const [held] = await eventually(async () => {
    const threats = await client.threats("status=quarantined");
    return threats.length > 0 && threats;
  });
  expect((await client.post(`/api/threats/${held.id}/excuse`)).message).toContain("Restore takes it out");
});

test("an excuse lifts that one ground, for that sender and that user, until it is taken back", async () => {
  const server = await serve();
  const phish = phishingMail(4, { from: "Jane Doe <jane.doe@gmail.com>", authentication: "pass" });
  const stranger = honestMail(5, { from: "Jane Doe <jd@outlook.com>" });
  const forged = honestMail(6, { from: "Jane Doe <jane@kellerbau.example>", authentication: "fail" });
  const admin = await userOf(
    server,
    "admin@home.example",
    namesake(1),
    namesake(2),
    nearCopy(3),
    phish,
    stranger,
    forged,
  );
  const other = await userOf(server, "other@home.example", namesake(7));
  const { client, flagged, receive } = admin;
  await client.post(IDENTITIES, JANE);
  expect(await flagged()).toEqual([1, 2, 3, 4, 5, 6]);
  const excuse = async (number, by = client) =>
    by.request("POST", `/api/threats/${(await admin.threat(number)).id}/excuse`);

  expect((await excuse(1, other.client)).status).toBe(404);
  expect((await excuse(6)).status).toBe(409);
  const { excuseIds, message } = (await excuse(1)).body;
  expect(message).toBe("You excused jane.doe@gmail.com. This message is no threat any more.");
  await excuse(3);
  await receive(namesake(8), honestMail(9, { from: "ann@kelerbau.example" }));
  expect([await flagged(), await other.flagged()]).toEqual([[4, 5, 6], [7]]);
  expect(await client.get("/api/excuses")).toMatchObject([
    { sender: "kelerbau.example", signal: "identity.lookalike_domain" },
    { sender: "jane.doe@gmail.com", identityName: "Jane Doe" },
  ]);

  expect(await other.client.get("/api/excuses")).toEqual([]);
  expect((await other.client.request("DELETE", `/api/excuses/${excuseIds[0]}`)).status).toBe(404);
  await client.call("DELETE", `/api/excuses/${excuseIds[0]}`);
  expect(await flagged()).toEqual([1, 2, 4, 5, 6, 8]);
});

test("suggestions come from the mailboxes and the admin's own mail, never from another user's", async () => {
  const server = await serve();
  const exchange = (contact) => [
    honestMail(1, { from: contact }),
    { folder: "Sent", bytes: honestMail(2, { from: "me@home.example", to: contact }) },
  ];
  const { client } = await userOf(
    server,
    "admin@home.example",
    ...exchange("Maria Keller <maria@kellerbau.example>"),
    namesake(3),
  );
  const other = await userOf(server, "other@home.example", ...exchange("Eva Lind <eva@clinic.example>"));
  await other.client.call("PATCH", `/api/email-accounts/${other.account.id}`, { ownerName: "Tom Berg" });
  const suggested = () => client.get(`${IDENTITIES}/suggestions`);
  const all = await suggested();
  expect(all).toMatchObject([
    { domains: ["home.example"] },
    { name: "Tom Berg", addresses: [other.account.email] },
    { domains: ["kellerbau.example"], reason: "Written to 1 time from your mailboxes" },
    { name: "Maria Keller", addresses: ["maria@kellerbau.example"] },
  ]);
  expect(JSON.stringify(await other.client.get(`${IDENTITIES}/suggestions`))).toContain("Eva Lind");
  for (const suggestion of all) await client.post(IDENTITIES, suggestion);
  expect(await suggested()).toEqual([]);
});

test("the config file's entries are applied at each start, named by line when wrong, and paused when taken out", async () => {
  const server = await serve();
  const { client, flagged } = await userOf(server, "admin@home.example", real(1), namesake(2), nearCopy(3));
  const restartWith = async (...lines) => {
    await server.halt();
    writeFileSync(join(server.dataDir, "inboxmoat.toml"), lines.join("\r\n"));
    await server.start();
    return client.get(IDENTITIES);
  };
  const jane = ["[[identities]]", 'name = "Jane Doe"', 'addresses = [" Jane@Kellerbau.example"]'];
  const office = ["[[identities]]", 'domains = ["kellerbau.example"]'];
  const wrong = [
    "[[identities]]",
    'name = "Bob Ray"',
    'addresses = ["bob"]',
    "[[identities]]",
    'domains = "a.example"',
  ];
  const entries = await restartWith(...jane, ...wrong, ...office);
  expect(entries).toMatchObject([
    { name: "Jane Doe", addresses: ["jane@kellerbau.example"], declaration: "declared" },
    { domains: ["kellerbau.example"], declaration: "declared" },
  ]);
  expect(server.app.core.config.wrongEntries.map(({ message }) => message)).toEqual([
    'Line 6, in [[identities]]: addresses: "bob" is not one email address.',
    'Line 8, in [[identities]]: domains: must be a list, such as ["example.com"]',
  ]);
  expect(await flagged()).toEqual([2, 3]);
  expect((await client.request("DELETE", `${IDENTITIES}/${entries[0].id}`)).status).toBe(409);
  expect(await restartWith(...jane, ...office)).toEqual(entries);
  expect(await restartWith(...jane, 'domain = ["x.example"]', ...office, "oops = 1")).toEqual(entries);
  expect(await flagged()).toEqual([2, 3]);

  expect(await restartWith(...wrong, ...office)).toEqual([{ ...entries[0], declaration: "withdrawn" }, entries[1]]);
  expect(await flagged()).toEqual([3]);
  await restartWith(...jane, "[[identities]]", 'name = "Jane Doe"', 'addresses = ["jane.doe@gmail.com"]');
  expect(await flagged()).toEqual([]);
});
