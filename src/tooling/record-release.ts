// Records what this version stores and promises, for src/app/compatibility.test.ts to hold every later one to.
import "./build";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { DATABASE_FILE } from "../platform/database/open";
import { KEY_FILE } from "../platform/secrets";
import { VERSION } from "../platform/version";
import { startAlertReceiver } from "../testing/alert-receiver";
import { startBinary } from "../testing/binary";
import { PASSWORD } from "../testing/client";
import { startDovecot } from "../testing/dovecot";
import { honestMail, phishingMail } from "../testing/mail";
import { readPublicInterface } from "../testing/public-interface";

/** Replies that come from stored data alone, and so do not change with the date. */
const STORED = [
  ...["auth/user", "email-accounts", "threats?status=all&limit=1000", "scans", "actions", "rules"],
  ...["admin/identities", "alerts/channels", "me/tokens", "email-accounts/2/policy"],
];

const folder = join("src/testing/released", VERSION);
if (existsSync(folder)) throw new Error(`${VERSION} has been recorded already. Raise the version first.`);

const dovecot = await startDovecot();
const receiver = await startAlertReceiver();
const server = await startBinary({ "scan.watch": false });
try {
  const admin = await server.user("admin@home.example");
  await server.user("member@home.example", "member");
  await admin.scan(await admin.post("/api/email-accounts/sample"));
  const [safe, deleted, reported] = await admin.threats();
  await admin.post(`/api/threats/${safe?.id}/safe`);
  await admin.call("DELETE", `/api/threats/${deleted?.id}`);
  await admin.post(`/api/threats/${reported?.id}/report`);
  await admin.post("/api/rules", { action: "block", field: "domain", value: "unwanted.test" });
  await admin.post("/api/admin/rules", { action: "block", field: "domain", value: "unwanted-by-all.test" });
  await admin.post("/api/admin/identities", { name: "Jane Doe", addresses: ["jane@office.test"] });
  await admin.post("/api/me/tokens", { name: "script", scope: "read", password: PASSWORD });

  dovecot.deliver("admin@home.example", [honestMail(1), phishingMail(1)]);
  const account = await admin.connect(dovecot, "admin@home.example");
  await admin.scan(account);
  const [held] = await admin.threats(`accountId=${account.id}`);
  await admin.post(`/api/threats/${held?.id}/quarantine`);
  const policy = { markLevel: "medium", quarantineLevel: "high", digest: true };
  await admin.call("PUT", `/api/email-accounts/${account.id}/policy`, policy);
  await admin.call("PATCH", `/api/email-accounts/${account.id}`, {
    isActive: false,
    ownerName: "Anna",
    language: "de",
  });
  await receiver.subscribe(admin, "webhook", { accountIds: [account.id] });

  mkdirSync(folder, { recursive: true });
  const replies = Object.fromEntries(
    await Promise.all(STORED.map(async (path) => [path, await admin.get(`/api/${path}`)])),
  );
  await Bun.write(join(folder, "replies.json"), JSON.stringify(replies));
  await Bun.write(join(folder, "interface.json"), JSON.stringify(await readPublicInterface(admin)));
  await server.run(["backup", join(process.cwd(), folder, "inboxmoat.backup")]);
  await server.halt();
  const stored = [DATABASE_FILE, `${DATABASE_FILE}-wal`, KEY_FILE].filter((name) =>
    existsSync(join(server.dataDir, name)),
  );
  await Bun.$`tar -czf ${join(folder, "data.tar.gz")} -C ${server.dataDir} ${stored}`;
} finally {
  await server.stop();
  await receiver.stop();
  await dovecot.stop();
}
