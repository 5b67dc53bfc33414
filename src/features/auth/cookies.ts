import { SECOND } from "../../platform/clock";
import { basePath, isServedOverTls } from "../../platform/config/public-url";
import type { Config } from "../../platform/config/schema";

type Server = Config["server"];

/**
 * Browsers accept a `__Host-` cookie only from this very host, over TLS. It must cover the whole host, so under a
 * sub-path it would be sent to the other applications there, and `__Secure-` is the most that can be had.
 */
const prefixOf = (server: Server): string =>
  isServedOverTls(server) ? (basePath(server) ? "__Secure-" : "__Host-") : "";

export const unprefixedCookieOf = (request: Request, name: string): string | null =>
  new Bun.CookieMap(request.headers.get("cookie") ?? "").get(name);

export const cookieOf = (server: Server, request: Request, name: string): string | null =>
  unprefixedCookieOf(request, prefixOf(server) + name);

/** Lax rather than strict, so that it comes along when a provider or a link in an alert sends the browser here. */
export const cookieLine = (server: Server, name: string, value: string, lifetime: number): string =>
  new Bun.Cookie(prefixOf(server) + name, value, {
    path: basePath(server) || "/",
    httpOnly: true,
    sameSite: "lax",
    secure: isServedOverTls(server),
    maxAge: lifetime / SECOND,
  }).serialize();
