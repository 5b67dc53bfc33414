/** The ways in which any web service fails. */
export const SERVICE_FAULTS = ["rate_limit", "outage", "empty", "cut_off", "not_json", "hang"] as const;
export type ServiceFault = (typeof SERVICE_FAULTS)[number];

export const RATE_LIMIT_SECONDS = 120;

export interface Answer {
  status?: number;
  /** Sent as JSON, unless it is text or bytes. */
  body?: unknown;
  headers?: Record<string, string>;
}

/** What is sent in place of a good reply, for the faults that send something whole. */
export const faultAnswers = (waitSeconds: number): Partial<Record<string, Answer & { body: string }>> => ({
  rate_limit: { status: 429, body: "Slow down", headers: { "retry-after": `${waitSeconds}` } },
  outage: { status: 503, body: "Service Unavailable" },
  empty: { body: "" },
  not_json: {
    body: "<!doctype html>\n<title>Sign in to the Wi-Fi</title>\n",
    headers: { "content-type": "text/html" },
  },
});

/** `start` is how a good reply would have begun. */
export function faultReply(fault: ServiceFault, start: string): Response | Promise<Response> {
  if (fault === "hang") return new Promise<Response>(() => undefined);
  const { body, ...init } = faultAnswers(RATE_LIMIT_SECONDS)[fault] ?? { body: start };
  return new Response(body, init);
}
