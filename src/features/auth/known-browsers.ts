import { type Clock, DAY } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import type { User } from "../../platform/database/schema/users";
import { hashToken, type Secrets } from "../../platform/secrets";
import { cookieLine, cookieOf, unprefixedCookieOf } from "./cookies";
import type { Users } from "./users";

const COOKIE = "inboxmoat_browser";
const LIFETIME = 365 * DAY;

/** Changes with the password, so that a new one makes strangers of all other browsers. */
const stampOf = ({ id, passwordHash }: User): string => hashToken(`${id} ${passwordHash}`);

/**
 * Remembers who last used a browser, beyond the end of their session. That signs nobody in: it only keeps the
 * browser's attempts apart from those of strangers at the same address.
 */
export class KnownBrowsers {
  constructor(private readonly deps: { clock: Clock; config: Config; secrets: Secrets; users: Users }) {}

  /** Returns the Set-Cookie line. */
  remember(user: User): string {
    const { clock, config, secrets } = this.deps;
    const sealed = secrets.seal(`browser ${clock() + LIFETIME} ${stampOf(user)} ${user.email}`);
    return cookieLine(config.server, COOKIE, sealed, LIFETIME);
  }

  userOf(request: Request): User | undefined {
    const { clock, config, secrets, users } = this.deps;
    const sealed = cookieOf(config.server, request, COOKIE) ?? unprefixedCookieOf(request, COOKIE);
    if (!sealed || !secrets.opens(sealed)) return undefined;
    const [, expiresAt, stamp, email] = secrets.unseal(sealed).match(/^browser (\d+) (\w+) (.+)$/) ?? [];
    const user = email && Number(expiresAt) > clock() ? users.withEmail(email) : undefined;
    return user?.disabledAt === null && stampOf(user) === stamp ? user : undefined;
  }
}
