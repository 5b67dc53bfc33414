import { afterEach, expect, test } from "bun:test";
import { join } from "node:path";
import { analyse } from "../engine/analyse";
import { honestMail, phishingMail } from "../testing/mail";
import { AnalysisPool } from "./analysis-pool";
import { loadConfig } from "./config/load";

let pool: AnalysisPool;
afterEach(() => pool.close());

function startPool() {
  const config = loadConfig({
    XDG_DATA_HOME: "/nowhere",
    INBOXMOAT_SCAN_WORKERS: "1",
    INBOXMOAT_LIMITS_ANALYSIS_SECONDS: "1.5",
  });
  pool = new AnalysisPool(config, join(import.meta.dir, "../testing/unruly-worker.ts"));
}

test.each([
  ["hang", /more than 1.5 seconds/],
  ["crash", /failed.*Out of luck/s],
])("a message that makes a worker %s costs only itself, and its opening is still judged", async (ending, error) => {
  startPool();
  const attachments = [{ name: "photo.bin", content: new Uint8Array(50_000) }];
  const poisoned = Buffer.concat([phishingMail(1, { attachments }), Buffer.from(ending.padStart(5))]);
  // Enough that the culprit shares a batch, and that other batches wait behind it.
  const numbers = Array.from({ length: 70 }, (_, number) => number);
  const mail = numbers.map((number) => honestMail(number)).toSpliced(6, 0, poisoned);
  const others = await Promise.all(mail.map((bytes) => pool.analyse("lane", bytes)));
  const [culprit] = others.splice(6, 1);

  expect(culprit).toMatchObject({ error: expect.stringMatching(error), verdict: { threatType: "phishing" } });
  expect(others).toMatchObject(
    numbers.map((number) => ({ error: null, envelope: { subject: `Notes from meeting ${number}` } })),
  );
});

test("a program is found behind a file that uses up the time", async () => {
  startPool();
  const attachments = [
    { name: "slow.pdf", content: `%PDF-1.5${" ".repeat(50_000)}` },
    { name: "invoice.pdf.exe", content: "MZ" },
  ];
  expect(
    await pool.analyse("lane", Buffer.concat([phishingMail(1, { attachments }), Buffer.from(" slow")])),
  ).toMatchObject({
    error: expect.stringMatching(/more than 1.5 seconds/),
    verdict: { threatType: "malware" },
  });
});

test("messages that are analysed together get the results that each gets alone, in their order", async () => {
  startPool();
  const attachments = [{ name: "invoice.pdf.exe", content: "MZ" }];
  const mail = Array.from({ length: 12 }, (_, number) => [
    honestMail(number),
    phishingMail(number),
    phishingMail(number, { attachments }),
  ]).flat();
  const alone = await Array.fromAsync(mail, (bytes) => analyse(bytes));
  expect(await Promise.all(mail.map((bytes) => pool.analyse("lane", bytes)))).toEqual(alone);
});

test("one new message does not wait behind another lane's archive", async () => {
  startPool();
  const finished = [];
  const submit = (lane, number) => pool.analyse(lane, honestMail(number)).then(() => finished.push(lane));
  await Promise.all([...Array.from({ length: 300 }, (_, number) => submit("archive", number)), submit("new mail", 0)]);
  expect(finished.indexOf("new mail")).toBeLessThan(50);
});
