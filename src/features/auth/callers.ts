import type { PendingStep } from "../../contracts/auth";
import type { ApiTokenRow } from "../../platform/database/schema/identity";
import type { SessionRow, User } from "../../platform/database/schema/users";
import { describeStorageFailure } from "../../platform/database/storage-failure";
import type { AccessRuleStore } from "./access-rules";
import { type ApiTokens, bearerOf } from "./api-tokens";
import type { Sessions, Visitor } from "./sessions";

/** Someone who showed a live session or API token. */
export interface Caller extends Visitor {
  user: User;
  session?: SessionRow;
  token?: ApiTokenRow;
  pending: PendingStep | null;
}

export type BrowserCaller = Caller & { session: SessionRow };

/** Says who is behind a request. */
export class Callers {
  private readonly known = new WeakMap<Request, Caller | undefined>();

  constructor(
    private readonly deps: {
      peers: WeakMap<Request, string>;
      sessions: Sessions;
      apiTokens: ApiTokens;
      accessRules: AccessRuleStore;
    },
  ) {}

  visitor(request: Request): Visitor {
    return {
      ip: this.deps.peers.get(request) ?? "",
      userAgent: request.headers.get("user-agent")?.slice(0, 300) ?? "",
    };
  }

  of(request: Request): Caller | undefined {
    if (!this.known.has(request)) this.known.set(request, this.lookUp(request));
    return this.known.get(request);
  }

  /** For a reply that stays open: whether its sender is still signed in, with the same role. */
  isUnchanged(request: Request): boolean {
    const caller = this.lookUp(request);
    return caller?.pending === null && caller.user.role === this.of(request)?.user.role;
  }

  mustEnrol(user: User): boolean {
    return user.twoFactorSince === null && this.deps.accessRules.current().requireTwoFactor;
  }

  private lookUp(request: Request): Caller | undefined {
    const bearer = bearerOf(request);
    const shown = bearer ? this.deps.apiTokens.find(bearer) : this.deps.sessions.of(request);
    if (!shown) return undefined;
    const caller: Caller = { ...shown, ...this.visitor(request), pending: null };
    if (caller.session?.awaitsSecondFactor) caller.pending = "second_factor";
    else if (this.mustEnrol(caller.user)) caller.pending = "enrolment";
    this.noteUse(caller);
    return caller;
  }

  private noteUse({ session, token, ip }: Caller): void {
    try {
      if (session) this.deps.sessions.noteUse(session, ip);
      if (token) this.deps.apiTokens.noteUse(token);
    } catch (error) {
      // On a full disk, people must still be able to read the screen that says so.
      if (!describeStorageFailure(error)) throw error;
    }
  }
}
