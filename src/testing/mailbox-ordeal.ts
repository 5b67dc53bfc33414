// Puts one account through a sequence of steps, and holds every folder against what the steps allow.

import { expect } from "bun:test";
import type { ThreatAction } from "../contracts/actions";
import { fingerprintOf } from "../engine/fingerprint";
import { QUARANTINE_NAME } from "../mailbox/folders";
import type { BinaryServer } from "./binary";
import type { Delivery } from "./dovecot";
import { eventually } from "./eventually";
import { type GuardedMailbox, unrelatedPhishing } from "./guarded-mailbox";
import { honestMail } from "./mail";

export interface Fault {
  /** Counted from the command that moves or copies, which is 0. */
  command: number;
  how: "before" | "after" | "refuse";
  /** The server is killed there and then, and stays down until a step needs it. */
  isCrash: boolean;
}

/** Numbers pick among whatever exists when the step is taken. */
export type Step =
  | { do: "deliver"; isThreat: boolean; folder: string; flags: Delivery["flags"] }
  | { do: "act"; action: ThreatAction; picks: number[]; fault: Fault | null }
  | { do: "undo"; pick: number; fault: Fault | null }
  | { do: "move"; pick: number; to: string }
  | { do: "recreate"; folder: string }
  | { do: "sync" }
  | { do: "restart" };

interface Letter {
  flags: string[];
  /** Where it must be, for as long as nobody has asked for it to be moved. */
  folder: string | null;
  /** A move was left half made while the user moved it too, or the server refused to take the original. */
  mayBeDoubled: boolean;
}

interface Copy {
  path: string;
  uid: number;
  subject: string;
  fingerprint: string;
  flags: string[];
}

const isLive = ({ flags }: Copy): boolean => !flags.includes("\\Deleted");
const pickFrom = <Item>(items: Item[], pick: number): Item | undefined => items[pick % items.length];

export class MailboxOrdeal {
  /** How many faults struck, so that a test can tell that it was not spared them. */
  faultsStruck = 0;
  private readonly letters = new Map<string, Letter>();
  private readonly commands: string[] = [];
  private isDown = false;

  constructor(
    private readonly server: BinaryServer,
    private readonly mailbox: GuardedMailbox,
    private readonly hasPolicy: boolean,
  ) {
    this.arm(null);
  }

  async take(step: Step): Promise<void> {
    if (step.do === "deliver") this.deliver(step);
    else if (step.do === "move") await this.moveInOtherClient(step.pick, step.to);
    else if (step.do === "recreate") await this.recreate(step.folder);
    else if (step.do === "restart") await this.kill();
    else {
      await this.bringUp();
      if (step.do === "act") await this.act(step);
      else if (step.do === "undo") await this.undo(step);
      else await this.mailbox.sync();
      if (!this.isDown) await this.mailbox.actionsEnded();
    }
    await this.checkEveryLetter();
  }

  /** Once all is calm, each message is there once, and its threat's status says where. */
  async finish(): Promise<void> {
    await this.take({ do: "sync" });
    const copies = (await this.copies()).filter(isLive);
    for (const [fingerprint, letter] of this.letters) {
      const count = copies.filter((copy) => copy.fingerprint === fingerprint).length;
      if (!letter.mayBeDoubled) expect(count).toBe(letter.flags.includes("\\Deleted") ? 0 : 1);
    }
    const threats = await this.mailbox.threats();
    expect(new Set(threats.map(({ emailSubject }) => emailSubject)).size).toBe(threats.length);
    for (const { emailSubject, status } of threats.filter((threat) => threat.status !== "safe")) {
      const [copy, twin] = copies.filter(({ subject }) => subject === emailSubject);
      const fitting = { [QUARANTINE_NAME]: ["quarantined"], Trash: ["deleted", "gone"], Junk: ["deleted", "gone"] };
      if (!twin) expect(fitting[copy?.path as "Trash"] ?? ["open"]).toContain(status);
    }
    expect(this.commands.filter((line) => /^\S+ (EXPUNGE|CLOSE|DELETE)\b/.test(line))).toEqual([]);
  }

  async bringUp(): Promise<void> {
    if (!this.isDown) return;
    await this.server.start();
    this.isDown = false;
    await this.mailbox.actionsEnded();
  }

  private async kill(): Promise<void> {
    await this.server.halt("SIGKILL");
    this.isDown = true;
  }

  private deliver({ isThreat, folder, flags = [] }: Extract<Step, { do: "deliver" }>): void {
    const bytes = (isThreat ? unrelatedPhishing : honestMail)(this.letters.size);
    this.mailbox.deliver([{ bytes, folder, flags }]);
    const mayMove = isThreat && this.hasPolicy;
    const letter = { flags: flags.toSorted(), folder: mayMove ? null : folder, mayBeDoubled: false };
    this.letters.set(fingerprintOf(bytes), letter);
  }

  private async act({ action, picks, fault }: Extract<Step, { do: "act" }>): Promise<void> {
    const threats = await this.mailbox.threats();
    const chosen = [...new Set(picks.flatMap((pick) => pickFrom(threats, pick) ?? []))];
    if (chosen.length === 0) return;
    const copies = await this.copies();
    for (const { fingerprint } of copies.filter(({ subject }) => chosen.some((one) => one.emailSubject === subject))) {
      (this.letters.get(fingerprint) as Letter).folder = null;
    }
    const body = { action, threatIds: chosen.map(({ id }) => id) };
    await this.under(fault, () => this.mailbox.client.post("/api/threats/bulk", body));

    const target = { quarantine: QUARANTINE_NAME, delete: "Trash" }[action as "delete"];
    if (fault || !target) return;
    const after = await this.mailbox.threats();
    for (const threat of chosen) {
      const hasMoved = after.some(
        ({ id, status }) => id === threat.id && status !== threat.status && status !== "gone",
      );
      if (hasMoved) expect(await this.mailbox.foldersOf(threat)).toContain(target);
    }
  }

  private async undo({ pick, fault }: Extract<Step, { do: "undo" }>): Promise<void> {
    const action = pickFrom(
      (await this.mailbox.log()).filter(({ canUndo }) => canUndo),
      pick,
    );
    if (!action) return;
    for (const { fingerprint } of (await this.copies()).filter(({ subject }) => subject === action.emailSubject)) {
      (this.letters.get(fingerprint) as Letter).folder = null;
    }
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
    if (outcome.status === "rejected" && !this.isDown) throw outcome.reason;
    this.arm(null);
    if (fault?.how === "refuse" && fault.command > 0 && this.faultsStruck > struck) {
      for (const letter of this.letters.values()) letter.mayBeDoubled ||= letter.folder === null;
    }
  }

  private arm(fault: Fault | null): void {
    const { proxy } = this.mailbox;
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
      return { drop: fault.how };
    };
  }

  private async moveInOtherClient(pick: number, to: string): Promise<void> {
    const copy = pickFrom((await this.copies()).filter(isLive), pick);
    if (!copy || copy.path === to) return;
    await this.mailbox.inOtherClient(copy.path, async (client) => {
      await client.mailboxCreate(to);
      await client.messageMove(String(copy.uid), to, { uid: true });
    });
    this.noteMoved(copy, to);
  }

  private noteMoved({ fingerprint }: Copy, to: string): void {
    const letter = this.letters.get(fingerprint) as Letter;
    letter.mayBeDoubled ||= this.isDown && letter.folder === null;
    if (letter.folder !== null) letter.folder = to;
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
    for (const copy of inFolder) this.noteMoved(copy, folder);
  }

  private async copies(): Promise<Copy[]> {
    const folders = await this.mailbox.dovecot.snapshot(this.mailbox.account.email);
    return Object.entries(folders).flatMap(([path, messages]) => messages.map((message) => ({ path, ...message })));
  }

  private async checkEveryLetter(): Promise<void> {
    const copies = Map.groupBy(await this.copies(), ({ fingerprint }) => fingerprint);
    expect([...copies.keys()].sort()).toEqual([...this.letters.keys()].sort());
    for (const [fingerprint, { folder, flags }] of this.letters) {
      const found = copies.get(fingerprint) ?? [];
      if (folder !== null) expect(found.map(({ path, flags }) => ({ path, flags }))).toEqual([{ path: folder, flags }]);
      else expect(found.map((copy) => copy.flags)).toContainEqual(flags);
    }
  }
}
