// Turns what imapflow, the network and servers report into a cause that the user can act on.

import { MINUTE, SECOND } from "../../platform/clock";
import { MailError } from "../mail-source";
import type { ImapSettings } from "./settings";

/** What imapflow and Node hang on their errors. */
interface Fault {
  message?: string;
  code?: string;
  /** The text of a BYE. */
  reason?: string;
  response?: unknown;
  responseText?: string;
  responseStatus?: string;
  serverResponseCode?: string;
  authenticationFailed?: boolean;
  tlsFailed?: boolean;
  throttleReset?: number;
}

const DEFAULT_BACKOFF_MS = MINUTE;
/** Yahoo's limit lasts this long, and each attempt meanwhile extends it. */
const LIMIT_BACKOFF_MS = 15 * MINUTE;
const PASSING_CODES = ["UNAVAILABLE", "SERVERBUG", "INUSE", "TEMPFAIL"];
/** Exchange says this of a mailbox that the user may not open, and now and then of any other. */
export const NOT_CONNECTED = /authenticated but not connected/i;
const THROTTLED =
  /throttl|too many|bandwidth|rate limit|exceeded.*limit|limit.*exceeded|maximum number of connections/i;
const TEMPORARY = /temporar|try again|unavailable|internal (server )?error|system (error|busy)|server error/i;
const APP_PASSWORD = /app(lication)?[- ](specific )?password/i;
const APP_PASSWORD_HOSTS = /(^|\.)(gmail|googlemail|yahoo|aol|me|icloud|fastmail)\.com$/i;
const MICROSOFT_HOSTS = /(^|\.)(office365|outlook|office)\.com$/i;

function serverWords(fault: Fault): string {
  const words = fault.responseText ?? fault.reason ?? (typeof fault.response === "string" ? fault.response : "");
  return words.replace(/ \([\d. +]+ secs\)/, "").slice(0, 300);
}

function quoted(fault: Fault): string {
  const words = serverWords(fault).trim();
  // Callers add sentences of their own.
  return words && ` The server said: ${words}${/[.!?]$/.test(words) ? "" : "."}`;
}

function throttling(fault: Fault, { host }: ImapSettings): MailError | undefined {
  const isLimit = fault.serverResponseCode === "LIMIT";
  const isThrottled =
    fault.code === "ETHROTTLE" || (isLimit && fault.authenticationFailed) || THROTTLED.test(serverWords(fault));
  if (!isThrottled || fault.serverResponseCode === "OVERQUOTA") return undefined;
  const retryAfterMs = fault.throttleReset ?? (isLimit ? LIMIT_BACKOFF_MS : DEFAULT_BACKOFF_MS);
  const length =
    retryAfterMs > 2 * MINUTE
      ? `${Math.ceil(retryAfterMs / MINUTE)} minutes`
      : `${Math.ceil(retryAfterMs / SECOND)} seconds`;
  return new MailError("throttled", `${host} asks for a pause of ${length}.${quoted(fault)}`, { retryAfterMs });
}

/** A response code speaks first, since "wrong password, try again" is no outage. */
function isPassing(fault: Fault): boolean {
  const { serverResponseCode: code = "ALERT" } = fault;
  const words = serverWords(fault);
  return code === "ALERT" ? TEMPORARY.test(words) || NOT_CONNECTED.test(words) : PASSING_CODES.includes(code);
}

function loginFailure(fault: Fault, { host, username, login }: ImapSettings): MailError {
  const words = serverWords(fault);
  const code = fault.serverResponseCode ?? "";
  if (code === "PRIVACYREQUIRED" || fault.message === "Login is disabled") {
    return new MailError("wrong_tls_mode", `${host} takes no password without encryption. Choose SSL/TLS or STARTTLS.`);
  }
  if (NOT_CONNECTED.test(words) || /not enabled for IMAP|IMAP.*(disabled|not enabled)|enable IMAP/i.test(words)) {
    const advice = `Check that IMAP is switched on for ${username} in the provider's settings.`;
    const message = `${host} does not open this mailbox. ${advice}${quoted(fault)}`;
    return new MailError(isPassing(fault) ? "refused" : "command_refused", message);
  }
  // Taking an outage for a wrong password would stop protection until the user came back.
  if (isPassing(fault)) return new MailError("refused", `${host} cannot check sign-ins just now.${quoted(fault)}`);
  if ("accessToken" in login) {
    return new MailError("reconnect_needed", `${host} refused the sign-in for ${username}. Reconnect the account.`);
  }
  if (MICROSOFT_HOSTS.test(host)) {
    return new MailError("oauth_needed", "Microsoft accepts no passwords over IMAP. Connect with Outlook sign-in.");
  }
  if (APP_PASSWORD.test(words) || APP_PASSWORD_HOSTS.test(host)) {
    const advice = "Create an app password in the account's security settings, and enter that.";
    return new MailError("app_password_needed", `${host} needs an app password, not your usual one. ${advice}`);
  }
  return new MailError("wrong_password", `${host} refused the user name or password.${quoted(fault)}`);
}

/** A failure of a command, or of the connection under it. */
export function commandFailure(error: unknown, settings: ImapSettings): MailError {
  if (error instanceof MailError) return error;
  const fault = error as Fault;
  const { host } = settings;
  const throttled = throttling(fault, settings);
  if (throttled) return throttled;
  if (/TIME_?D?OUT/.test(fault.code ?? "")) return new MailError("timeout", `${host} stopped answering.`);
  // A token that runs out mid-session is cured by connecting again with a fresh one.
  const isRefusal = ["NO", "BAD"].includes(fault.responseStatus ?? "") && !/TokenExpired/i.test(serverWords(fault));
  if (!isRefusal) return new MailError("connection_lost", `The connection to ${host} was lost.${quoted(fault)}`);
  return isPassing(fault)
    ? new MailError("unavailable", `${host} cannot serve the request just now.${quoted(fault)}`)
    : new MailError("command_refused", `${host} refused the request.${quoted(fault)}`);
}

/** A failure between dialling and being signed in. */
export function connectFailure(error: unknown, settings: ImapSettings): MailError {
  if (error instanceof MailError) return error;
  const fault = error as Fault;
  const { host, port, security } = settings;
  const code = fault.code ?? "";
  const wrongMode = (problem: string): MailError =>
    new MailError("wrong_tls_mode", `${host} ${problem}. Port 993 usually takes SSL/TLS, and port 143 STARTTLS.`);

  if (fault.authenticationFailed) return throttling(fault, settings) ?? loginFailure(fault, settings);
  if (fault.message === "Unsupported authentication mechanism") {
    return new MailError("command_refused", `${host} does not offer OAuth sign-in. Connect with a password.`);
  }
  if (/ENOTFOUND|EAI_|ESERVFAIL|ENODATA/.test(code)) {
    return new MailError("host_not_found", `No server named ${host} was found. Check the spelling.`);
  }
  if (code === "ECONNREFUSED") {
    return new MailError("refused", `${host} refused the connection on port ${port}. Check the server and the port.`);
  }
  if (/UNREACH|CONNECT_TIMEOUT|ETIMEDOUT/.test(code)) {
    return new MailError("timeout", `${host} cannot be reached on port ${port}. Check the port, and any firewall.`);
  }
  if (/^ERR_SSL|EPROTO/.test(code)) return wrongMode(`does not speak a current SSL/TLS on port ${port}`);
  if (fault.tlsFailed && (!code || code === "STARTTLS_INJECTION")) {
    return wrongMode(`does not offer STARTTLS on port ${port}, so the password was not sent`);
  }
  if (code === "GREETING_TIMEOUT" && security !== "ssl") {
    return new MailError("timeout", `${host} sent no greeting on port ${port}.`);
  }
  return commandFailure(error, settings);
}
