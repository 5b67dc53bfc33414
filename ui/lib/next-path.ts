import { serverUrl } from "./address";

/** Where `?next=` says the user was going. Anything but a path of this site counts as the dashboard. */
export function nextPath(search: string): `/${string}` {
  const next = new URLSearchParams(search).get("next") ?? "";
  // A path that a browser would rewrite, as it does "/x/../" and backslashes, may end up outside a sub-path.
  const isPlain = URL.canParse(next, "http://host") && new URL(next, "http://host").pathname === next.split(/[?#]/)[0];
  return isPlain && /^\/(?!api\/)/.test(next) ? (next as `/${string}`) : "/";
}

/** The two-factor screen, which then leads on to `next`. */
export const twoFactorPath = (next: string): `/${string}` =>
  next === "/" ? "/mfa" : `/mfa?next=${encodeURIComponent(next)}`;

/** Loads the page afresh, so that nothing cached for another user stays. */
export function enter(path: `/${string}`): void {
  location.replace(serverUrl(path));
}
