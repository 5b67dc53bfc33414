import { Database } from "bun:sqlite";
import { describe, expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { BinaryServer, startBinary } from "../testing/binary";
import { Client } from "../testing/client";
import { eventually } from "../testing/eventually";
import { useMailWorld } from "../testing/mail-world";
import { breakingChanges, readPublicInterface } from "../testing/public-interface";

const RELEASED = join(import.meta.dir, "../testing/released");
const world = useMailWorld();
// The fixtures only grow older, and retention must not take them.
const SETTINGS = { "scan.watch": false, "retention.threat_days": 36_500, "retention.log_days": 36_500 };

describe.each(readdirSync(RELEASED))("version %s", (version) => {
  const fixture = (name) => join(RELEASED, version, name);
  const json = (name) => JSON.parse(readFileSync(fixture(name), "utf8"));

  test.each([
    ["data folder", (server) => Bun.$`tar -xzf ${fixture("data.tar.gz")} -C ${server.dataDir}`],
    ["backup", (server) => server.run(["restore", fixture("inboxmoat.backup")])],
  ])("its %s opens whole", async (_, putInPlace) => {
    const server = await world.track(Promise.resolve(new BinaryServer(SETTINGS)));
    await putInPlace(server);
    await server.start();
    const admin = await new Client(server).signIn("admin@home.example");
    for (const [path, reply] of Object.entries(json("replies.json")))
      expect(await admin.get(`/api/${path}`)).toMatchObject(reply);
    expect(await (await new Client(server).signIn("member@home.example")).threats()).toEqual([]);
  });

  test("its messages can be searched and compared, with no mail server to fetch them from", async () => {
    const server = await world.track(Promise.resolve(new BinaryServer(SETTINGS)));
    await Bun.$`tar -xzf ${fixture("data.tar.gz")} -C ${server.dataDir}`;
    const released = new Database(join(server.dataDir, "inboxmoat.db"));
    const stored = released.query("select id, sender_email as sender, subject from messages").all();
    released.close();
    await server.start();
    const admin = await new Client(server).signIn("admin@home.example");
    await eventually(async () => !(await admin.request("GET", "/api/messages")).headers.has("x-still-indexing"));
    expect(await admin.get("/api/messages?limit=1000")).toHaveLength(stored.length);
    for (const { id, sender, subject } of stored.filter((_, index) => index % 10 === 0)) {
      const found = await admin.get(`/api/messages?q=${encodeURIComponent(`${sender} ${subject}`.slice(0, 200))}`);
      expect(found.map((one) => one.id)).toContain(id);
    }
    const [regular] = [...Map.groupBy(stored, ({ sender }) => sender).values()].sort((a, b) => b.length - a.length);
    expect(await admin.get(`/api/messages/${regular[0].id}/similar`)).toContainEqual(
      expect.objectContaining({ id: regular[1].id }),
    );
    const [threat] = await admin.threats("level=critical");
    expect((await admin.get(`/api/messages/${threat.storedMessageId}`)).signals[0].side).toBe("against");
    expect(await (await new Client(server).signIn("member@home.example")).get("/api/messages")).toEqual([]);
  });

  test("its routes, fields, flags and config keys still work", async () => {
    const current = await readPublicInterface(new Client(await world.track(startBinary())));
    expect(breakingChanges(json("interface.json"), current)).toEqual([]);
  });

  test("a removed field or flag, or a newly required one, would be noticed", () => {
    const changed = json("interface.json");
    const { requestBody, responses } = changed.openapi.paths["/api/scans"].post;
    requestBody.content["application/json"].schema.required.push("priority");
    delete responses[200].content["application/json"].schema.properties.scanId;
    changed.flags = changed.flags.filter((flag) => flag !== "check --json");
    expect(breakingChanges(json("interface.json"), changed)).toEqual([
      "No longer true: check --json",
      "No longer true: POST /api/scans reply.scanId is number",
      "New: POST /api/scans body.priority is required",
    ]);
  });
});
