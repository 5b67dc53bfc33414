import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { HOUR, SECOND } from "../../platform/clock";
import { Client } from "../../testing/client";
import { useOAuthWorld } from "../../testing/oauth-world";
import { RATE_LIMIT_SECONDS, SERVICE_FAULTS } from "../../testing/service-faults";
import { pastedQuery, returnRoute } from "./redirect";

const start = useOAuthWorld();

const paste = async (user, name, address) =>
  (await user.request("POST", `/api/oauth/${name}/callback`, { address: String(address) })).body;

test("a provider that is not set up names the missing setting", async () => {
  const { user } = await start("outlook", { "yahoo.client_id": "only-the-id" });
  for (const [name, setting] of Object.entries({ gmail: "gmail.client_id", yahoo: "yahoo.client_secret" })) {
    const { status, body } = await user.request("GET", `/api/oauth/${name}/url`);
    expect([status, body.message]).toEqual([400, expect.stringContaining(setting)]);
  }
});

test("a state works once, in its own session, and not for long", async () => {
  const { provider, server, user, skip } = await start("gmail");
  const landing = await provider.landing(user);
  const otherBrowser = await new Client(server).signIn("sam@home.example");
  expect(await paste(otherBrowser, "gmail", landing)).toMatchObject({ code: "invalid_state" });
  const code = landing.searchParams.get("code");
  expect((await user.request("POST", "/api/oauth/gmail/callback", { code })).status).toBe(400);
  expect(provider.tokenRequests).toEqual([]);

  expect(await paste(user, "gmail", landing)).toMatchObject({ email: provider.mailbox });
  expect(provider.tokenRequests[0].code_verifier).toBeString();
  expect(await paste(user, "gmail", landing)).toMatchObject({ code: "invalid_state" });

  const forgotten = await provider.landing(user);
  skip(HOUR);
  expect(await paste(user, "gmail", forgotten)).toMatchObject({ code: "invalid_state" });
});

test("pasting the wrong thing says so, and spends nothing", async () => {
  const { provider, user } = await start("yahoo");
  const landing = await provider.landing(user);
  for (const wrong of ["", "hello", landing.origin, (await user.get("/api/oauth/yahoo/url")).url]) {
    expect(await paste(user, "yahoo", wrong)).toMatchObject({ code: "incomplete_address" });
  }
  expect(await paste(user, "yahoo", landing)).toMatchObject({ email: provider.mailbox });
});

test("an address reads the same however it was copied", () => {
  const copies = [
    (address) => ` "${address}"\r\n`,
    (address) => `<${address}#>`,
    (address) => address.replace("http://", ""),
    (address) => address.replace(/.{30}/g, "$&\n"),
  ];
  const token = fc.string({ minLength: 1 });
  fc.assert(
    fc.property(token, token, fc.constantFrom(...copies), (code, state, copy) => {
      const address = `http://localhost:8080/api/oauth/gmail/callback?${new URLSearchParams({ code, state })}`;
      expect(Object.fromEntries(pastedQuery(copy(address)))).toEqual({ code, state });
    }),
    { seed: 1 },
  );
});

test.each([
  ["gmail", "https://moat.example.com/mail/", "", "redirect", "https://moat.example.com/mail"],
  ["outlook", "https://nas.lan", "", "redirect", "https://nas.lan"],
  ["gmail", "https://nas.lan", "", "paste", "http://localhost:8080"],
  ["gmail", "https://192.168.1.5:8443", "", "paste", "http://localhost:8443"],
  ["outlook", "http://nas.lan:9000/mail", "", "paste", "http://localhost:9000/mail"],
  ["gmail", undefined, "http://nas.lan/", "paste", "http://localhost:8080"],
  ["outlook", undefined, "http://127.0.0.1:9000/", "redirect", "http://localhost:9000"],
  ["yahoo", undefined, "http://localhost:8080/", "paste", "https://localhost:8080"],
])("%s with public address %s %s returns by %s to %s", (name, public_url, opened, mode, base) => {
  expect(returnRoute(name, { port: 8080, public_url }, opened)).toMatchObject({
    mode,
    redirectUri: `${base}/api/oauth/${name}/callback`,
  });
});

test("refused consent, and consent without the mail permission, are both named", async () => {
  const { provider, user } = await start("gmail");
  for (const consent of ["refused", "without_mail"]) {
    provider.consent = consent;
    expect(await paste(user, "gmail", await provider.landing(user))).toMatchObject({ code: "access_denied" });
  }
  expect(await user.get("/api/email-accounts")).toEqual([]);
});

test("a sign-in that meets a failing token endpoint says which failure it was", async () => {
  const { provider, user } = await start("gmail", { "gmail.timeout_seconds": 2 });
  for (const fault of SERVICE_FAULTS) {
    provider.fault = fault;
    const code = { rate_limit: "rate_limit_exceeded", hang: "timeout" }[fault] ?? "network_error";
    expect(await paste(user, "gmail", await provider.landing(user))).toMatchObject({ code });
  }
});

test.each([{}, { preferred_username: "login@tenant.example" }])(
  "with the claims %j, the user is asked for the mailbox's address",
  async (claims) => {
    const { provider, user } = await start("outlook");
    provider.claims = claims;
    const { code, ticket } = await paste(user, "outlook", await provider.landing(user));
    expect(code).toBe("address_needed");
    const choose = (email) => user.request("POST", "/api/oauth/outlook/mailbox", { ticket, email });
    expect((await choose("boss@mail.example")).body.code).toBe("wrong_account");
    expect((await choose(provider.mailbox)).body.email).toBe(provider.mailbox);
  },
);

test("a reconnection must be to the same mailbox, and of one's own account", async () => {
  const { provider, server, user } = await start("gmail");
  const { accountId } = await provider.connect(user);
  provider.mailbox = "other@mail.example";
  const { message } = await paste(user, "gmail", await provider.landing(user, `accountId=${accountId}`));
  expect(message).toContain("You signed in as other@mail.example");
  const stranger = await server.user("kim@home.example", "member");
  expect((await stranger.request("GET", `/api/oauth/gmail/url?accountId=${accountId}`)).status).toBe(404);
});

test("a device code is polled no faster than allowed, outlasts an outage, and gives a lasting grant", async () => {
  const { provider, user, skip } = await start("outlook");
  const { ticket } = await user.post("/api/oauth/outlook/device");
  const poll = async () => (await user.post("/api/oauth/outlook/device/poll", { ticket })).connected;
  skip(SECOND);
  provider.fault = "rate_limit";
  expect([await poll(), await poll(), await poll(), provider.tokenRequests.length]).toEqual([null, null, null, 1]);
  provider.fault = undefined;
  skip(RATE_LIMIT_SECONDS * SECOND);
  expect(await poll()).toBeNull();
  provider.deviceAnswer = "approved";
  skip(SECOND);
  const { accountId } = await poll();

  skip(HOUR);
  expect((await user.scan({ id: accountId })).status).toBe("completed");
  expect(provider.tokenRequests.at(-1)).toMatchObject({ grant_type: "refresh_token" });
  expect(provider.tokenRequests.at(-1).client_secret).toBeUndefined();
});

test("a declined or expired device code ends the wait", async () => {
  const { provider, user, skip } = await start("outlook");
  for (const answer of ["authorization_declined", "expired_token"]) {
    const { ticket } = await user.post("/api/oauth/outlook/device");
    provider.deviceAnswer = answer;
    skip(SECOND);
    expect((await user.request("POST", "/api/oauth/outlook/device/poll", { ticket })).body.code).toBe(answer);
  }
});

test("troubleshooting says who wrote it, and offers IMAP only where a password works", async () => {
  const { user } = await start("gmail");
  const ask = (provider) => user.post("/api/ai/oauth-troubleshoot", { provider, error: { code: "access_denied" } });
  const actions = ({ steps }) => steps.flatMap(({ action }) => action ?? []);
  expect((await ask("gmail")).source).toBe("built-in");
  expect(actions(await ask("gmail"))).toEqual(["retry", "switch_imap"]);
  expect(actions(await ask("outlook"))).toEqual(["retry"]);
});
