// Puts one account through a sequence of steps, and holds every folder against what the steps allow.

import { expect } from "bun:test";
import type { BulkResult, ThreatAction } from "../contracts/actions";
import type { RuleDraft } from "../contracts/rules";
import type { Threat } from "../contracts/threats";
import { QUARANTINE_NAME } from "../mailbox/folders";
import { SECOND } from "../platform/clock";
import type { BinaryServer } from "./binary";
import { eventually } from "./eventually";
import { type GuardedMailbox, unrelatedPhishing } from "./guarded-mailbox";
import { honestMail } from "./mail";
import { type Copy, isLive, isOwn, type Letter, Letters } from "./scenario-mail";

export interface Fault {
  /** Counted from the command that moves or copies, which is 0. */
  command: number;
  /** `kill` ends the IMAP server, which is then started again. */
  how: "before" | "after" | "refuse" | "kill";
  /** Inboxmoat is killed there and then, and stays down until a step needs it. */
  isCrash: boolean;
}

/** Numbers pick among whatever exists when the step is taken. */
export type Step =
  | { do: "deliver"; isThreat: boolean; folder: string; flags: Letter["flags"] }
  | { do: "deliver again"; pick: number; folder: string }
  /** With `pick`, the colleague gets a message that the user has too. */
  | { do: "deliver to colleague"; pick: number | null; folder: string }
  | { do: "act"; action: ThreatAction; picks: number[]; fault: Fault | null }
  | { do: "undo"; pick: number; fault: Fault | null }
  | { do: "move" | "copy"; pick: number; prefers: string | null; to: string }
  | { do: "expunge"; pick: number; prefers: string | null }
  | { do: "recreate"; folder: string }
  /** These two switch: on if it is off, and off if it is on. */
  | { do: "tick"; pick: number }
  | { do: "rule"; rule: Partial<RuleDraft> }
  | { do: "sync" }
  | { do: "restart" };

type StepOf<Name> = Step & { do: Name };

const pickFrom = <Item>(items: Item[], pick: number): Item | undefined => items[pick % items.length];

/** The mailbox must be on a Dovecot with `sharing`. */
export class MailboxScenario {
  /** How many faults struck, so that a test can tell that it was not spared them. */
  faultsStruck = 0;
  private readonly letters = new Letters();
  private readonly commands: string[] = [];
  private readonly ticked = new Set<string>();
  private readonly rules = new Map<string, number>();
  private imapRestart: Promise<void> | undefined;
  private isDown = false;
  /** A server keeps arrival times to the second, and no two deliveries are to share one. */
  private lastArrival = Date.now();

  constructor(
    private readonly server: BinaryServer,
    private readonly mailbox: GuardedMailbox,
    private readonly hasPolicy: boolean,
  ) {
    this.arm(null);
  }

  async take(step: Step): Promise<void> {
    if (step.do === "deliver") this.deliver(step);
    else if (step.do === "deliver again") await this.deliverAgain(step);
    else if (step.do === "deliver to colleague") await this.deliverToColleague(step);
    else if (step.do === "move" || step.do === "copy" || step.do === "expunge") await this.handleInOtherClient(step);
    else if (step.do === "recreate") await this.recreate(step.folder);
    else if (step.do === "restart") await this.kill();
    else {
      await this.bringUp();
      if (step.do === "act") await this.act(step);
      else if (step.do === "undo") await this.undo(step);
      else if (step.do === "tick") await this.tick(step.pick);
      else if (step.do === "rule") await this.switchRule(step.rule);
      else await this.mailbox.sync();
    }
    const { copies, threats } = this.isDown ? await this.whileDown() : await this.atRest();
    this.letters.checkMail(copies, step.do === "sync");
    if (step.do === "sync") this.letters.checkThreats(copies, threats, this.ticked);
  }

  async finish(): Promise<void> {
    await this.take({ do: "sync" });
    expect(this.commands.filter((line) => /^\S+ (EXPUNGE|CLOSE|DELETE)\b/.test(line))).toEqual([]);
  }

  /** Leaves the server running, without the account and the rules. */
  async clearUp(): Promise<void> {
    const { client, account } = this.mailbox;
    await this.bringUp();
    await client.call("DELETE", `/api/email-accounts/${account.id}`);
    for (const id of this.rules.values()) await client.call("DELETE", `/api/rules/${id}`);
    await this.mailbox.stop();
  }

  /** The policy may begin a move at any moment, so a look counts only if the log was still throughout. */
  private atRest(): Promise<{ copies: Copy[]; threats: Threat[] }> {
    return eventually(async () => {
      const before = await this.mailbox.log();
      if (before.some(({ state }) => state === "pending" || state === "undoing")) return undefined;
      const look = { copies: await this.copies(), threats: await this.mailbox.threats() };
      return Bun.deepEquals(await this.mailbox.log(), before) && look;
    });
  }

  /** Dovecot finishes the move of a client that was killed, and a look from folder to folder could miss that message. */
  private whileDown(): Promise<{ copies: Copy[]; threats: Threat[] }> {
    return eventually(async () => {
      const copies = await this.copies();
      return Bun.deepEquals(await this.copies(), copies) && { copies, threats: [] };
    });
  }

  private async bringUp(): Promise<void> {
    if (!this.isDown) return;
    await this.server.start();
    this.isDown = false;
    await this.mailbox.actionsEnded();
  }

  private async kill(): Promise<void> {
    await this.server.halt("SIGKILL");
    this.isDown = true;
  }

  private compose(isThreat: boolean, known: Pick<Letter, "isOwned" | "flags" | "folders">): Letter {
    const number = this.letters.all.size;
    const subject = isThreat ? `Your account has been limited (case ${number})` : `Notes from meeting ${number}`;
    const bytes = isThreat ? unrelatedPhishing(number) : honestMail(number);
    const mayMove = this.hasPolicy && (isThreat || this.rules.size > 0);
    this.letters.add(bytes, { ...known, subject, isThreat, mayMove });
    return this.letters.titled(subject);
  }

  private arrive({ bytes, flags }: Letter, folder: string): void {
    this.lastArrival += SECOND;
    this.mailbox.deliver([{ bytes, folder, flags, receivedAt: this.lastArrival }]);
  }

  private deliver({ isThreat, folder, flags }: StepOf<"deliver">): void {
    this.arrive(this.compose(isThreat, { isOwned: true, flags: flags.toSorted(), folders: [folder] }), folder);
  }

  private async deliverAgain({ pick, folder }: StepOf<"deliver again">): Promise<void> {
    const copy = await this.pickCopy(pick, QUARANTINE_NAME);
    if (!copy) return;
    const letter = this.touch(copy);
    letter.folders.push(folder);
    this.arrive(letter, folder);
  }

  private async deliverToColleague({ pick, folder }: StepOf<"deliver to colleague">): Promise<void> {
    const { dovecot, account, proxy } = this.mailbox;
    const copy = pick === null ? undefined : await this.pickCopy(pick, null);
    const { bytes } = copy ? this.letters.of(copy) : this.compose(true, { isOwned: false, flags: [], folders: [] });
    const name = `colleague-of-${account.email.split("@")[0]}`;
    dovecot.deliver(name, [{ bytes, folder, receivedAt: this.lastArrival }]);
    await dovecot.grant(name, folder, account.email);
    // Dovecot looks for new shares at a sign-in.
    proxy.dropConnections();
    this.letters.addColleagues(bytes, folder === "INBOX" ? `Shared/${name}` : `Shared/${name}/${folder}`);
  }

  private async tick(pick: number): Promise<void> {
    const others = (await this.mailbox.folders()).filter(({ kind }) => kind !== "own");
    const folder = pickFrom(others, pick);
    if (!folder) return;
    if (!this.ticked.delete(folder.path)) this.ticked.add(folder.path);
    await this.mailbox.change({ folders: { [folder.path]: !folder.isScanned } });
  }

  private async switchRule(rule: Partial<RuleDraft>): Promise<void> {
    const { client } = this.mailbox;
    const key = `${rule.field} ${rule.value}`;
    const id = this.rules.get(key);
    for (const letter of this.letters.all.values()) letter.mayMove ||= this.hasPolicy;
    if (this.rules.delete(key)) await client.call("DELETE", `/api/rules/${id}`);
    else this.rules.set(key, (await client.post<{ id: number }>("/api/rules", rule)).id);
  }

  private async act({ action, picks, fault }: StepOf<"act">): Promise<void> {
    const threats = await this.mailbox.threats();
    const chosen = [...new Set(picks.flatMap((pick) => pickFrom(threats, pick) ?? []))];
    if (chosen.length === 0) return;
    for (const { emailSubject } of chosen) {
      const letter = this.letters.titled(emailSubject);
      letter.mayMove = true;
      letter.wasReleased ||= action === "safe";
    }
    const body = { action, threatIds: chosen.map(({ id }) => id) };
    let failed: number[] = [];
    await this.under(fault, async () => {
      const { failures } = await this.mailbox.client.post<BulkResult>("/api/threats/bulk", body);
      failed = failures.map(({ threatId }) => threatId);
    });

    const target = { quarantine: QUARANTINE_NAME, delete: "Trash" }[action as "delete"];
    if (fault || !target) return;
    const after = await this.mailbox.threats();
    for (const threat of chosen.filter(({ id }) => !failed.includes(id))) {
      const hasMoved = after.some(
        ({ id, status }) => id === threat.id && status !== threat.status && ["quarantined", "deleted"].includes(status),
      );
      if (hasMoved) expect(await this.mailbox.foldersOf(threat)).toContain(target);
    }
  }

  private async undo({ pick, fault }: StepOf<"undo">): Promise<void> {
    const action = pickFrom(
      (await this.mailbox.log()).filter(({ canUndo }) => canUndo),
      pick,
    );
    if (!action) return;
    this.letters.titled(action.emailSubject).mayMove = true;
    await this.under(fault, async () => expect([200, 409, 503]).toContain((await this.mailbox.undo(action.id)).status));
  }

  private async under(fault: Fault | null, request: () => Promise<unknown>): Promise<void> {
    const { proxy } = this.mailbox;
    const struck = this.faultsStruck;
    this.arm(fault);
    let isAnswered = false;
    const answer = Promise.allSettled([request().finally(() => (isAnswered = true))]);
    // The server is held at its attempt to reconnect, with the move half made, and killed there.
    const held = proxy.totalConnections() + (proxy.openConnections() > 0 ? 1 : 2);
    if (fault?.isCrash) await eventually(() => isAnswered || (proxy.isSilent && proxy.totalConnections() >= held));
    if (fault?.isCrash && this.faultsStruck > struck) await this.kill();
    const [outcome] = await answer;
    await this.imapRestart;
    if (outcome.status === "rejected" && !this.isDown) throw outcome.reason;
    this.arm(null);
    if (fault?.how === "refuse" && fault.command > 0 && this.faultsStruck > struck) {
      for (const letter of this.letters.all.values()) letter.isCountOpen ||= letter.mayMove;
    }
  }

  private arm(fault: Fault | null): void {
    const { proxy, dovecot } = this.mailbox;
    let position = -1;
    proxy.isSilent = false;
    proxy.intercept = (line) => {
      this.commands.push(line);
      if (position >= 0 || /UID (MOVE|COPY)/.test(line)) position++;
      if (!fault || position !== fault.command || /LOGOUT/.test(line)) return undefined;
      const isChange = /UID (MOVE|COPY|STORE|EXPUNGE)/.test(line);
      if (fault.how === "refuse" && !isChange) return undefined;
      this.faultsStruck++;
      if (fault.how === "refuse") return { answer: "NO [OVERQUOTA] Mailbox is full" };
      proxy.isSilent = fault.isCrash;
      if (fault.how !== "kill") return { drop: fault.how };
      // The command is on its way, and is cut off wherever it has got to.
      this.imapRestart = Bun.sleep(2)
        .then(() => dovecot.kill())
        .then(() => dovecot.start());
      return undefined;
    };
  }

  private async pickCopy(pick: number, prefers: string | null): Promise<Copy | undefined> {
    const live = (await this.copies()).filter(isOwn).filter(isLive);
    const preferred = live.filter(({ path }) => path === prefers);
    return pickFrom(preferred.length > 0 ? preferred : live, pick);
  }

  private touch(copy: Copy): Letter {
    const letter = this.letters.of(copy);
    letter.isCountOpen ||= this.isDown && letter.mayMove;
    return letter;
  }

  private async handleInOtherClient(step: StepOf<"move" | "copy" | "expunge">): Promise<void> {
    const copy = await this.pickCopy(step.pick, step.prefers);
    const to = "to" in step ? step.to : undefined;
    if (!copy || copy.path === to) return;
    await this.mailbox.inOtherClient(copy.path, async (client) => {
      const uid = String(copy.uid);
      if (!to) return client.messageDelete(uid, { uid: true });
      await client.mailboxCreate(to);
      return client[step.do === "copy" ? "messageCopy" : "messageMove"](uid, to, { uid: true });
    });
    const letter = this.touch(copy);
    this.letters.noteHandled(letter, { from: step.do === "copy" ? undefined : copy.path, to });
    // Where the count was open, the user may just have expunged the last copy.
    const isLeft = (other: Copy): boolean => isOwn(other) && isLive(other) && other.subject === copy.subject;
    if (!to && letter.isCountOpen && !(await this.copies()).some(isLeft)) letter.folders = [];
  }

  /** The folder gets the same messages in reverse, so that its old UIDs name other mail. */
  private async recreate(folder: string): Promise<void> {
    const inFolder = (await this.copies()).filter(({ path }) => path === folder);
    if (inFolder.length === 0) return;
    await this.mailbox.inOtherClient("INBOX", async (client) => {
      await client.mailboxRename(folder, "Old");
      await client.mailboxCreate(folder);
      await client.mailboxOpen("Old");
      for (const { uid } of inFolder.toReversed()) await client.messageMove(String(uid), folder, { uid: true });
      await client.mailboxOpen("INBOX");
      await client.mailboxDelete("Old");
    });
    for (const copy of inFolder) this.touch(copy);
  }

  private async copies(): Promise<Copy[]> {
    const folders = await this.mailbox.dovecot.snapshot(this.mailbox.account.email);
    return Object.entries(folders).flatMap(([path, messages]) => messages.map((message) => ({ path, ...message })));
  }
}
