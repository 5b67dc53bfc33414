import { afterAll, expect, test } from "bun:test";
import { Client, PASSWORD } from "../../testing/client";
import { startIdentityProvider } from "../../testing/identity-provider";
import { enrol } from "../../testing/second-factors";
import { startServer } from "../../testing/server";

const provider = await startIdentityProvider();
const server = await startServer(provider.settings);
afterAll(() => Promise.all([server.stop(), provider.stop()]));
const admin = await server.user();

/** Visits the provider, and returns the path that it sends the browser back to. */
async function approve(url, claims) {
  provider.claims = claims;
  return (await fetch(url, { redirect: "manual" })).headers.get("location").replace(server.url, "");
}
const departure = async (browser) => (await browser.request("GET", "/api/sso/login")).headers.get("location");
const arrive = async (browser, path) => (await browser.request("GET", path)).headers.get("location");

async function signIn(claims) {
  const browser = new Client(server);
  const failure = (await arrive(browser, await approve(await departure(browser), claims))).split("sso=")[1];
  return { browser, failure, ...(await browser.get("/api/auth/session")) };
}

async function link(client, claims) {
  const { url } = await client.post("/api/me/sso/link", { password: PASSWORD });
  return arrive(client, await approve(url, claims));
}

test("an invited, verified address gets its user, who stays the same when the address changes", async () => {
  const claims = { sub: "ana", email: "Ana@home.example", email_verified: true };
  expect((await signIn(claims)).failure).toBe("unknown");
  await admin.post("/api/admin/invitations", { email: "ana@home.example" });
  expect((await signIn({ ...claims, email_verified: false })).failure).toBe("unverified");
  const { user, browser } = await signIn(claims);
  expect(user).toMatchObject({ email: "ana@home.example", role: "member", hasPassword: false });
  expect((await signIn({ sub: "ana", email: "renamed@home.example" })).user.id).toBe(user.id);
  expect((await browser.request("POST", "/api/me/sso/unlink", { password: "" })).status).toBe(409);
  await admin.call("PATCH", `/api/admin/users/${user.id}`, { isDisabled: true });
  expect((await signIn(claims)).failure).toBe("disabled");
});

test("an invitation's link admits an identity whose address is not verified, once, as the invited address", async () => {
  const { link } = await admin.post("/api/admin/invitations", { email: "dee@home.example", role: "admin" });
  const [browser, second] = [new Client(server), new Client(server)];
  const depart = async (client) => (await client.post("/api/sso/invitation", { invitation: link.split("#")[1] })).url;
  const [url, secondUrl] = [await depart(browser), await depart(second)];
  await arrive(browser, await approve(url, { sub: "dee", email: "d@elsewhere.example", email_verified: false }));
  expect(await browser.get("/api/auth/user")).toMatchObject({ email: "dee@home.example", role: "admin" });
  expect((await signIn({ sub: "dee" })).user.email).toBe("dee@home.example");
  const late = await approve(secondUrl, { sub: "mallory", email: "m@elsewhere.example", email_verified: false });
  expect(await arrive(second, late)).toEndWith("sso=unverified");
  await expect(depart(second)).rejects.toThrow("used, withdrawn or expired");
});

test("an address that only the userinfo endpoint gives counts too", async () => {
  await admin.post("/api/admin/invitations", { email: "cleo@home.example" });
  provider.service.once("beforeUserinfo", (reply) => {
    reply.body = { sub: "cleo", email: "cleo@home.example", email_verified: true };
  });
  expect((await signIn({ sub: "cleo" })).user.email).toBe("cleo@home.example");
});

test("a matching address takes over nobody; linking does, and two-factor still applies", async () => {
  const ben = await server.user("ben@home.example", "member");
  const claims = { sub: "ben", email: "ben@home.example", email_verified: true };
  expect(await signIn(claims)).toMatchObject({ failure: "unlinked", user: null });
  expect(await link(ben, claims)).toBe("/settings/security");
  expect(await link(admin, claims)).toEndWith("sso=taken");
  expect((await signIn(claims)).user.email).toBe("ben@home.example");
  await enrol(ben);
  expect(await signIn(claims)).toMatchObject({ user: null, pending: "second_factor" });
});

const known = await server.user("known@home.example");
await link(known, { sub: "known" });

test.each([
  ["audience", { aud: "another-client" }],
  ["issuer", { iss: "https://elsewhere.example" }],
  ["nonce", { nonce: "another" }],
  ["expiry", { exp: 1_000_000_000 }],
])("an ID token with the wrong %s is refused", async (_, change) => {
  expect(await signIn({ sub: "known", ...change })).toMatchObject({ failure: "provider", user: null });
});

test("an ID token that was changed after signing is refused", async () => {
  provider.service.once("beforeResponse", ({ body }) => {
    const [header, payload, signature] = body.id_token.split(".");
    const forged = Buffer.from(payload, "base64url").toString().replace('"nobody"', '"known"');
    body.id_token = [header, Buffer.from(forged).toString("base64url"), signature].join(".");
  });
  expect(await signIn({ sub: "nobody" })).toMatchObject({ failure: "provider", user: null });
});

test("the flow uses PKCE, and ends only in the browser that began it", async () => {
  const [starter, other] = [new Client(server), new Client(server)];
  const url = await departure(starter);
  expect(new URL(url).searchParams.get("code_challenge_method")).toBe("S256");
  const callback = await approve(url, { sub: "known" });
  expect(await arrive(other, callback)).toEndWith("sso=expired");
  await departure(other);
  expect(await arrive(other, callback)).toEndWith("sso=expired");
  await arrive(starter, callback);
  expect((await starter.get("/api/auth/user")).email).toBe("known@home.example");
});
