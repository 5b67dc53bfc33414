import type { Fault } from "../../src/contracts/common";

/** "authservIds.0" is about the field "authservIds". */
const nameOf = (field: string): string => field.replace(/\..*/, "");

function sentenceOf({ field, message }: Fault): string {
  if (/^\p{Lu}/u.test(message)) return message;
  const words = nameOf(field ?? "request").replace(/\p{Lu}/gu, (capital) => ` ${capital.toLowerCase()}`);
  return `The ${words.replace("imap", "IMAP")} ${message}.`;
}

export class ApiError extends Error {
  /** What the server said, fit to show to a person. */
  readonly reason: string;
  /** What to say at each field that is at fault, by its name in the API. */
  readonly faults: Record<string, string>;

  constructor(
    readonly status: number,
    readonly body: unknown,
    statusText = "",
  ) {
    const { faults = [], field }: { faults?: Fault[]; field?: string } = Object(body);
    const reason = faults.map(sentenceOf).join(" ") || reasonIn(body) || statusText || "The server gave no reason.";
    super(`${status}: ${reason}`);
    this.reason = status === 401 ? withoutStatusWord(reason) : reason;
    this.faults = field ? { [field]: this.reason } : {};
    for (const fault of faults) if (fault.field) this.faults[nameOf(fault.field)] ??= `This ${fault.message}.`;
  }
}

/** The API begins every 401 with "Unauthorized", which is for programs. */
function withoutStatusWord(reason: string): string {
  const rest = reason.replace(/^Unauthorized(: |$)/, "");
  return rest ? rest.charAt(0).toUpperCase() + rest.slice(1) : "Your session has ended. Sign in again.";
}

function reasonIn(body: unknown): string {
  // A reverse proxy's error page is HTML, which would only be noise in a toast.
  if (typeof body === "string") return body.trimStart().startsWith("<") ? "" : body;
  return body instanceof Object && "message" in body ? String(body.message) : "";
}

export function errorMessage(error: unknown): string {
  if (error instanceof ApiError) return error.reason;
  return error instanceof Error && error.message ? error.message : "Unknown error";
}

interface Answer<Data> {
  data: Data | null;
  error: { status: unknown; value: unknown } | null;
  response?: Response;
}

/** The body of a good answer from `api`; anything else is thrown as an `ApiError`. */
export async function unwrap<Data>(call: Promise<Answer<Data>>): Promise<Data> {
  const { data, error, response } = await call;
  if (!error) return data as Data;
  if (!response) throw new Error("The server did not answer. Check your connection, and that Inboxmoat is running.");
  throw new ApiError(response.status, error.value, response.statusText);
}
