import { afterAll, expect, test } from "bun:test";
import { DAY, MINUTE } from "../../platform/clock";
import { Client, PASSWORD } from "../../testing/client";
import { enrol } from "../../testing/second-factors";
import { startServer } from "../../testing/server";

let now = Date.now();
const server = await startServer({}, () => now);
afterAll(() => server.stop());
const { db, users, passwords } = server.app.core;

/** Returns the stream's reader, past its opening line. */
async function listen(client, headers = { cookie: [...client.cookies].map((pair) => pair.join("=")).join("; ") }) {
  const response = await fetch(`${server.url}/api/events`, { headers });
  expect(response.status).toBe(200);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  await reader.read();
  return reader;
}

test("a stream closes when its session or token stops counting, and no other does", async () => {
  const admin = await server.user();
  await enrol(admin, now);
  const kept = await listen(admin);
  const change = (user, changes) => admin.call("PATCH", `/api/admin/users/${user.id}`, changes);
  const ends = {
    disabled: (user) => change(user, { isDisabled: true }),
    demoted: (user) => change(user, { role: "member" }),
    removed: (user) => admin.call("DELETE", `/api/admin/users/${user.id}`),
    reset: (user) => passwords.reset(user, "a whole new pass phrase", null),
    gone: (_, client) => client.post("/api/logout"),
  };
  const closing = [];
  for (const [name, end] of Object.entries(ends)) {
    const client = await server.user(`${name}@home.example`);
    closing.push((await listen(client)).read());
    await end(users.withEmail(`${name}@home.example`), client);
  }
  const { id, token } = await admin.post("/api/me/tokens", { name: "feed", scope: "read", password: PASSWORD });
  closing.push((await listen(admin, { authorization: `Bearer ${token}` })).read());
  await admin.call("DELETE", `/api/me/tokens/${id}`);
  expect((await Promise.all(closing)).map(({ done }) => done)).toEqual(closing.map(() => true));

  const unenrolled = await listen(await server.user("plain@home.example"));
  await admin.call("PATCH", "/api/admin/access-rules", { requireTwoFactor: true });
  expect((await unenrolled.read()).done).toBe(true);
  await admin.call("PATCH", "/api/admin/access-rules", { requireTwoFactor: false });

  server.app.core.events.emit("changed", { userId: 1, topics: ["rules"] });
  expect((await kept.read()).value).toContain("rules");
  await kept.cancel();
});

test("a HEAD request is answered, and opens no stream", async () => {
  const { status, headers } = await (await server.user("probe@home.example")).request("HEAD", "/api/events");
  expect([status, headers.get("content-type")]).toEqual([200, "text/event-stream"]);
});

test("a session's use shows at once, and is written only once a day", async () => {
  const client = await server.user("tab@home.example");
  const other = await new Client(server).signIn("tab@home.example");
  const writes = () => db.$client.query("select total_changes()").values()[0][0];
  const before = writes();
  for (let poll = 0; poll < 6; poll++) {
    now += 10 * MINUTE;
    await client.get("/api/auth/session");
  }
  expect(writes()).toBe(before);
  expect((await other.get("/api/me/sessions"))[1].lastSeenAt).toBe(new Date(now).toISOString());
  now += DAY;
  await client.get("/api/auth/session");
  expect(writes()).toBe(before + 1);
});
