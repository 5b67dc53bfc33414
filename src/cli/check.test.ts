import { afterAll, expect, setDefaultTimeout, test } from "bun:test";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { composeMessage, DRAFT_AUTHSERV_ID } from "../adapters/sample/compose-message";
import { eicarFile, hugeMessage, manyPartsMessage, zipBombMessage } from "../testing/files";
import { phishingMsg } from "../testing/outlook-msg";

setDefaultTimeout(120_000);
const folder = mkdtempSync(join(tmpdir(), "check-"));
afterAll(() => rmSync(folder, { recursive: true }));

const COMMAND = [process.execPath, join(import.meta.dir, "../main.ts"), "check"];
const env = { INBOXMOAT_DATA_DIR: join(folder, "data"), INBOXMOAT_LIMITS_ANALYSIS_SECONDS: "100" };
const NOTE = {
  from: "Sam <sam@okafor.example>",
  subject: "Lunch",
  text: "Hi Alex, shall we meet at noon on Friday? Sam",
};
const CLEAN = composeMessage(NOTE);
const INFECTED = composeMessage({
  ...NOTE,
  subject: "Test \x1b[2J",
  attachments: [{ name: "a.com", content: eicarFile() }],
});
const mbox = (messages) => messages.map((bytes) => `From a Thu Jan 15 09:30:00 2026\n${bytes}\n`).join("");

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return name;
}

async function check(args, stdin = "") {
  const child = Bun.spawn([...COMMAND, ...args], { cwd: folder, env, stdin: Buffer.from(stdin), stderr: "pipe" });
  const [stdout, stderr, code] = await Promise.all([child.stdout.text(), child.stderr.text(), child.exited]);
  return { stdout, stderr, code, lines: args.includes("--json") ? Bun.JSONL.parse(stdout) : [] };
}

test("clean mail exits with 0, has exactly the documented fields, and leaves no state behind", async () => {
  const { code, lines } = await check([saved("clean.eml", CLEAN), "--json"]);
  expect([code, readdirSync(folder).includes("data")]).toEqual([0, false]);
  expect(lines).toEqual([
    {
      file: "clean.eml",
      sender: "sam@okafor.example",
      subject: "Lunch",
      score: expect.any(Number),
      threatLevel: null,
      threatType: null,
      signals: expect.any(Array),
    },
  ]);
});

test("a threat exits with 1 and shows its evidence, and its subject cannot command the terminal", async () => {
  const { code, stdout } = await check([saved("infected.eml", INFECTED), saved("clean.eml", CLEAN)]);
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /^CRITICAL +infected\.eml\n.*EICAR.*\nclean +clean\.eml.*Checked 2 messages: 1 threat, 1 clean\.\n$/s,
  );
  expect(stdout).not.toContain("\x1b");
});

test("an mbox on standard input is reported in its own order", async () => {
  const subjects = Array.from({ length: 200 }, (_, n) => `Note ${n}`);
  const messages = subjects.map((subject, n) =>
    composeMessage({ ...NOTE, subject, text: NOTE.text.repeat(n % 50 ? 1 : 2000) }),
  );
  const { lines } = await check(["-", "--json"], mbox(messages));
  expect(lines.map(({ position, subject }) => [position, subject])).toEqual(
    subjects.map((subject, n) => [n + 1, subject]),
  );
});

test("what is missing or no mail is named and exits with 2, and the rest is still checked", async () => {
  const { code, stderr, lines } = await check([
    "gone.eml",
    saved("empty.eml", ""),
    "-",
    saved("clean.eml", CLEAN),
    "--json",
  ]);
  expect([code, lines.length]).toEqual([2, 1]);
  expect(stderr).toBe(
    "inboxmoat: gone.eml does not exist.\ninboxmoat: empty.eml is empty.\ninboxmoat: Standard input is empty.\n",
  );
});

test("with --authserv-id, only that server's results count", async () => {
  const file = saved(
    "passed.eml",
    composeMessage({ ...NOTE, from: "PayPal <service@paypal.com>", authentication: "pass" }),
  );
  const scoreWith = async (id) => (await check([file, "--json", "--authserv-id", id])).lines[0].score;
  expect(await scoreWith(DRAFT_AUTHSERV_ID)).toBeLessThan(await scoreWith("mx.other.example"));
});

test("a reader that leaves early ends the check quietly", async () => {
  const file = saved("many.mbox", mbox(Array(3000).fill(CLEAN)));
  const child = Bun.spawn(["/bin/sh", "-c", '"$@" | head -n 1', "sh", ...COMMAND, file], {
    cwd: folder,
    env,
    stderr: "pipe",
  });
  expect([await child.stdout.text(), await child.stderr.text()]).toEqual([expect.stringMatching(/^clean .*\n$/), ""]);
});

test.each([
  ["a zip bomb", zipBombMessage, "unpacks to more than 100 MB", 1],
  ["10,000 parts", manyPartsMessage, "more than 1,000 parts", 1],
  ["60 MB", hugeMessage, "larger than 50 MB", 2],
])(
  "a message with %s is marked as not fully scanned, and the next one is checked",
  async (_, message, reason, exitCode) => {
    const { code, lines } = await check([saved("hard.eml", message()), saved("clean.eml", CLEAN), "--json"]);
    expect(code).toBe(exitCode);
    expect(lines.map(({ error }) => error)).toEqual([expect.stringContaining(reason), undefined]);
  },
);

test("--explain adds the traits and the weights, which sum to the verdict's side", async () => {
  const file = saved("note.eml", composeMessage({ ...NOTE, authentication: "pass" }));
  const [{ traits, weights }] = (await check([file, "--json", "--explain"])).lines;
  expect(traits).toMatchObject({ sender: "Sam <sam@okafor.example>", way: "direct", links: "none" });
  expect(Object.values(weights).reduce((sum, weight) => sum + weight)).toBeLessThan(0);
  expect((await check([file, "--explain"])).stdout).toMatch(/authentication: +confirmed for okafor.example/);
  expect((await check([file, "--json"])).lines[0]).not.toHaveProperty("traits");
});

test("the worked verdict in the manual is what --explain prints", async () => {
  const page = readFileSync(join(import.meta.dir, "../../docs/detection.md"), "utf8");
  const [, message, printed] = page.match(/```eml\n(.*?)```.*?```text\n(.*?)```/s);
  expect((await check(["--explain", saved("membership.eml", message)])).stdout).toStartWith(printed);
});

test("an Outlook .msg is judged, as a file or piped in", async () => {
  const { code, lines } = await check([saved("bank.msg", phishingMsg()), "-", "--json"], phishingMsg());
  const verdict = { sender: "service@paypal.com", threatType: "phishing" };
  expect([code, lines]).toMatchObject([1, [verdict, verdict]]);
});
