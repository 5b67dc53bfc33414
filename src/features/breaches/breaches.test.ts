import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { DAY } from "../../platform/clock";
import { startBinary } from "../../testing/binary";
import { eventually } from "../../testing/eventually";
import { integrationOnce } from "../../testing/integrations";
import { useMailWorld } from "../../testing/mail-world";
import { startServer } from "../../testing/server";
import { HIBP_KEY, startHibpDouble, startXposedOrNotDouble } from "../../testing/web-double";
import { Pacer } from "./pacer";

const world = useMailWorld();
const SERVICES = [
  { provider: "hibp", name: "Have I Been Pwned", start: startHibpDouble },
  { provider: "xposedornot", name: "XposedOrNot", start: startXposedOrNotDouble },
];

const settingsFor = (provider, double) => ({
  "scan.watch": false,
  "breaches.provider": provider,
  "breaches.url": double.url,
  "breaches.api_key": HIBP_KEY,
  "breaches.per_minute": 6000,
  "breaches.timeout_seconds": 3,
});

const addressOnce = (client, email, isReached) =>
  eventually(async () =>
    (await client.get("/api/breaches")).addresses.find((one) => one.email === email && isReached(one)),
  );
const inState = (state) => (address) => address.state === state;

describe.each(SERVICES)("$name", ({ provider, name, start }) => {
  test("each breach becomes one credited threat, the sample is never looked up, and others see nothing", async () => {
    const [exposed, clean] = [`a+b.${world.newAddress()}`, world.newAddress()];
    const double = await world.track(
      start({ [exposed]: { Adobe: ["Email addresses", "Passwords"], Forum: ["Email addresses"] } }),
    );
    const server = await world.track(startBinary(settingsFor(provider, double)));
    const admin = await server.user();
    await admin.post("/api/email-accounts/sample");
    await admin.connect(world.dovecot, exposed);
    await admin.connect(world.dovecot, clean);

    expect(await addressOnce(admin, exposed, inState("exposed"))).toMatchObject({ breachCount: 2, openCount: 2 });
    await addressOnce(admin, clean, inState("clean"));
    expect(double.requests).toHaveLength(2);
    const [forum, adobe] = await admin.threats("type=dark_web_exposure");
    expect(adobe).toMatchObject({
      threatLevel: "high",
      emailSubject: "Data breach: Adobe",
      senderName: name,
      hasMessage: false,
    });
    expect(adobe.description).toBe(
      `${exposed} is in the Adobe breach of 2023-10-04. It leaked: Email addresses, Passwords.`,
    );
    expect(adobe.recommendations).toContain("Change the password");
    expect(adobe.signals.at(-1).evidence).toContain(name);
    expect(forum.threatLevel).toBe("low");

    const member = await server.user("member@home.example", "member");
    expect((await member.get("/api/breaches")).addresses).toEqual([]);
    expect((await member.request("GET", "/api/integrations")).status).toBe(403);
    expect((await server.run(["doctor"])).stdout).toMatch(/ok +Breach monitoring/);
  });

  test("a failed look-up is unknown, never clean, and a wait is honoured", async () => {
    const address = world.newAddress();
    const double = await world.track(start({ [address]: { Adobe: ["Passwords"] } }));
    const server = await world.track(startBinary(settingsFor(provider, double)));
    const admin = await server.user();
    double.fault = "outage";
    await admin.connect(world.dovecot, address);
    await addressOnce(admin, address, ({ error }) => error?.includes("503"));

    for (const [fault, reason] of [
      ["not_json", /other than a result/],
      ["cut_off", /cut off/],
      ["empty", /other than a result/],
      ["hang", /within 3 s/],
      ["rate_limit", /too many requests/],
    ]) {
      double.fault = fault;
      await admin.post("/api/breaches/refresh");
      expect(await addressOnce(admin, address, ({ error }) => reason.test(error))).toMatchObject({
        state: "unknown",
        checkedAt: null,
      });
    }
    expect((await integrationOnce(admin, "breaches", "failing")).lastSuccessAt).toBeNull();
    double.fault = null;
    await admin.post("/api/breaches/refresh");
    await addressOnce(admin, address, inState("exposed"));
    const [refused, answered] = double.requests.slice(-2);
    expect(answered.at - refused.at).toBeGreaterThanOrEqual(double.retryAfterSeconds * 1000);
    await integrationOnce(admin, "breaches", "working");
    expect(server.output).not.toContain(HIBP_KEY);
  });
});

test("XposedOrNot's internal fault and a refused key are unknown, though both look like other answers", async () => {
  for (const [{ provider, start }, reason] of [
    [SERVICES[0], /breaches\.api_key/],
    [SERVICES[1], /could not complete/],
  ]) {
    const double = await world.track(start({}));
    const server = await world.track(
      startServer({ ...settingsFor(provider, double), "breaches.api_key": "f".repeat(32), "log.level": "silent" }),
    );
    const admin = await server.user();
    const { email } = await admin.connect(world.dovecot, `fault.${world.newAddress()}`);
    expect((await addressOnce(admin, email, inState("unknown"))).error).toMatch(reason);
  }
});

test("an address is looked up daily, and only a new breach is reported after one was dismissed", async () => {
  const address = world.newAddress();
  const leaks = { [address]: { Adobe: ["Passwords"] } };
  const double = await world.track(startHibpDouble(leaks));
  let ahead = 0;
  const server = await world.track(startServer(settingsFor("hibp", double), () => Date.now() + ahead));
  const admin = await server.user();
  await admin.connect(world.dovecot, address);
  const [threat] = await eventually(async () => ((await admin.threats()).length > 0 ? admin.threats() : null));
  await admin.call("DELETE", `/api/threats/${threat.id}`);

  await server.halt();
  await server.start();
  await server.app.intel.breaches.task.request();
  expect(double.requests).toHaveLength(1);
  await integrationOnce(admin, "breaches", "working");

  const announced = [];
  server.app.core.events.on("threats.found", ({ threats }) => announced.push(...threats));
  leaks[address].Canva = ["Names"];
  ahead = DAY + 1000;
  await server.app.intel.breaches.task.request();
  expect(announced).toMatchObject([{ subject: "Data breach: Canva", isNewMail: true, messageId: null }]);
  await admin.signIn("admin@home.example");
  expect((await admin.threats()).map(({ emailSubject }) => emailSubject)).toEqual(["Data breach: Canva"]);
});

test("paced requests never exceed a limit", () => {
  const limit = fc.record({ count: fc.integer({ min: 1, max: 8 }), perMs: fc.integer({ min: 1, max: 500 }) });
  const property = fc.property(
    fc.array(limit, { minLength: 1, maxLength: 3 }),
    fc.array(fc.nat(100), { minLength: 20 }),
    (limits, gaps) => {
      const pacer = new Pacer(limits, []);
      const times = [];
      for (const gap of gaps) {
        times.push(Math.max((times.at(-1) ?? 0) + gap, pacer.nextAt()));
        pacer.note(times.at(-1));
      }
      return limits.every(({ count, perMs }) =>
        times.slice(count).every((time, index) => time - times[index] >= perMs),
      );
    },
  );
  fc.assert(property, { seed: 1 });
});

test("a service that was just changed is asked at once, and is not called working on the old one's word", async () => {
  const [before, after] = [await world.track(startHibpDouble({})), await world.track(startXposedOrNotDouble({}))];
  const server = await world.track(startBinary(settingsFor("hibp", before)));
  const admin = await server.user();
  await admin.connect(world.dovecot, world.newAddress());
  await integrationOnce(admin, "breaches", "working");
  await server.halt();
  after.fault = "hang";
  Object.assign(server.settings, settingsFor("xposedornot", after));
  await server.start();
  expect((await admin.get("/api/integrations")).find(({ id }) => id === "breaches").state).not.toBe("working");
  expect((await integrationOnce(admin, "breaches", "failing")).error).toContain("XposedOrNot");
});
