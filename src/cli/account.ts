import { z } from "zod";
import { createApplication } from "../app/application";
import type { Core } from "../app/wiring/core";
import { COVERAGE_NAMES } from "../contracts/coverage";
import { counted } from "../contracts/wording";
import { passwordIn, readPasswordFile } from "../features/declared/password-file";
import { settingsOf } from "../features/declared/settings";
import { MailboxEntry } from "../platform/config/sections/declared";
import { isDataFolderInUse } from "../platform/data-folder";
import { inTransaction } from "../platform/database/open";
import { UserError } from "../platform/errors";
import { readCommandLine } from "./command";

export const usage = `inboxmoat account add EMAIL --host HOST (--password-stdin | --password-file FILE)
         [--port PORT] [--security ssl|starttls|none] [--username NAME] [--pinned-fingerprint SHA256]
         [--user EMAIL] [--owner-name NAME] [--language CODE] [--mark-level LEVEL] [--quarantine-level LEVEL]
         [--digest] [--check-folder] [--help-address]
       inboxmoat account list

Each takes --config FILE, and works while the server runs. add tries the login, connects the mailbox for --user (by
default the first admin), and has the server scan and watch it. Its flags are the keys of [[mailboxes]] in the config
file. list prints a line for each mailbox: its address, its user, its protection, and whether the file declares it.
Entries of the file that are wrong, or not connected yet, are named on standard error.`;

const NOT_YET = "is connected at the server's next start, once there is an admin.";

const [text, on] = [{ type: "string" }, { type: "boolean" }] as const;

const FLAGS = {
  ...{ host: text, port: text, security: text, username: text, "pinned-fingerprint": text },
  ...{ "password-stdin": on, "password-file": text },
  ...{ user: text, "owner-name": text, language: text, "mark-level": text, "quarantine-level": text },
  ...{ digest: on, "check-folder": on, "help-address": on },
};

const Mailbox = z.object(MailboxEntry.shape).omit({ password_file: true });
type Mailbox = z.infer<typeof Mailbox>;

function mailboxOf(email: string, flags: Record<string, unknown>): Mailbox {
  const keys = Object.entries(flags).map(([flag, value]) => [flag.replaceAll("-", "_"), value]);
  const { data, error } = Mailbox.safeParse({ ...Object.fromEntries(keys), email });
  if (data) return data;
  const faults = error.issues.map(({ path, message }) => {
    const flag = String(path[0]).replaceAll("_", "-");
    if (flag === "email") return `The address ${message}.`;
    return flag in flags ? `--${flag}: ${message}.` : `--${flag} is missing.`;
  });
  throw new UserError("invalid", faults.join(" "));
}

async function add(core: Core, mailbox: Mailbox, password: string): Promise<string> {
  const { config, db, users, accountService, policy, scans } = core;
  const user = mailbox.user ? users.withEmail(mailbox.user) : users.firstAdmin();
  if (!user) {
    const missing = mailbox.user ? `user ${mailbox.user}` : "admin yet";
    throw new UserError("not_found", `There is no ${missing}. "inboxmoat user add" makes one.`);
  }
  const { email, host, port, security, username, pinned_fingerprint: pinnedFingerprint } = mailbox;
  const { quarantineLevel, markLevel, digest, ...settings } = settingsOf(mailbox);
  const login = { email, imapServer: host, imapPort: port, security, username, password, pinnedFingerprint };
  const { values, folders } = await accountService.tested(user, login).catch((error: unknown) => {
    if (!(error instanceof UserError && error.details.fingerprint)) throw error;
    throw new UserError("invalid", `${error.message}\nIf it does, give that with --pinned-fingerprint.`);
  });
  // At once, or the server could find the account before its scan.
  inTransaction(db, () => {
    const account = accountService.add({ ...values, ...settings }, folders);
    policy.set(account, { quarantineLevel, markLevel, digest });
    scans.startOnce(account, "full");
  });
  const when = isDataFolderInUse(config.data) ? "now" : "once it is started";
  return `Added ${email} for ${user.email}. The server scans and watches it ${when}.`;
}

function list({ config, users, accounts, accountView }: Core): string {
  const isRunning = isDataFolderInUse(config.data);
  const lines = accounts.all().map((account) => {
    const { email, coverage, totalEmails, threatsDetected, declaration } = accountView.present(account);
    return [
      ...[email, users.get(account.userId).email, COVERAGE_NAMES[isRunning ? coverage.state : "unprotected"]],
      `${counted(totalEmails, "message")}, ${counted(threatsDetected, "threat")}`,
      declaration ?? "added",
      coverage.gaps[0]?.message ?? (isRunning ? [] : "The server is not running."),
    ].flat();
  });
  return (
    lines.map((fields) => fields.map((field) => field.replace(/\p{Cc}+/gu, " ")).join("\t")).join("\n") ||
    "There are no mailboxes yet."
  );
}

export async function run(args: string[]): Promise<number> {
  const { flags, positionals, config } = readCommandLine(args, FLAGS);
  const [name, email, ...rest] = positionals;
  const isList = name === "list" && email === undefined && Object.keys(flags).every((flag) => flag === "config");
  if (!isList && (name !== "add" || email === undefined || rest.length > 0))
    throw new UserError("invalid", `Usage: ${usage}`);
  let action: (core: Core) => string | Promise<string> = list;
  if (email !== undefined) {
    const mailbox = mailboxOf(email, flags);
    const file = flags["password-file"];
    if (Boolean(file) === Boolean(flags["password-stdin"]))
      throw new UserError("invalid", "Give the password with either --password-stdin or --password-file.");
    const password = file ? readPasswordFile(file) : passwordIn(await Bun.stdin.text(), "Standard input");
    action = (core) => add(core, mailbox, password);
  }

  const { core, declared } = createApplication(config);
  try {
    console.log(await action(core));
    if (isList) {
      const absent = declared.mailboxes.check().map(({ mailbox, line }) => `Line ${line}: ${mailbox.email} ${NOT_YET}`);
      const wrong = declared.faults().flatMap(({ list, message }) => (list === "mailboxes" ? message : []));
      for (const message of [...absent, ...wrong]) console.error(message);
    }
  } finally {
    await core.lifecycle.stop();
  }
  return 0;
}
