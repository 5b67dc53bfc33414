// The main job on the executable, through a front for each provider.

import { afterEach, expect, test } from "bun:test";
import { QUARANTINE_NAME as QUARANTINE } from "../mailbox/folders";
import { startBinary } from "../testing/binary";
import { startDovecot } from "../testing/dovecot";
import { eventually } from "../testing/eventually";
import { startGmailFront } from "../testing/gmail-front";
import { ALL_MAIL } from "../testing/gmail-labels";
import { unrelatedPhishing } from "../testing/guarded-mailbox";
import { startFront } from "../testing/imap-front";
import { honestMail } from "../testing/mail";
import { startMicrosoft365 } from "../testing/microsoft365";
import { startProvider } from "../testing/oauth-provider";
import { courier, exchangeItem, gmail, iCloud, netEase, protonBridge, yahoo, zoho } from "../testing/provider-quirks";

const ADDRESS = "alex@mail.example";
const started = [];
afterEach(async () => {
  for (const thing of started.splice(0).reverse()) await thing.stop();
});

async function track(starting) {
  started.push(await starting);
  return starting;
}

async function byPassword(imitation, { security = "ssl", ...more } = {}) {
  const dovecot = await track(startDovecot(imitation.dovecot));
  const front = await track(startFront(dovecot.port, imitation.quirks));
  const imapPort = security === "ssl" ? front.tlsPort : front.startTlsPort;
  const connect = (user) =>
    user.connect(dovecot, ADDRESS, { imapPort, security, pinnedFingerprint: front.fingerprint });
  return { dovecot, front, connect, ...more };
}

const signIn = (provider) => async (user) => ({ id: (await provider.connect(user)).accountId });

async function byOAuth(name, imitation, more) {
  const provider = await track(startProvider(name, imitation.dovecot));
  const { dovecot } = provider;
  const behind = name === "gmail" ? await track(startGmailFront(dovecot.port)) : dovecot;
  const front = await track(startFront(behind.port, imitation.quirks));
  const imap = { [`${name}.imap_port`]: front.tlsPort, [`${name}.imap_fingerprint`]: front.fingerprint };
  const settings = { ...provider.settings, ...imap };
  return { dovecot, front, settings, token: provider.tokenFor(ADDRESS), connect: signIn(provider), ...more };
}

async function microsoft(way) {
  const { exchange, provider, front, settings } = await track(startMicrosoft365());
  const { dovecot } = provider;
  provider.appMailboxes.add(ADDRESS);
  dovecot.deliver(
    ADDRESS,
    ["Kalender", "Kalender", "Kontakte"].map((folder, n) => ({ bytes: exchangeItem(`Item ${n}`), folder })),
  );
  const throughApp = async (user) => ({
    id: (await user.post("/api/admin/microsoft365/mailboxes", { email: ADDRESS })).accountId,
  });
  return {
    ...{ dovecot, front, settings, token: provider.tokenFor(ADDRESS), trash: "Papierkorb" },
    connect: way === "app" ? throughApp : signIn(provider),
    beforeEachStep: () => Object.assign(exchange, { rendition: exchange.rendition + 1, failsEvery: 17 }),
  };
}

const PROVIDERS = {
  "Exchange, signed in to by its user": () => microsoft("user"),
  "Microsoft 365, through an application": () => microsoft("app"),
  Gmail: () => byOAuth("gmail", gmail(), { trash: "[Gmail]/Trash" }),
  "Yahoo, by OAuth": () => byOAuth("yahoo", yahoo()),
  "Yahoo and AOL, by app password": () => byPassword(yahoo()),
  iCloud: () => byPassword(iCloud(), { trash: "Deleted Messages" }),
  "Proton Bridge": () =>
    byPassword(protonBridge(), { security: "starttls", work: "Folders/Work", quarantine: `Folders/${QUARANTINE}` }),
  Zoho: () => byPassword(zoho()),
  "163.com": () => byPassword(netEase()),
  Courier: () =>
    byPassword(courier(), {
      ...{ work: "INBOX.Work", quarantine: `INBOX.${QUARANTINE}`, trash: "INBOX.Trash" },
      settings: { "scan.silence_seconds": 16 },
    }),
};

test.each(Object.keys(PROVIDERS))("%s: connect, scan, watch, quarantine, restore and delete", async (name) => {
  const world = await PROVIDERS[name]();
  const { dovecot, front, work = "Work", quarantine = QUARANTINE, trash = "Trash", beforeEachStep } = world;
  const phish = [1, 2, 3, 4, 5].map(unrelatedPhishing);
  dovecot.deliver(ADDRESS, [honestMail(1), ...phish.slice(0, 4), { bytes: phish[4], folder: work }, honestMail(2)]);
  const user = await (await track(startBinary({ "scan.workers": 1, ...world.settings }))).user();

  /** Each folder's mail, flags included. All Mail only repeats the others. */
  const contents = async () =>
    Object.entries(await dovecot.snapshot(ADDRESS, world.token))
      .filter(([path]) => path !== ALL_MAIL)
      .flatMap(([path, all]) => all.map(({ subject, fingerprint, flags }) => [subject, path, fingerprint, ...flags]))
      .sort();
  const movedTo = (path, threats, from) =>
    from.map(([subject, at, ...rest]) => [
      subject,
      threats.some((one) => one.emailSubject === subject) ? path : at,
      ...rest,
    ]);
  const step = (method, path, body) => {
    beforeEachStep?.();
    return user.call(method, path, body);
  };
  const inBulk = async (action, threats) => {
    const result = await step("POST", "/api/threats/bulk", { action, threatIds: threats.map(({ id }) => id) });
    expect(result).toMatchObject({ doneCount: threats.length, failures: [] });
  };
  const previewAll = async (threats) => {
    for (const { id } of threats) {
      expect(JSON.stringify(await step("GET", `/api/threats/${id}/preview`))).toContain("unusual activity");
    }
  };
  const before = await contents();

  const account = await world.connect(user);
  const scanned = { status: "completed", totalEmails: 7, threatsFound: 5, unscannedEmails: 0, isPartial: false };
  expect(await user.scan(account)).toMatchObject(scanned);
  const paths = (await user.get(`/api/email-accounts/${account.id}/folders`)).map(({ path }) => path);
  expect(paths).toEqual([...new Set(paths)]);
  await eventually(async () => (await user.account(account)).isWatching);
  const threats = await user.threats();
  await previewAll(threats);
  expect(await contents()).toEqual(before);
  for (const { id } of threats) await step("POST", `/api/threats/${id}/quarantine`);
  expect(await contents()).toEqual(movedTo(quarantine, threats, before));
  expect(front.logins).toBeLessThanOrEqual(4);

  await inBulk("restore", threats);
  expect(await contents()).toEqual(before);
  await inBulk("quarantine", threats);
  // A preview goes by the COPYUID of the move alone, which Yahoo mixes up.
  await previewAll(threats);
  await step("POST", `/api/threats/${threats[1].id}/restore`);
  expect(await contents()).toEqual(movedTo(quarantine, threats.toSpliced(1, 1), before));
  await inBulk("delete", threats);
  expect(await contents()).toEqual(movedTo(trash, threats, before));

  await user.call("PUT", `/api/email-accounts/${account.id}/policy`, { quarantineLevel: "medium" });
  dovecot.deliver(ADDRESS, unrelatedPhishing(6));
  await eventually(async () => (await user.threats("status=quarantined")).length === 1);
  expect(await user.scan(account)).toMatchObject({ status: "completed", unscannedEmails: 0 });
  const statuses = (await user.threats("status=all")).map(({ status }) => status).sort();
  expect(statuses).toEqual([...threats.map(() => "deleted"), "quarantined"]);
  // Gmail still shows the quarantined one in All Mail.
  const totalEmails = name === "Gmail" ? 3 : 2;
  expect(await user.account(account)).toMatchObject({ isWatching: true, failure: null, totalEmails });
  expect(front.logins).toBeLessThanOrEqual(4);
});

test("Proton Bridge: an account outlasts a restart of the bridge, which refuses logins until it has loaded", async () => {
  const { dovecot: options, quirks } = protonBridge();
  let isLoading = false;
  const answer = (command, ...rest) =>
    isLoading && command.startsWith("AUTHENTICATE") ? "NO no such user" : quirks.answer(command, ...rest);
  const { dovecot, front, connect } = await byPassword({ dovecot: options, quirks: { ...quirks, answer } });
  const user = await (await track(startBinary({ "scan.workers": 1 }))).user();
  const account = await connect(user);
  await user.scan(account);
  await eventually(async () => (await user.account(account)).isWatching);

  isLoading = true;
  front.dropConnections();
  for (let tries = 0; tries < 3; tries++) expect((await user.scan(account)).status).toBe("failed");
  expect((await user.account(account)).failure).toMatchObject({ hasStoppedTrying: false });
  isLoading = false;
  await user.scan(account);
  dovecot.deliver(ADDRESS, unrelatedPhishing(1));
  await eventually(async () => (await user.threats()).length === 1);
});
