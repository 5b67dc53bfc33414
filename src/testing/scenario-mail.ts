// What a scenario's steps allow for each message, and the checks that hold the mailbox and its threats to that.

import { expect } from "bun:test";
import type { Threat, ThreatStatus } from "../contracts/threats";
import { fingerprintOf } from "../engine/fingerprint";
import { QUARANTINE_NAME } from "../mailbox/folders";
import type { Delivery, StoredMessage } from "./dovecot";

export type Copy = StoredMessage & { path: string };

export interface Letter {
  bytes: Uint8Array;
  subject: string;
  /** Otherwise only a rule makes it one. */
  isThreat: boolean;
  /** Otherwise only the colleague got it. */
  isOwned: boolean;
  flags: NonNullable<Delivery["flags"]>;
  /** The folder of each of the user's copies. Once a move of it was asked for, only their number holds. */
  folders: string[];
  mayMove: boolean;
  /** A move was left half made while the user handled it too, or the server refused to take the original. */
  isCountOpen: boolean;
  /** What another client has done since the last sync. Both together are a release. */
  hasLeftQuarantine: boolean;
  hasAppeared: boolean;
  wasReleased: boolean;
}

const SCANNED = ["INBOX", "Work"];

export const isLive = ({ flags }: Pick<Copy, "flags">): boolean => !flags.includes("\\Deleted");
export const isOwn = ({ path }: Copy): boolean => !/^(Shared|Views)\//.test(path);
const placesOf = (copies: Pick<Copy, "path" | "fingerprint">[]): string[] =>
  copies.map(({ path, fingerprint }) => `${path} ${fingerprint}`).sort();

/** `cleared` stands for a threat that is no longer listed. */
function statusesFitting(paths: string[], ticked: Set<string>): ThreatStatus[] {
  if (paths.some((path) => SCANNED.includes(path))) return ["open", "safe", "cleared"];
  if (paths.includes(QUARANTINE_NAME)) return ["quarantined"];
  return [paths.some((path) => ticked.has(path)) ? "open" : "gone", "deleted", "safe", "cleared"];
}

export class Letters {
  readonly all = new Map<string, Letter>();
  private readonly colleagues: Pick<Copy, "path" | "fingerprint">[] = [];
  private readonly threatIds = new Map<string, number>();

  add(
    bytes: Uint8Array,
    known: Pick<Letter, "subject" | "isThreat" | "isOwned" | "flags" | "folders" | "mayMove">,
  ): void {
    const untouched = { isCountOpen: false, hasLeftQuarantine: false, hasAppeared: false, wasReleased: false };
    this.all.set(fingerprintOf(bytes), { bytes, ...known, ...untouched });
  }

  addColleagues(bytes: Uint8Array, path: string): void {
    this.colleagues.push({ path, fingerprint: fingerprintOf(bytes) });
  }

  of({ fingerprint }: Copy): Letter {
    return this.all.get(fingerprint) as Letter;
  }

  titled(subject: string): Letter {
    return this.all.values().find((letter) => letter.subject === subject) as Letter;
  }

  /** Another client has taken a copy `from` a folder, put one into `to`, or both. */
  noteHandled(letter: Letter, { from, to }: { from?: string; to?: string }): void {
    if (from) letter.folders.splice(Math.max(0, letter.folders.indexOf(from)), 1);
    if (to) letter.folders.push(to);
    letter.hasLeftQuarantine ||= from === QUARANTINE_NAME;
    letter.hasAppeared ||= SCANNED.includes(to ?? "");
    letter.wasReleased ||= letter.hasLeftQuarantine && letter.hasAppeared;
  }

  /** Nothing is lost or reflagged, no bystander has moved, and no mail has changed owner. */
  checkMail(copies: Copy[], isCalm: boolean): void {
    const shared = copies.filter(({ path }) => path.startsWith("Shared/"));
    expect(placesOf(shared)).toEqual(placesOf(this.colleagues));
    expect(shared.flatMap(({ flags }) => flags)).toEqual([]);
    const own = Map.groupBy(copies.filter(isOwn), ({ fingerprint }) => fingerprint);
    expect([...own.keys()].filter((fingerprint) => !this.all.has(fingerprint))).toEqual([]);

    for (const [fingerprint, { folders, flags, isOwned, mayMove, isCountOpen }] of this.all) {
      const found = own.get(fingerprint) ?? [];
      const intact = found.filter((copy) => Bun.deepEquals(copy.flags, flags));
      if (!mayMove) expect(found.map(({ path }) => path).sort()).toEqual(folders.toSorted());
      if (!isOwned) expect(found).toEqual([]);
      else if (isCalm && !isCountOpen) expect(intact).toHaveLength(folders.length);
      else expect(intact.length).toBeGreaterThanOrEqual(Math.min(folders.length, 1));
    }
  }

  /** After a sync, each threat has kept its id, says where its mail is, and is safe only by a release. */
  checkThreats(copies: Copy[], threats: Threat[], ticked: Set<string>): void {
    for (const { id, emailSubject } of threats) {
      expect(this.threatIds.get(emailSubject) ?? id).toBe(id);
      this.threatIds.set(emailSubject, id);
    }
    for (const [subject, id] of this.threatIds) {
      const found = copies.filter((copy) => copy.subject === subject && !copy.path.startsWith("Views/"));
      const paths = found.filter(isLive).map(({ path }) => path);
      const status = threats.find((threat) => threat.id === id)?.status ?? "cleared";
      expect(statusesFitting(paths, ticked), `${subject}, in ${paths}`).toContain(status);
      if (status === "cleared") expect(this.titled(subject).isThreat, `${subject} is no longer listed`).toBe(false);
      if (status === "safe") expect(this.titled(subject).wasReleased, `${subject} was released`).toBe(true);
    }
    for (const letter of this.all.values()) Object.assign(letter, { hasLeftQuarantine: false, hasAppeared: false });
  }
}
