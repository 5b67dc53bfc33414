// A real, private Dovecot on loopback. Any user name signs in with the one password, and gets a mailbox of its own.

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import * as fs from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { ImapFlow } from "imapflow";
import type { ImapSettings } from "../adapters/imap/settings";
import { fingerprintOf } from "../engine/fingerprint";
import { selfSignedCertificate } from "./certificate";
import { DEFAULT_PASSWORD, type DovecotOptions, type DovecotPlace, dovecotConfig, oauthConfig } from "./dovecot-config";

export type { DovecotOptions };

export interface Delivery {
  bytes: Uint8Array | string;
  /** As an IMAP client names it. Made if missing. Default: INBOX. */
  folder?: string;
  receivedAt?: Date | number;
  flags?: (keyof typeof MAILDIR_FLAGS)[];
}

export interface StoredMessage {
  uid: number;
  subject: string;
  fingerprint: string;
  flags: string[];
}

const MAILDIR_FLAGS = { "\\Draft": "D", "\\Flagged": "F", "\\Answered": "R", "\\Seen": "S", "\\Deleted": "T" };
const START_DEADLINE_MS = 30_000;
const isRoot = process.getuid?.() === 0;

export class Dovecot {
  readonly host = "127.0.0.1";
  /** Plain, with STARTTLS on offer. */
  readonly port: number;
  readonly tlsPort: number;
  readonly password: string;
  /** Self-signed, for localhost and 127.0.0.1, as PEM. */
  readonly certificate: string;
  readonly fingerprint: string;
  private master: ChildProcess | undefined;
  private delivered = 0;

  constructor(
    private readonly place: DovecotPlace,
    private readonly options: DovecotOptions,
  ) {
    this.port = place.port;
    this.tlsPort = place.tlsPort;
    this.password = options.password ?? DEFAULT_PASSWORD;
    this.certificate = fs.readFileSync(join(place.directory, "cert.pem"), "utf8");
    this.fingerprint = new X509Certificate(this.certificate).fingerprint256;
    process.once("exit", this.discard);
  }

  /** For `connectImap`: TLS with the certificate pinned, unless overridden. */
  settings(username: string, overrides: Partial<ImapSettings> = {}): ImapSettings {
    const { host, tlsPort: port, password, fingerprint: pinnedFingerprint } = this;
    return { host, port, security: "ssl", username, login: { password }, pinnedFingerprint, ...overrides };
  }

  /** Writes straight into the Maildir, so thousands take a moment. UIDs follow the order given. Returns the files. */
  deliver(user: string, mail: Uint8Array | string | Iterable<Delivery | Uint8Array>): string[] {
    const deliveries = typeof mail === "string" || mail instanceof Uint8Array ? [{ bytes: mail }] : mail;
    return Array.from(deliveries, (one) => this.write(user, one instanceof Uint8Array ? { bytes: one } : one));
  }

  /** Hands a message to Dovecot's own delivery agent, which runs with these further settings. */
  async deliverByAgent(user: string, bytes: Uint8Array, settings: string): Promise<void> {
    const file = join(this.place.directory, "lda.conf");
    fs.writeFileSync(file, `!include dovecot.conf\npostmaster_address = postmaster@home.example\n${settings}`);
    await Bun.$`/usr/lib/dovecot/dovecot-lda -c ${file} -d ${user} < ${Buffer.from(bytes)}`.quiet();
  }

  /** Where a folder lies on disk. */
  maildir(user: string, folder: string): string {
    const name = (this.options.inboxPrefix ? folder.replace(/^INBOX\./, "") : folder).replaceAll("/", ".");
    return join(this.place.directory, "home", user.toLowerCase(), "Maildir", name === "INBOX" ? "" : `.${name}`);
  }

  /** Another mail client, signed in. The caller logs it out. An OAuth-only server needs `accessToken`. */
  async client(user: string, accessToken?: string): Promise<ImapFlow> {
    const auth = accessToken ? { user, accessToken } : { user, pass: this.password };
    const client = new ImapFlow({ host: this.host, port: this.port, doSTARTTLS: false, auth, logger: false });
    // A lost connection also fails the command under way, which is where a test should meet it.
    client.on("error", () => client.close());
    await client.connect();
    // Or imapflow would put a prefix such as `INBOX.` before the folders of every namespace.
    if (this.options.sharing && client.namespace) client.namespace = { ...client.namespace, prefix: "" };
    return client;
  }

  /** Gives `grantee` these rights (RFC 4314) on the owner's folder. `owner` as grantee cuts the owner's own rights. */
  async grant(owner: string, folder: string, grantee: string, rights = "lrswipkxte"): Promise<void> {
    const socket = connect(this.port, this.host).setEncoding("utf8");
    socket.write(
      `a LOGIN "${owner}" "${this.password}"\r\nb SETACL "${folder}" "${grantee}" ${rights}\r\nc LOGOUT\r\n`,
    );
    const replies = (await Array.fromAsync(socket)).join("");
    if (!replies.includes("\nb OK")) throw new Error(`SETACL failed: ${replies}`);
  }

  /** Makes `Public/NAME`, which everyone may change, with this mail in it. */
  publish(folder: string, mail: Uint8Array[]): void {
    this.deliver(
      "public",
      mail.map((bytes) => ({ bytes, folder })),
    );
    fs.writeFileSync(
      join(this.place.directory, "home/public/Maildir", `.${folder}`, "dovecot-acl"),
      "anyone lrswipkxte\n",
    );
  }

  /** Gives every user a virtual folder that shows these folders' mail. The server needs `sharing`. */
  addView(name: string, folders: string[], search = "all"): void {
    const view = join(this.place.directory, "views", name);
    fs.mkdirSync(view, { recursive: true });
    fs.writeFileSync(join(view, "dovecot-virtual"), `${folders.join("\n")}\n  ${search}\n`);
    for (const made of [dirname(view), view]) handOver(made, this.place);
  }

  /** Takes over another server's `home` and `shares`: its users' mail, with the same UIDs. */
  unpack(archive: string): void {
    const { directory, owner } = this.place;
    execFileSync("tar", ["-xzf", archive, "--no-same-owner", "-C", directory]);
    execFileSync("chown", ["-R", `${owner.uid}:${owner.gid}`, join(directory, "home"), join(directory, "shares")]);
  }

  /** Every folder's messages and flags, read without changing them. */
  async snapshot(user: string, accessToken?: string): Promise<Record<string, StoredMessage[]>> {
    const client = await this.client(user, accessToken);
    try {
      const folders: Record<string, StoredMessage[]> = {};
      for (const { path, flags } of await client.list()) {
        if (flags.has("\\Noselect")) continue;
        await client.mailboxOpen(path, { readOnly: true });
        const messages: StoredMessage[] = [];
        for await (const message of client.fetch("1:*", { source: true, flags: true, envelope: true })) {
          messages.push({
            uid: message.uid,
            subject: message.envelope?.subject ?? "",
            fingerprint: fingerprintOf(message.source ?? new Uint8Array()),
            flags: [...(message.flags ?? [])].filter((flag) => flag !== "\\Recent").sort(),
          });
        }
        folders[path] = messages;
      }
      return folders;
    } finally {
      await client.logout();
    }
  }

  /** Starts the server again after `kill`, on the same ports and with the same mail. */
  async start(): Promise<void> {
    const { directory } = this.place;
    // What a killed server leaves behind would make the next one wait.
    for (const leftover of new Bun.Glob("{run/master.pid,home/**/*.lock}").scanSync({ cwd: directory, dot: true })) {
      fs.rmSync(join(directory, leftover), { force: true });
    }
    const master = spawn("dovecot", ["-F", "-c", join(directory, "dovecot.conf")], {
      detached: true,
      stdio: ["ignore", "ignore", "pipe"],
      env: { PATH: `${process.env.PATH}:/usr/sbin:/usr/local/sbin` },
    });
    let complaints = "";
    master.stderr.on("data", (text) => {
      complaints += text;
    });
    await once(master, "spawn");
    this.master = master;

    const deadline = Date.now() + START_DEADLINE_MS;
    while (!(await greets(this.port))) {
      if (master.exitCode !== null || Date.now() > deadline) throw new Error(`Dovecot did not start: ${complaints}`);
      await Bun.sleep(20);
    }
  }

  /** Ends every process of this server at once, as a power cut would. */
  async kill(): Promise<void> {
    const master = this.master;
    if (!master || master.exitCode !== null) return;
    const exited = once(master, "exit");
    this.killProcessGroup();
    await exited;
    while (await greets(this.port)) await Bun.sleep(10);
  }

  /** Ends the server and removes its mail. */
  async stop(): Promise<void> {
    await this.kill();
    process.off("exit", this.discard);
    this.discard();
  }

  private killProcessGroup(): void {
    if (this.master?.pid && this.master.exitCode === null) process.kill(-this.master.pid, "SIGKILL");
    this.master = undefined;
  }

  private readonly discard = (): void => {
    this.killProcessGroup();
    fs.rmSync(this.place.directory, { recursive: true, force: true, maxRetries: 5 });
  };

  private write(user: string, { bytes, folder = "INBOX", receivedAt, flags = [] }: Delivery): string {
    const maildir = this.maildir(user, folder);
    for (const part of ["tmp", "new", "cur"]) this.makeDirectory(join(maildir, part));

    // Dovecot numbers new files by the time in their names.
    const file = `${1_000_000_000 + this.delivered++}.test`;
    const draft = join(maildir, "tmp", file);
    fs.writeFileSync(draft, bytes);
    if (receivedAt !== undefined) fs.utimesSync(draft, new Date(receivedAt), new Date(receivedAt));
    handOver(draft, this.place);
    const letters = flags.map((flag) => MAILDIR_FLAGS[flag]).sort();
    const stored = join(maildir, letters.length ? `cur/${file}:2,${letters.join("")}` : `new/${file}`);
    fs.renameSync(draft, stored);
    return stored;
  }

  private makeDirectory(path: string): void {
    if (fs.existsSync(path)) return;
    this.makeDirectory(dirname(path));
    fs.mkdirSync(path, { recursive: true });
    handOver(path, this.place);
  }
}

function handOver(path: string, { owner }: DovecotPlace): void {
  if (isRoot) fs.chownSync(path, owner.uid, owner.gid);
}

/** Dovecot will not serve mail as root, so root lends the job to `nobody`. */
function mailOwner(): DovecotPlace["owner"] {
  const id = (flag: string): string =>
    execFileSync("id", isRoot ? [flag, "nobody"] : [flag], { encoding: "utf8" }).trim();
  return { user: id("-un"), group: id("-gn"), uid: Number(id("-u")), gid: Number(id("-g")) };
}

function greets(port: number): Promise<boolean> {
  const socket = connect(port, "127.0.0.1").setTimeout(2000);
  return new Promise<boolean>((resolve) => {
    socket.once("data", () => resolve(true));
    for (const failure of ["error", "close", "timeout"]) socket.on(failure, () => resolve(false));
  }).finally(() => socket.destroy());
}

export async function twoFreePorts(): Promise<[number, number]> {
  const servers = [createServer().listen(0, "127.0.0.1"), createServer().listen(0, "127.0.0.1")];
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports as [number, number];
}

export async function startDovecot(options: DovecotOptions = {}): Promise<Dovecot> {
  const directory = fs.mkdtempSync(join(tmpdir(), "dovecot-"));
  selfSignedCertificate(directory, "localhost", "127.0.0.1");

  const [port, tlsPort] = await twoFreePorts();
  const place = { directory, port, tlsPort, owner: mailOwner() };
  fs.writeFileSync(join(directory, "dovecot.conf"), dovecotConfig(place, options));
  if (options.introspectionUrl) fs.writeFileSync(join(directory, "oauth.conf"), oauthConfig(options.introspectionUrl));
  if (options.masterPassword)
    fs.writeFileSync(join(directory, "master-users"), `inboxmoat:{PLAIN}${options.masterPassword}\n`);
  handOver(directory, place);

  const dovecot = new Dovecot(place, options);
  if (options.sharing) dovecot.addView("Unread", ["INBOX"], "unseen");
  await dovecot.start();
  return dovecot;
}
