import { expect, test } from "bun:test";
import { MINUTE } from "../platform/clock";
import { eventually } from "../testing/eventually";
import { honestMail, phishingMail } from "../testing/mail";
import { useMailWorld } from "../testing/mail-world";
import { startServer } from "../testing/server";

const world = useMailWorld();
const LOGIN = / (AUTHENTICATE|LOGIN) /;

async function scanned(settings = {}) {
  const time = { ahead: 0 };
  const address = world.newAddress();
  world.dovecot.deliver(address, [honestMail(1), phishingMail(1)]);
  const server = await world.track(startServer({ "scan.watch": false, ...settings }, () => Date.now() + time.ahead));
  const user = await server.user();
  const { account, proxy } = await world.connectByProxy(user, address);
  await user.scan(account);
  const [threat] = await user.threats();
  const preview = () => user.request("GET", `/api/threats/${threat.id}/preview`);
  return { time, address, user, account, proxy, threat, preview };
}

test("the working connection is closed when it has lain idle, and the next work opens another", async () => {
  const { proxy, preview } = await scanned({ "scan.idle_seconds": 1 });
  await eventually(() => proxy.openConnections() === 0);
  const connections = proxy.totalConnections();
  const replies = await Promise.all([preview(), preview(), preview()]);
  expect([replies.map(({ status }) => status), proxy.totalConnections()]).toEqual([[200, 200, 200], connections + 1]);
});

test.each(["dropConnections", "silenceConnections"])("one that met %s while idle is replaced unseen", async (fault) => {
  const { proxy, preview } = await scanned({ "scan.silence_seconds": 1 });
  proxy[fault]();
  expect((await preview()).status).toBe(200);
});

test("a quarantine goes between two batches of a long scan, on the same connection", async () => {
  const { address, user, account, proxy, threat } = await scanned();
  const history = Array.from({ length: 1500 }, (_, n) => ({ bytes: honestMail(10 + n), folder: "Old" }));
  world.dovecot.deliver(address, history);
  const connections = proxy.totalConnections();
  const steps = [];
  let quarantining: Promise<unknown> | undefined;
  proxy.roundTripMs = 20;
  proxy.intercept = (line) => {
    if (/UID MOVE/.test(line)) steps.push("move");
    if (!/UID FETCH \d+:\d+ .*BODY.PEEK\[\]/.test(line)) return;
    steps.push("batch");
    quarantining ??= user.post(`/api/threats/${threat.id}/quarantine`);
  };
  expect(await user.scan(account)).toMatchObject({ status: "completed", unscannedEmails: 0 });
  expect(await quarantining).toMatchObject({ status: "quarantined" });
  expect([steps.at(-1), steps.includes("move"), proxy.totalConnections()]).toEqual(["batch", true, connections]);
  expect((await user.account(account)).totalEmails).toBe(1501);
});

test("a changed server is used at once, and a removed account leaves no connection", async () => {
  const { user, account, proxy, preview } = await scanned();
  const { port: imapPort, password } = world.dovecot;
  const change = (changes) => user.call("PATCH", `/api/email-accounts/${account.id}`, { password, ...changes });
  await change({ imapPort });
  await preview();
  await eventually(() => proxy.openConnections() === 0);
  await change({ imapPort: proxy.port });
  await preview();
  await eventually(() => proxy.openConnections() === 1);
  await user.call("DELETE", `/api/email-accounts/${account.id}`);
  await eventually(() => proxy.openConnections() === 0);
});

test("after [LIMIT], nothing signs in for a quarter of an hour, not even at the user's request", async () => {
  const { time, user, account, proxy, preview } = await scanned();
  let logins = 0;
  proxy.intercept = (line) =>
    LOGIN.test(line) && ++logins === 1 ? { answer: "NO [LIMIT] LOGIN Rate limit hit." } : undefined;
  proxy.dropConnections();
  expect((await preview()).body.message).toContain("pause of 15 minutes");
  time.ahead = 14 * MINUTE;
  expect((await preview()).body.code).toBe("throttled");
  const saved = await user.request("PATCH", `/api/email-accounts/${account.id}`, { password: world.dovecot.password });
  expect([saved.body.code, logins]).toEqual(["throttled", 1]);
  time.ahead = 15 * MINUTE;
  expect((await preview()).status).toBe(200);
});

test.each([
  ["LIST", "BAD Command Argument Error. 12", 6],
  ["LIST", "OK Completed", 2],
  ["EXAMINE", "NO Server Unavailable. 15", 6],
  ["UID SEARCH", "BAD User is authenticated but not connected.", 2],
  ["UID FETCH", "NO [TEMPFAIL] Try later", 2],
  ["NAMESPACE", "NO Server Unavailable. 15", 1],
  ["AUTHENTICATE", "NO [TEMPFAIL] Try later", 1],
])("a scan loses nothing when %s is answered with %s for a while", async (command, answer, times) => {
  const { address, user, account, proxy } = await scanned();
  world.dovecot.deliver(address, [{ bytes: phishingMail(2), folder: "Work" }, phishingMail(3)]);
  let left = times;
  proxy.intercept = (line) => (line.includes(` ${command}`) && left-- > 0 ? { answer } : undefined);
  proxy.dropConnections();
  expect(await user.scan(account)).toMatchObject({ status: "completed", isPartial: false, unscannedEmails: 0 });
  expect([left < 0, (await user.threats()).length]).toEqual([true, 3]);
});

test("a folder that is always unavailable does not keep the others from being scanned", async () => {
  const { address, user, account, proxy } = await scanned();
  world.dovecot.deliver(address, [{ bytes: honestMail(2), folder: "Broken" }, phishingMail(2)]);
  proxy.intercept = (line) => (/EXAMINE "?Broken/.test(line) ? { answer: "NO [SERVERBUG] Internal error" } : undefined);
  expect(await user.scan(account)).toMatchObject({ status: "completed", isPartial: true, threatsFound: 2 });
});
