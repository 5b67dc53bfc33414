import type { ActivityKind } from "../../contracts/security";
import type { Clock } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import { UserError } from "../../platform/errors";
import type { Caller, Callers } from "../auth/callers";
import type { KnownBrowsers } from "../auth/known-browsers";
import type { ActivityLog, Requester } from "../intrusion/activity";
import type { Blocks } from "../intrusion/blocks";
import { clientOf } from "../intrusion/client";
import { tooMany } from "../intrusion/strikes";
import type { Bodies, Received } from "./bodies";
import { isCrossOrigin } from "./cross-origin";
import { sourceAddress } from "./forwarding";
import { MinuteCounts } from "./rate-limit";

/** What scanners ask every server for, and no browser or user of this one does. */
const PROBE =
  /\/\.(?!well-known\/)|%2e%2e|\.\.%2f|\.(php\d?|aspx?|jsp|cgi|sql|bak|env)(\/|$)|^\/(wp-|wordpress|phpmyadmin|cgi-bin|actuator|vendor\/|boaform|etc\/passwd|server-status|secret\.key|inboxmoat\.db)/i;

/**
 * Whoever got blocked by forgetting a password needs the reset, and an open tab must learn that its session has ended
 * and reach the sign-in screen. Neither a reset code nor a session can be guessed.
 */
const OPEN_WHILE_BLOCKED = /^(POST \/api\/password-reset(\/check|\/complete)?|GET \/api\/(auth\/session|login))$/;

/**
 * What every request passes before it is routed. Someone who is signed in is counted as a user, never by address, and
 * is not held by a block: behind a proxy or Docker's NAT, they may share an address with an attacker. The same goes for a
 * browser in which someone has signed in before, though it gets no more requests than a stranger.
 */
export class Gate {
  /** A forwarded-for header came from a peer that is not a trusted proxy. */
  hasSeenUnknownProxy = false;
  private readonly counts: MinuteCounts;

  constructor(
    private readonly deps: {
      clock: Clock;
      config: Config;
      peers: WeakMap<Request, string>;
      bodies: Bodies;
      callers: Callers;
      knownBrowsers: KnownBrowsers;
      blocks: Blocks;
      activity: ActivityLog;
    },
  ) {
    this.counts = new MinuteCounts(deps.clock);
  }

  /** Returns the request to route, or throws the reason to refuse it. */
  async admit(request: Request, peer: string): Promise<Received> {
    const { config, peers, bodies, callers, knownBrowsers, blocks } = this.deps;
    const forwardedFor = request.headers.get("x-forwarded-for");
    const ip = sourceAddress(peer, forwardedFor, config.guard.trusted_proxies);
    if (forwardedFor && config.guard.trusted_proxies.length === 0) this.hasSeenUnknownProxy = true;
    peers.set(request, ip);

    const path = new URL(request.url).pathname;
    const isProbe = PROBE.test(path);
    const isApi = path.startsWith("/api/");
    // The UI's own files always load, so that a blocked person is told why.
    if (!isApi && !isProbe && ["GET", "HEAD"].includes(request.method)) return { request };

    const caller = callers.of(request);
    const requester = { ip, user: caller?.user };
    const user = caller?.user ?? knownBrowsers.userOf(request);
    const block = user || OPEN_WHILE_BLOCKED.test(`${request.method} ${path}`) ? undefined : blocks.refusal(ip);
    if (block) throw block;
    this.limitRate(
      requester,
      user ? `user ${user.id} ${caller ? caller.pending : "signed out"}` : clientOf(ip),
      caller,
    );
    if (isProbe && !caller) blocks.noteFailure("probing", requester, path);
    if (isProbe || !isApi) throw new UserError("not_found", "There is nothing at this address.");
    if (isCrossOrigin(request, config.server.public_url)) {
      this.noteOnce("cross_origin", requester, request.headers.get("origin") ?? path);
      throw new UserError(
        "forbidden",
        "This request came from another site. Behind a proxy, pass the Host header on, or set server.public_url.",
      );
    }
    const admitted = await bodies.receive(request, path, caller).catch((error: unknown) => {
      this.noteOnce("refused_body", requester, path);
      throw error;
    });
    peers.set(admitted.request, ip);
    return admitted;
  }

  private limitRate(requester: Requester & { ip: string }, key: string, caller: Caller | undefined): void {
    const { guard } = this.deps.config;
    const limit = caller && !caller.pending ? guard.user_requests_per_minute : guard.requests_per_minute;
    if (limit === 0 || this.counts.add(key) <= limit) return;
    this.noteOnce("rate_limited", requester, `More than ${limit} in a minute`);
    throw tooMany("requests", this.counts.timeLeft());
  }

  /** Once a minute for each client, so that a flood does not fill the log. */
  private noteOnce(kind: ActivityKind, requester: Requester & { ip: string }, detail: string): void {
    if (this.counts.add(`${kind} ${clientOf(requester.ip)}`) === 1)
      this.deps.activity.record(kind, requester, detail, true);
  }
}
