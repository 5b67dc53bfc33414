import { expect, test } from "bun:test";
import { Client, PASSWORD } from "../../testing/client";
import { useMailWorld } from "../../testing/mail-world";
import { startServer } from "../../testing/server";

const world = useMailWorld();
const BROWSER = { "sec-fetch-site": "same-origin" };

test.each([
  ["https://moat.example.com", "__Host-", "/"],
  ["https://home.example.com/moat", "__Secure-", "/moat"],
  ["http://nas.lan:8080", "", "/"],
])("under %s, cookies have the prefix %p", async (address, prefix, path) => {
  const server = await world.track(startServer({ "server.public_url": address }));
  const client = await server.user();
  const replies = [
    await client.request("POST", "/api/login", { email: "admin@home.example", password: PASSWORD }),
    await client.request("GET", "/api/auth/session", undefined, BROWSER),
  ];
  expect(replies.map(({ headers }) => Bun.Cookie.parse(headers.get("set-cookie")).toJSON())).toMatchObject(
    ["session", "browser"].map((name) => ({ name: `${prefix}inboxmoat_${name}`, path, secure: prefix !== "" })),
  );
});

test("a session from before the prefix goes on, and a newer one cannot be planted in a browser without it", async () => {
  const server = await world.track(startServer());
  const old = await server.user();
  await server.restartWith('server.public_url = "https://moat.example.com"');
  const statusOf = async (client, headers) =>
    (await client.request("GET", "/api/auth/user", undefined, headers)).status;
  expect(await statusOf(old, BROWSER)).toBe(200);

  const fresh = await new Client(server).signIn("admin@home.example");
  const cookie = `inboxmoat_session=${fresh.cookies.get("__Host-inboxmoat_session")}`;
  expect(await statusOf(fresh, BROWSER)).toBe(200);
  expect([await statusOf(fresh, { cookie, ...BROWSER }), await statusOf(fresh, { cookie })]).toEqual([401, 200]);

  await old.post("/api/logout");
  expect(await statusOf(old, BROWSER)).toBe(401);
});
