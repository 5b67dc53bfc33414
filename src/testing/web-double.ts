// Doubles of the breach services and threat feeds, on loopback. They write HTTP by hand, to be able to break it.
import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { type Answer, faultAnswers, type ServiceFault } from "./service-faults";

export type Fault = ServiceFault | "cut_off_unframed";

export interface SeenRequest {
  url: URL;
  headers: Headers;
  at: number;
}

export interface WebDouble {
  url: string;
  port: number;
  requests: SeenRequest[];
  /** Played in place of every answer while it is set. */
  fault: Fault | null;
  retryAfterSeconds: number;
  stop(): Promise<void>;
}

function send(socket: Socket, { status = 200, body = "", headers }: Answer, fault: Fault | null): void {
  const isJson = typeof body !== "string" && !(body instanceof Uint8Array);
  const bytes = body instanceof Uint8Array ? body : Buffer.from(isJson ? JSON.stringify(body) : String(body));
  const fields = {
    "content-type": isJson ? "application/json" : "text/plain",
    connection: "close",
    ...(fault !== "cut_off_unframed" && { "content-length": bytes.length }),
    ...headers,
  };
  const lines = Object.entries(fields).map(([name, value]) => `${name}: ${value}\r\n`);
  socket.write(`HTTP/1.1 ${status} Answer\r\n${lines.join("")}\r\n`);
  socket.end(fault?.startsWith("cut_off") ? bytes.subarray(0, -5) : bytes);
}

async function startWebDouble(answer: (request: SeenRequest) => Answer): Promise<WebDouble> {
  const sockets = new Set<Socket>();
  const server = createServer((socket) => {
    sockets.add(socket);
    socket.on("close", () => sockets.delete(socket));
    socket.on("error", () => socket.destroy());
    socket.once("data", (bytes) => {
      const [start = "", ...fields] = bytes.toString().trim().split("\r\n");
      const headers = new Headers(fields.map((field) => field.split(/: (.*)/, 2) as [string, string]));
      const request = { url: new URL(start.split(" ")[1] ?? "", double.url), headers, at: Date.now() };
      double.requests.push(request);
      const { fault, retryAfterSeconds } = double;
      if (fault !== "hang") send(socket, faultAnswers(retryAfterSeconds)[fault ?? ""] ?? answer(request), fault);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const double: WebDouble = {
    url: `http://127.0.0.1:${port}`,
    port,
    requests: [],
    fault: null,
    retryAfterSeconds: 2,
    async stop() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
  return double;
}

/** Serves files by path. The test may change them. */
export const startFeedDouble = (files: Record<string, string | Uint8Array>): Promise<WebDouble> =>
  startWebDouble(({ url }) => (url.pathname in files ? { body: files[url.pathname] } : { status: 404 }));

/** By address, each breach's name and what it leaked. The test may change them. */
export type Leaks = Record<string, Record<string, string[]>>;

export const HIBP_KEY = "0123456789abcdef0123456789abcdef";

const addressIn = ({ pathname }: URL): string => decodeURIComponent(pathname.split("/").at(-1) ?? "");

export const startHibpDouble = (leaks: Leaks): Promise<WebDouble> =>
  startWebDouble(({ url, headers }) => {
    if (!headers.get("user-agent")) return { status: 403 };
    if (headers.get("hibp-api-key") !== HIBP_KEY) return { status: 401, body: "Access denied" };
    const address = addressIn(url);
    const found = address === "account-exists@hibp-integration-tests.com" ? { Adobe: ["Passwords"] } : leaks[address];
    if (!found || !url.pathname.startsWith("/breachedaccount/")) return { status: 404 };
    const isWhole = url.searchParams.get("truncateResponse") === "false";
    const body = Object.entries(found).map(([Name, DataClasses]) => ({
      Name,
      ...(isWhole && { Title: Name, BreachDate: "2023-10-04", DataClasses, IsVerified: true, Description: "<b>…</b>" }),
    }));
    return { body };
  });

/** An address that starts with "fault" meets the service's internal error. */
export const startXposedOrNotDouble = (leaks: Leaks): Promise<WebDouble> =>
  startWebDouble(({ url }) => {
    const email = addressIn(url);
    const found = leaks[email];
    if (email.startsWith("fault")) return { status: 404, body: { Error: "Not found", email, status: "failed" } };
    if (!found) return { body: { Error: "Not found", email: null } };
    const breach_details = Object.entries(found).map(([name, exposed_data]) => ({
      name,
      exposed_data,
      breach_date: "2023-10-04T00:00:00+00:00",
      security: { is_verified: true },
    }));
    const details = url.searchParams.get("details") === "true" && { breach_details };
    return { body: { breaches: [Object.keys(found)], email, status: "success", ...details } };
  });
