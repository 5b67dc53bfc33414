import { randomBytes } from "node:crypto";
import { statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { COVERAGE_NAMES } from "../../contracts/coverage";
import { counted } from "../../contracts/wording";
import { type Mailboxes, withMailbox } from "../../mailbox/mailboxes";
import type { Config } from "../../platform/config/schema";
import { folderRemedy, isDataFolderInUse } from "../../platform/data-folder";
import type { Database } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import { describeStorageFailure } from "../../platform/database/storage-failure";
import { messageOf } from "../../platform/errors";
import type { Integration, Integrations } from "../../platform/integrations";
import type { AccountCoverage } from "../accounts/coverage";
import { hasStoppedTrying } from "../accounts/health";
import type { AccountStore } from "../accounts/store";
import { workFolder } from "../backups/write";
import type { UntriedLogin } from "../declared/mailboxes";

export interface Finding {
  state: "ok" | "off" | "warning" | "failed";
  subject: string;
  /** What was found and, unless all is well, what to do. */
  detail: string;
}

interface Examined {
  config: Config;
  db: Database;
  accounts: AccountStore;
  coverage: AccountCoverage;
  mailboxes: Mailboxes;
  integrations: Integrations;
}

const LOW_SPACE_MB = 200;
/** About what a batch of messages takes. */
const PROBE_BYTES = 2 ** 20;

const attempt = (subject: string, check: () => Promise<string>): Promise<Finding> =>
  check().then(
    (detail) => ({ state: "ok", subject, detail }),
    (error: unknown) => ({ state: "failed", subject, detail: messageOf(error) }),
  );

/** By writing, since a quota or a failing disk does not show in the free space. */
function checkSpace({ dir }: Config["data"]): Finding {
  try {
    using folder = workFolder(dir);
    writeFileSync(join(folder.path, "probe"), randomBytes(PROBE_BYTES), { flush: true });
  } catch (error) {
    return { state: "failed", subject: "Data folder", detail: folderRemedy(dir, error) };
  }
  const { bavail, bsize } = statfsSync(dir);
  const freeMb = Math.floor((bavail * bsize) / 2 ** 20);
  const detail = `${dir} can be written, with ${freeMb} MB free.`;
  if (freeMb >= LOW_SPACE_MB) return { state: "ok", subject: "Data folder", detail };
  return {
    state: "warning",
    subject: "Data folder",
    detail: `${detail} Free some space: scans stop when the disk is full.`,
  };
}

function quickCheck(db: Database): unknown {
  try {
    return db.$client.query("PRAGMA quick_check(1)").values().flat()[0];
  } catch (error) {
    if (!describeStorageFailure(error)) throw error;
    return messageOf(error);
  }
}

function checkDatabase(db: Database): Finding {
  const verdict = String(quickCheck(db)).replace(/\s+/g, " ");
  if (verdict === "ok")
    return { state: "ok", subject: "Database", detail: "It is whole, and the encryption key fits." };
  return { state: "failed", subject: "Database", detail: `It is damaged (${verdict}). Run: inboxmoat restore FILE` };
}

function checkAddress({ host, port, public_url }: Config["server"]): Finding {
  const subject = "Address";
  if (["127.0.0.1", "::1", "localhost"].includes(host)) {
    return {
      state: "ok",
      subject,
      detail: `Port ${port} serves this machine alone. Set server.host to "0.0.0.0" to serve the network.`,
    };
  }
  if (public_url?.startsWith("https:")) return { state: "ok", subject, detail: `Port ${port} serves ${public_url}.` };
  const detail = `Port ${port} serves the network over plain HTTP. Beyond a home LAN, put a TLS proxy in front and set server.public_url.`;
  return { state: "warning", subject, detail };
}

async function checkAccount(deps: Examined, account: Account, canStore: boolean): Promise<Finding> {
  const { config, mailboxes, coverage } = deps;
  const subject = `Mailbox ${account.email}`;
  const failed = (detail: string): Finding => ({ state: "failed", subject, detail });
  const { state, gaps } = coverage.of(account);
  const [gravest] = gaps;
  if (gravest?.kind === "paused") return { state: "off", subject, detail: gravest.message };
  if (!canStore) return failed("Its new mail cannot be judged while the data folder cannot be written.");
  // One more refused login could be the one that locks the mailbox.
  if (hasStoppedTrying(account)) {
    const remedy =
      account.declaration === "declared"
        ? `Correct its entry on line ${account.entry?.line} of the config file, and restart.`
        : "Its owner can correct that on the Accounts page.";
    return failed(`${account.failureMessage} ${remedy}`);
  }
  const opening = await attempt(subject, () =>
    withMailbox(
      mailboxes.open(account),
      async (source) => `It opens, and has ${counted((await source.folders()).length, "folder")}.`,
    ),
  );
  if (opening.state === "failed") return opening;
  const isRunning = isDataFolderInUse(config.data);
  const verdict = isRunning ? `${COVERAGE_NAMES[state]}.` : `${COVERAGE_NAMES.unprotected}. The server is not running.`;
  const detail = [opening.detail, verdict, ...gaps.map(({ message }) => message)].join(" ");
  if (state === "unprotected" && gravest?.kind !== "not_scanned") return failed(detail);
  return { state: gravest || !isRunning ? "warning" : "ok", subject, detail };
}

function checkUntried({ mailboxes }: Examined, { mailbox, password, line }: UntriedLogin): Promise<Finding> {
  return attempt(`Mailbox ${mailbox.email} (line ${line})`, async () => {
    await withMailbox(mailboxes.connect(mailbox, { password }), (source) => source.folders());
    return "It opens. Its protection begins at the server's next start, once there is an admin.";
  });
}

async function checkIntegration({ name, setting, isConfigured, probe }: Integration): Promise<Finding> {
  if (!isConfigured) return { state: "off", subject: name, detail: `Set ${setting} to turn it on.` };
  if (!probe)
    return { state: "ok", subject: name, detail: "It is configured, and cannot be tried without being used." };
  const finding = await attempt(name, probe);
  const needsPointer = finding.state === "failed" && !finding.detail.includes(setting);
  return needsPointer ? { ...finding, detail: `${finding.detail} (See the setting ${setting}.)` } : finding;
}

/** The slow checks run side by side, and are reported in order. */
export async function* examine(deps: Examined, untried: UntriedLogin[] = []): AsyncGenerator<Finding> {
  const [space, database] = [checkSpace(deps.config.data), checkDatabase(deps.db)];
  yield* [space, database, checkAddress(deps.config.server)];
  // What a damaged database says of its mailboxes cannot be relied on, if it can be read at all.
  const accounts = database.state === "ok" ? deps.accounts.all() : [];
  yield* [
    ...accounts.map((account) => checkAccount(deps, account, space.state !== "failed")),
    ...untried.map((login) => checkUntried(deps, login)),
    ...deps.integrations.all().map(checkIntegration),
  ];
}
