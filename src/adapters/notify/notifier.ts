import type { ChannelKind } from "../../contracts/alerts";
import { EmailAddress } from "../../contracts/common";
import type { Clock } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import type { User } from "../../platform/database/schema/users";
import { messageOf, UserError } from "../../platform/errors";
import { fetchOutbound, resolveOutbound } from "../../platform/outbound";
import { type Mailer, MailRejected } from "../smtp/mailer";
import { exchange, Throttled, USER_AGENT } from "../web-service";
import { type Alert, subjectOf, type Target, textWithLink } from "./alert";
import { WEB_SERVICES, type WebService } from "./services";

export const REFERENCE_HEADER = "X-Inboxmoat-Alert";
const AT_ADDRESS = { field: "address" };
const NO_MAILER = "This server cannot send email until an admin sets smtp.host and smtp.from.";
const REPLY_LIMIT = 64 * 1024;
const UNACCEPTABLE_STATUSES = [400, 413, 422];

/** The service will never take this alert, though it may take the next. */
export class AlertRejected extends UserError {}

export interface Destination extends Target {
  kind: ChannelKind;
  /** The owner's, which decides whether private addresses may be reached. */
  role: User["role"];
}

async function startOf({ body }: Response): Promise<string> {
  let text = "";
  for await (const piece of body?.pipeThrough(new TextDecoderStream()) ?? []) {
    text += piece;
    if (text.length > REPLY_LIMIT) break;
  }
  return text;
}

function remedyFor(status: number): string {
  if (status < 300) return "That is not how it confirms a message. Check the address.";
  if (status < 400) return "Redirects are not followed: enter the address that it leads to.";
  if (status === 401 || status === 403) return "Check the address and the token.";
  return status === 429 || status >= 500 ? "It is overloaded or out of order." : "Check the address.";
}

/** The reply's own words are left out, as they may repeat the address or the token. */
function failureOf(service: WebService, { status, headers }: Response, body: string): UserError {
  // Discord gives its wait in the body, in fractions of a second.
  const wait = headers.get("retry-after") ?? body.match(/"retry_after":\s*([\d.]+)/)?.[1];
  if (wait && (status === 429 || status === 503)) {
    const asked = new Headers({
      "retry-after": Number.isNaN(Number(wait)) ? wait : String(Math.ceil(Number(wait))),
      date: headers.get("date") ?? "",
    });
    return new Throttled(service.name, new Response(null, { headers: asked }));
  }
  const message = `${service.name} answered with status ${status}. ${service.remedies?.[status] ?? remedyFor(status)}`;
  return new (UNACCEPTABLE_STATUSES.includes(status) ? AlertRejected : UserError)("unavailable", message);
}

/** Hands an alert to a service. Every failure is a `UserError` that quotes no path, token or recipient. */
export class Notifier {
  constructor(private readonly deps: { config: Config; clock: Clock; mailer: Mailer | null }) {}

  get emailUnavailable(): string | null {
    return this.deps.mailer ? null : NO_MAILER;
  }

  /** Throws unless the destination is well formed and its owner may reach it. Nothing is sent. */
  async check({ kind, address, token, role }: Destination): Promise<void> {
    if (kind === "email") {
      if (!this.deps.mailer) throw new UserError("conflict", NO_MAILER);
      if (EmailAddress.safeParse(address).success) return;
      throw new UserError("invalid", "The address must be one email address, such as name@example.com.", AT_ADDRESS);
    }
    const url = URL.parse(address);
    if (!url || !/^https?:$/.test(url.protocol))
      throw new UserError("invalid", "The address must start with http:// or https://.", AT_ADDRESS);
    if (!/^[ -~]*$/.test(token))
      throw new UserError("invalid", "The token has a line break or a character outside ASCII. Copy it again.", {
        field: "token",
      });
    const fault = WEB_SERVICES[kind].fault?.(url, token);
    if (fault) throw new UserError("invalid", fault);
    await resolveOutbound(url.hostname.replace(/^\[|\]$/g, ""), role, this.deps.config.network).catch(
      (error: unknown) => {
        // A misspelt host is bad input, not a missing channel.
        throw error instanceof UserError && error.kind === "not_found"
          ? new UserError("invalid", error.message, AT_ADDRESS)
          : error;
      },
    );
  }

  send(destination: Destination, alert: Alert, signal: AbortSignal): Promise<void> {
    if (destination.kind === "email") return this.mail(destination, alert, signal);
    const web = WEB_SERVICES[destination.kind];
    const timeoutSeconds = this.deps.config.alerts.timeout_seconds;
    return exchange({ service: web.name, timeoutSeconds, signal }, (deadline) =>
      this.post(web, destination, alert, deadline),
    );
  }

  private async post(service: WebService, to: Destination, alert: Alert, signal: AbortSignal): Promise<void> {
    const { url, body, headers: own } = service.request(to, alert, this.deps.clock());
    const headers = {
      "content-type": "application/json",
      accept: "application/json",
      "user-agent": USER_AGENT,
      ...own,
    };
    const request = { method: "POST", headers, body, signal };
    const response = await fetchOutbound(url.href, request, to.role, this.deps.config.network);
    const reply = await startOf(response);
    if (!response.ok || !service.confirms(response.status, reply)) throw failureOf(service, response, reply);
  }

  /** A relay that is given up on may still deliver, and the next attempt would be a second copy. So it gets its time. */
  private async mail({ address }: Target, alert: Alert, signal: AbortSignal): Promise<void> {
    const { mailer } = this.deps;
    if (!mailer) throw new UserError("conflict", NO_MAILER);
    const mail = {
      to: address,
      subject: subjectOf(alert),
      text: textWithLink(alert),
      messageId: `<${alert.reference}@${mailer.from.match(/.*@([^\s>]+)/)?.[1]}>`,
      headers: { [REFERENCE_HEADER]: alert.reference },
    };
    await mailer.send(mail, { signal, isPatient: alert.event !== "test" }).catch((error: unknown) => {
      const reason = messageOf(error).replace(/[^\s<(]+@[^\s>)]+/g, "an address");
      throw new (error instanceof MailRejected ? AlertRejected : UserError)("unavailable", reason);
    });
  }
}
