import { HOUR, MINUTE, SECOND } from "../../platform/clock";
import { MailError } from "../mail-source";
import type { ImapSession } from "./session";
import { type ConnectionUser, Turns } from "./turns";

export interface ConnectionOptions {
  /** It is closed after this long without work. */
  idleMs: number;
  /** How long one that has lain idle may take to show that it still stands. */
  answerMs: number;
}

/** Well within the time after which imapflow, and some routers, give up a quiet socket. */
const KEEP_ALIVE_MS = 45 * SECOND;
const REPLACEMENT_GAP_MS = MINUTE;
/** Only a new sign-in meets a changed password, or on Dovecot a folder that procmail has made. */
const LONGEST_LIFE_MS = HOUR;

export const closedError = (): MailError => new MailError("connection_lost", "The connection was closed.");

/** One sign-in that much work shares in turns, since providers shut out a client that signs in often. */
export class ImapConnection {
  private current: ImapSession | undefined;
  private dialling: Promise<ImapSession> | undefined;
  private readonly turns = new Turns();
  private idleTimer: Timer | undefined;
  private signedInAt = 0;
  private replacedAt = Number.NEGATIVE_INFINITY;
  private isClosed = false;

  constructor(
    private readonly dial: () => Promise<ImapSession>,
    private readonly options?: ConnectionOptions,
  ) {}

  /** The latest session, which may have ended. */
  get session(): ImapSession {
    if (!this.current) throw closedError();
    return this.current;
  }

  /** Makes sure that it stands, by a new sign-in if need be. */
  async check(): Promise<void> {
    if (this.current?.isOpen) {
      const endTurn = await this.take({ usedMs: 0 });
      await this.probe(this.current).finally(endTurn);
    }
    await this.signedIn();
  }

  /** All who ask during one sign-in share it and its refusal. One that merely hung says little about the next. */
  async signedIn(): Promise<ImapSession> {
    await this.dialling?.catch((error: unknown) => {
      if (!(error instanceof MailError && error.code === "timeout")) throw error;
    });
    if (this.isClosed) throw closedError();
    if (this.current?.isOpen) return this.current;
    this.dialling ??= this.signIn().finally(() => {
      this.dialling = undefined;
    });
    return this.dialling;
  }

  /** Resolves with the function that ends the turn. */
  async take(caller: ConnectionUser, signal?: AbortSignal): Promise<() => void> {
    const endTurn = await this.turns.take(caller, signal);
    clearTimeout(this.idleTimer);
    return () => {
      endTurn();
      this.rest();
    };
  }

  /** Signs out once the command under way is done. The next work signs in again. */
  async hangUp(): Promise<void> {
    const endTurn = await this.turns.take({ usedMs: 0 });
    await Promise.allSettled([this.dialling]);
    await this.current?.logout();
    endTurn();
  }

  /** For good, and at once. */
  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.idleTimer);
    await this.current?.logout();
  }

  private async signIn(): Promise<ImapSession> {
    this.current = await this.dial();
    if (this.isClosed) {
      await this.current.logout();
      throw closedError();
    }
    this.signedInAt = performance.now();
    this.rest();
    return this.current;
  }

  /** Ends a session that is dead or old. One that only refuses is replaced too, but not so often that it costs many logins. */
  private async probe(session: ImapSession): Promise<void> {
    if (performance.now() - this.signedInAt > LONGEST_LIFE_MS) return session.logout();
    await Promise.allSettled([session.ping(this.options?.answerMs)]);
    if (!session.isAiling || performance.now() - this.replacedAt < REPLACEMENT_GAP_MS) return;
    this.replacedAt = performance.now();
    await session.logout();
  }

  private rest(leftMs = this.options?.idleMs): void {
    clearTimeout(this.idleTimer);
    if (leftMs === undefined || this.isClosed) return;
    const wake = async (): Promise<void> => {
      if (!this.turns.isFree || !this.current?.isOpen) return;
      if (leftMs <= KEEP_ALIVE_MS) return this.hangUp();
      this.rest(leftMs - KEEP_ALIVE_MS);
      const endTurn = await this.turns.take({ usedMs: 0 });
      await this.probe(this.current).finally(endTurn);
    };
    this.idleTimer = setTimeout(wake, Math.min(leftMs, KEEP_ALIVE_MS));
  }
}
