import type { ImapFlow } from "imapflow";
import type { AccountChanges, AccountFolder, EmailAccount } from "../contracts/accounts";
import type { ActionResult, LoggedAction, ThreatAction } from "../contracts/actions";
import type { Threat } from "../contracts/threats";
import type { ThreatLevel } from "../contracts/verdict";
import type { Client, Reply } from "./client";
import type { Delivery, Dovecot, DovecotOptions } from "./dovecot";
import { eventually } from "./eventually";
import { phishingMail } from "./mail";
import { startTcpProxy, type TcpProxy } from "./tcp-proxy";

/** The three ways in which a server lets a message be moved. */
export const SERVER_KINDS: [name: string, options: DovecotOptions][] = [
  ["with MOVE", {}],
  ["without MOVE", { hide: ["MOVE"] }],
  ["with neither MOVE nor UIDPLUS", { hide: ["MOVE", "UIDPLUS"] }],
];

/** Phishing from a sender of its own, so that marking one as safe clears no other. */
export const unrelatedPhishing = (number: number): Uint8Array =>
  phishingMail(number, { from: `PayPal <service@paypa1-${number}.test>` });

/** A scanned account behind a proxy, as its owner sees it: through the API, and through another mail client. */
export class GuardedMailbox {
  constructor(
    readonly dovecot: Dovecot,
    readonly client: Client,
    readonly proxy: TcpProxy,
    readonly account: EmailAccount,
  ) {}

  static async connect(
    dovecot: Dovecot,
    client: Client,
    mail: (Delivery | Uint8Array)[],
    { address = `${crypto.randomUUID()}@home.example`, port = dovecot.port } = {},
  ): Promise<GuardedMailbox> {
    dovecot.deliver(address, mail);
    const proxy = await startTcpProxy(port);
    const account = await client.connect(dovecot, address, { imapPort: proxy.port, security: "none" });
    await client.scan(account);
    return new GuardedMailbox(dovecot, client, proxy, account);
  }

  deliver(mail: (Delivery | Uint8Array)[]): void {
    this.dovecot.deliver(this.account.email, mail);
  }

  async sync(): Promise<void> {
    const { scanId } = await this.client.post<{ scanId: number }>(`/api/email-accounts/${this.account.id}/sync`);
    await this.client.scanEnd(scanId);
  }

  /** Of every status, oldest first. */
  async threats(): Promise<Threat[]> {
    return (await this.client.threats(`status=all&limit=1000&accountId=${this.account.id}`)).sort(
      (a, b) => a.id - b.id,
    );
  }

  async statuses(): Promise<string[]> {
    return (await this.threats()).map(({ status }) => status);
  }

  act(action: ThreatAction, { id }: { id: number }): Promise<Reply<ActionResult>> {
    return action === "delete"
      ? this.client.request("DELETE", `/api/threats/${id}`)
      : this.client.request("POST", `/api/threats/${id}/${action}`);
  }

  undo(actionId: number | null): Promise<Reply<{ message: string }>> {
    return this.client.request("POST", `/api/actions/${actionId}/undo`);
  }

  async change(changes: AccountChanges): Promise<void> {
    await this.client.call("PATCH", `/api/email-accounts/${this.account.id}`, changes);
  }

  async setPolicy(quarantineLevel: ThreatLevel | null): Promise<void> {
    await this.client.call("PUT", `/api/email-accounts/${this.account.id}/policy`, { quarantineLevel });
  }

  folders(): Promise<AccountFolder[]> {
    return this.client.get(`/api/email-accounts/${this.account.id}/folders`);
  }

  log(): Promise<LoggedAction[]> {
    return this.client.get(`/api/actions?accountId=${this.account.id}`);
  }

  async actionsEnded(): Promise<void> {
    await eventually(async () => (await this.log()).every(({ state }) => state !== "pending" && state !== "undoing"));
  }

  /** The folder of each copy with this subject that is not flagged `\Deleted`. */
  async foldersOf({ emailSubject }: { emailSubject: string }): Promise<string[]> {
    return Object.entries(await this.dovecot.snapshot(this.account.email))
      .flatMap(([path, messages]) =>
        messages
          .filter(({ subject, flags }) => subject === emailSubject && !flags.includes("\\Deleted"))
          .map(() => path),
      )
      .sort();
  }

  async inOtherClient(folder: string, work: (client: ImapFlow) => Promise<unknown>): Promise<void> {
    const client = await this.dovecot.client(this.account.email);
    // Dovecot obeys these even when it hides them. Without them imapflow would expunge bystanders itself.
    client.capabilities.set("MOVE", true).set("UIDPLUS", true);
    await client.mailboxOpen(folder);
    await work(client);
    await client.logout();
  }

  stop(): Promise<void> {
    return this.proxy.stop();
  }
}
