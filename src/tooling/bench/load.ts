// Every screen's calls, for one user who owns a very large installation, while a scan runs.
import { Database } from "bun:sqlite";
import { join } from "node:path";
import type { EmailAccount } from "../../contracts/accounts";
import { DAY } from "../../platform/clock";
import { DATABASE_FILE } from "../../platform/database/open";
import type { Client } from "../../testing/client";
import { eventually } from "../../testing/eventually";
import { memoryOf, percentile, repeat, report, secondsFor, timedScan } from "./measure";
import { measureIndexing, measureSearch } from "./search";
import { type Bench, fillMailbox, withServer } from "./world";

const MAILBOXES = 50;
const MESSAGES_EACH = 20_000;
const THREAT_EVERY = 20;
const HISTORY_DAYS = 730;
const SAMPLES = 40;

const screenCalls = (scanId: number): string[] => [
  ...["auth/user", "server", "email-accounts", "scans", `scans/${scanId}/progress`, "campaigns", "actions", "rules"],
  ...["stats", "insights", "trend"].map((part) => `dashboard/${part}`),
  ...["", "?level=critical", "?q=invoice", "?offset=40000", "?status=quarantined&accountId=7"].map(
    (query) => `threats${query}`,
  ),
  ...["24h", "7d", "30d"].flatMap((range) => [`heatmap?timeRange=${range}`, `heatmap/summary?timeRange=${range}`]),
  ...["stats", "achievements", "leaderboard"].map((part) => `gamification/${part}`),
  ...["admin/security-status", "admin/users", "learning", "lessons", "breaches", "integrations", "alerts/deliveries"],
  "email-accounts/7/policy/preview?level=high",
];

/** `insert into TABLE select …`, copying every column of the template `t` but those given. */
function copyRows(db: Database, table: string, changed: Record<string, string>, from: string): void {
  const names = db.query("select name from pragma_table_info(?) where name != 'id'").values(table).flat() as string[];
  db.run(`insert into ${table} (${names}) select ${names.map((name) => changed[name] ?? `t.${name}`)} from ${from}`);
}

/** Scanning a million messages would take an hour of set-up, so the first mailbox's rows are copied instead. */
function multiplyRows(dataDir: string, accounts: EmailAccount[]): void {
  using db = new Database(join(dataDir, DATABASE_FILE));
  const kinds = { clean: "threat_level is null", flagged: "threat_level is not null" };
  for (const [kind, filter] of Object.entries(kinds)) {
    db.run(`create temp table ${kind} (id)`);
    db.run(`insert into ${kind} select id from messages where ${filter}`);
  }
  const pick = (kind: string, n: string): string =>
    `(select id from ${kind} where rowid = 1 + (${n}) % (select max(rowid) from ${kind}))`;
  db.run(
    `create temp table numbers as with recursive c(n) as (select 1 union all select n + 1 from c where n < ${MESSAGES_EACH}) select n from c`,
  );
  const step = (HISTORY_DAYS * DAY) / MESSAGES_EACH;
  for (const { id } of accounts) {
    const template = `iif(n % ${THREAT_EVERY} = 0, ${pick("flagged", `n / ${THREAT_EVERY} + ${id}`)}, ${pick("clean", "n")})`;
    const fingerprint = `printf('%s:%d:%d', hex(randomblob(8)), t.id, n)`;
    const changed = {
      account_id: `${id}`,
      fingerprint,
      // A word of its own, as an order number is, so that the search index cannot live on one folder's vocabulary.
      subject: `t.subject || ' ' || hex(randomblob(4))`,
      received_at: `${Date.now() - id * 1000} - (${MESSAGES_EACH} - n) * ${step}`,
    };
    const [[lastId]] = db.query("select max(id) from messages").values() as [[number]];
    copyRows(db, "messages", changed, `numbers cross join messages t on t.id = ${template}`);
    const copied = {
      account_id: `${id}`,
      message_id: "m.id",
      received_at: "m.received_at",
      created_at: "m.received_at",
    };
    const ofTemplate = `t.message_id = cast(substr(m.fingerprint, 18) as integer)`;
    copyRows(db, "threats", copied, `messages m cross join threats t on ${ofTemplate} where m.id > ${lastId}`);
    // In Trash, which no sync looks at, since Dovecot does not have these messages.
    const trash = `(select id from folders where account_id = ${id} and role = 'trash')`;
    db.run(
      `insert into locations (folder_id, uid, message_id) select ${trash}, id, id from messages where id > ${lastId}`,
    );
  }
}

async function latencies(client: Client, paths: string[]): Promise<[path: string, p95: number][]> {
  const rounds = await repeat(SAMPLES, () =>
    repeat(paths.length, (index) => secondsFor(() => client.get(`/api/${paths[index]}`))),
  );
  return paths.map((path, index) => [
    path,
    1000 *
      percentile(
        rounds.map((round) => round[index] ?? 0),
        0.95,
      ),
  ]);
}

export async function measureLoad(bench: Bench): Promise<void> {
  const archive = await fillMailbox(bench, 60_000);
  await withServer({}, async (server, client) => {
    const accounts = await repeat(MAILBOXES, async (index) => {
      const account = await client.connect(
        bench.dovecot,
        await fillMailbox(bench, index === 0 ? bench.mail.length : 0),
      );
      await timedScan(client, account, "full");
      return account;
    });
    await server.halt();
    multiplyRows(server.dataDir, accounts);
    await server.start();
    await measureIndexing(server, client);
    await eventually(async () =>
      (await client.get<EmailAccount[]>("/api/email-accounts")).every(({ isWatching }) => isWatching),
    );
    const threats = (await client.request("GET", "/api/threats")).headers.get("x-total-count");
    await measureSearch(client, MAILBOXES * MESSAGES_EACH, "in a million messages");

    const scanId = await client.startScan(await client.connect(bench.dovecot, archive));
    await eventually(async () => (await client.progress(scanId)).scannedEmails > 0);
    const measured = (await latencies(client, screenCalls(scanId))).toSorted((a, b) => b[1] - a[1]);
    await measureSearch(client, MAILBOXES * MESSAGES_EACH, "during a scan");
    if ((await client.progress(scanId)).status !== "scanning")
      console.error("The scan ended before the last calls were made.");
    const slowest = measured.slice(0, 5).map(([path, p95]) => `\`${path}\` ${p95.toFixed(0)} ms`);
    const setting = `${MAILBOXES} watched mailboxes, a million messages, ${threats} threats and a scan`;
    report(`The slowest of ${measured.length} API calls at the 95th percentile, with ${setting}`, slowest.join(", "));
    report("Peak memory in that run", `${memoryOf(server).peak.toFixed(0)} MB`);
  });
}
