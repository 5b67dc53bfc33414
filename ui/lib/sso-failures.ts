import type { SsoFailure } from "../../src/contracts/auth";

const MESSAGES: Record<SsoFailure, string> = {
  off: "Single sign-on is not set up on this server. Its admin can turn it on with the setting oidc.issuer.",
  expired: "That sign-in took too long, or began in another browser. Try again.",
  denied: "The provider did not approve the sign-in.",
  provider: "The provider's answer could not be verified. The server's log names the cause.",
  unknown:
    "This server has no user for that identity. Ask an admin to invite the address that your provider has verified.",
  unverified:
    "This server has no user for that identity, and your provider does not say that it has verified your address. Open your invitation link, and choose the provider there. Or ask an admin to have the provider send email_verified as true.",
  unlinked:
    "A user with that address exists already. Sign in with the password, and link single sign-on under Settings.",
  taken: "That identity is linked to another user.",
  disabled: "This user has been disabled. Ask an admin.",
};

/** Why single sign-on sent the browser back here, if it did. */
export function ssoFailure(search: URLSearchParams): string | undefined {
  const code = search.get("sso") ?? "";
  return Object.hasOwn(MESSAGES, code) ? MESSAGES[code as SsoFailure] : undefined;
}
