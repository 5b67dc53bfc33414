import { afterAll, expect, test } from "bun:test";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "../../testing/settings";
import { EXAMPLE_CONFIG_FILE, exampleConfig } from "../../tooling/example-config";
import { loadConfig } from "./load";

const folder = temporaryFolder();
afterAll(() => rmSync(folder, { recursive: true }));

function file(text, name = "settings.toml") {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}
const load = (text, environment = {}) => loadConfig({ XDG_DATA_HOME: folder, ...environment }, file(text));

test("with no config at all, the server listens on loopback and keeps its data in the usual place", () => {
  expect(loadConfig({ XDG_DATA_HOME: folder })).toMatchObject({
    file: null,
    server: { host: "127.0.0.1", port: 8080 },
    data: { dir: join(folder, "inboxmoat") },
    scan: { watch: true, schedule: "*/15 * * * *" },
  });
});

test("the flag wins over the variable, and the variable over the data folder's file", () => {
  file("server.port = 1", "inboxmoat.toml");
  const named = { INBOXMOAT_DATA_DIR: folder, INBOXMOAT_CONFIG: file("server.port = 2", "named.toml") };
  expect(loadConfig({ INBOXMOAT_DATA_DIR: folder }).server.port).toBe(1);
  expect(loadConfig(named).server.port).toBe(2);
  expect(loadConfig(named, file("server.port = 3")).server.port).toBe(3);
});

test("variables override the file, typed as their keys are, and can be read from files", () => {
  const config = load("[server]\nport = 1", {
    INBOXMOAT_SERVER_PORT: "9000",
    INBOXMOAT_SERVER_PUBLIC_URL: "",
    INBOXMOAT_SCAN_WATCH: "False",
    INBOXMOAT_NETWORK_ALLOWED_PRIVATE: "nas.lan, 10.0.0.0/8",
    INBOXMOAT_DATA_KEY_FILE: file(`${"7".repeat(40)}\r\n`, "key.txt"),
    INBOXMOAT_SERVICE_HOST: "set by Kubernetes",
  });
  expect(config).toMatchObject({
    server: { port: 9000 },
    scan: { watch: false },
    network: { allowed_private: ["nas.lan", "10.0.0.0/8"] },
    data: { key: "7".repeat(40) },
  });
});

test("a file saved by Notepad reads the same, and its data folder is relative to it", () => {
  expect(load('\uFEFF[data]\r\ndir = "state"\r\n').data.dir).toBe(join(folder, "state"));
});

test.each([
  ["[server]\nprot = 1", {}, /Line 2: server\.prot is not a setting\. Allowed: host, port/],
  ["[srever]\nport = 1", {}, /srever is not a section\. Allowed: server, data/],
  ["\n[[mailbox]]\n[[mailbox]]", {}, /Line 2: mailbox is not a section/],
  [Buffer.from("\uFEFF[log]", "utf16le"), {}, /Save it as UTF-8/],
  ['[log]\nlevel = "loud"', {}, /Line 2: log\.level: must be one of debug, info/],
  ['[scan]\nschedule = "hourly"', {}, /scan\.schedule: must be a cron pattern/],
  ['[log]\r\n\r\nlevel = "info\r\n', {}, /cannot be read: Near line 3/],
  ["[log]\nlevel = info\n", {}, /cannot be read: Near line 2/],
  ["[log]\n\n[server\n", {}, /settings\.toml cannot be read: Near line 4/],
  ["", { INBOXMOAT_SERVER_PORT: "eighty" }, /server\.port \(from INBOXMOAT_SERVER_PORT\): .*number/],
  ["", { INBOXMOAT_SCAN_WACTH: "true" }, /INBOXMOAT_SCAN_WACTH is not a setting\. Allowed: INBOXMOAT_SCAN_WATCH/],
  ["", { INBOXMOAT_DATA_KEY_FILE: "/no/such/file" }, /INBOXMOAT_DATA_KEY_FILE names a file that cannot be read/],
])("a fault is named with what is allowed: %j %j", (text, environment, message) => {
  expect(() => load(text, environment)).toThrow(message);
});

test("a refused secret is not repeated", () => {
  expect(() => load('[data]\nkey = "hunter2"')).toThrow(/^(?!.*hunter2).*data\.key/s);
});

test("the example file documents every key, and loads as it is", () => {
  const example = readFileSync(EXAMPLE_CONFIG_FILE, "utf8");
  expect(example, "Run: bun src/tooling/example-config.ts").toBe(exampleConfig());
  expect(example).not.toContain("## undefined");
  expect(load(example)).toEqual(load(""));
});
