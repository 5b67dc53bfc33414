// Stands before a Dovecot and gives it a provider's quirks. It ends TLS itself, so it sees every command and response.

import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Server, type Socket } from "node:net";
import { createServer as createTlsServer } from "node:tls";
import { selfSignedCertificate } from "./certificate";
import { temporaryFolder } from "./settings";

/** What is known of one connection. */
export interface Visit {
  isSignedIn: boolean;
  /** The commands so far, without their tags. */
  commands: string[];
}

export interface Quirks {
  /** Returns an answer to give in the server's place, such as `NO [LIMIT] Slow down`. */
  answer?(command: string, visit: Visit, front: ImapFront): string | undefined;
  /** Rewrites a line that the client sends. */
  request?(line: string): string;
  /** Rewrites one whole response, with its literals and its line end. */
  respond?(response: string, visit: Visit): string;
}

export const LOGIN = /^(AUTHENTICATE|LOGIN) /;

/** Where the first response ends, or 0 if it has not come whole. */
function responseEnd(text: string): number {
  for (let from = 0; ; ) {
    const end = text.indexOf("\r\n", from);
    if (end < 0) return 0;
    const literal = text.slice(from, end).match(/\{(\d+)\}$/);
    if (!literal) return end + 2;
    from = end + 2 + Number(literal[1]);
  }
}

export class ImapFront {
  /** Attempts, refused ones included. */
  logins = 0;
  readonly commands: string[] = [];
  readonly fingerprint: string;
  private readonly listeners: Record<"tls" | "plain" | "upgraded", Server>;
  private readonly sockets = new Set<Socket>();

  constructor(
    private readonly serverPort: number,
    private readonly quirks: Quirks,
  ) {
    const folder = temporaryFolder();
    const { certFile, keyFile } = selfSignedCertificate(folder, "localhost", "127.0.0.1");
    const pem = { cert: readFileSync(certFile), key: readFileSync(keyFile) };
    rmSync(folder, { recursive: true });
    this.fingerprint = new X509Certificate(pem.cert).fingerprint256;
    this.listeners = {
      tls: createTlsServer(pem, (client) => this.relay(client, true)),
      upgraded: createTlsServer(pem, (client) => this.relay(client, false)),
      plain: createServer((client) => this.offerStartTls(client)),
    };
  }

  get tlsPort(): number {
    return this.portOf("tls");
  }

  get startTlsPort(): number {
    return this.portOf("plain");
  }

  async start(): Promise<this> {
    await Promise.all(Object.values(this.listeners).map((one) => once(one.listen(0, "127.0.0.1"), "listening")));
    return this;
  }

  dropConnections(): void {
    for (const socket of this.sockets) socket.destroy();
  }

  async stop(): Promise<void> {
    this.dropConnections();
    for (const listener of Object.values(this.listeners)) listener.close();
  }

  private portOf(name: keyof typeof this.listeners): number {
    return (this.listeners[name].address() as AddressInfo).port;
  }

  private dial(port: number, client: Socket): Socket {
    const server = connect({ port, host: "127.0.0.1", noDelay: true });
    this.sockets.add(client.setNoDelay(true));
    client.on("error", () => client.destroy()).on("close", () => this.sockets.delete(client) && server.destroy());
    return server.on("error", () => client.destroy()).on("close", () => client.end());
  }

  private offerStartTls(client: Socket): void {
    const upgraded = this.dial(this.portOf("upgraded"), client);
    client.write("* OK [CAPABILITY IMAP4rev1 STARTTLS] Ready\r\n");
    client.once("data", (command) => {
      const [tag, name] = String(command).trim().split(" ");
      if (name !== "STARTTLS") return void client.end(`${tag} BAD Start TLS first\r\n`);
      client.write(`${tag} OK Begin TLS\r\n`);
      client.pipe(upgraded).pipe(client);
    });
  }

  private relay(client: Socket, greets: boolean): void {
    const { answer, request = (line) => line, respond = (response) => response } = this.quirks;
    const server = this.dial(this.serverPort, client);
    const visit: Visit = { isSignedIn: false, commands: [] };
    const unsent = { client: "", server: "" };
    let isGreeting = true;

    client.on("data", (chunk: Buffer) => {
      const lines = (unsent.client + chunk.toString("latin1")).split("\r\n");
      unsent.client = lines.pop() ?? "";
      for (const line of lines) {
        const [, tag, command] = line.match(/^(\S+) (.+)/) ?? [];
        if (command && LOGIN.test(command)) this.logins++;
        const given = command && answer?.(command, visit, this);
        if (command) for (const list of [visit.commands, this.commands]) list.push(command);
        if (given) client.write(`${tag} ${given}\r\n`);
        else server.write(`${request(line)}\r\n`, "latin1");
      }
    });
    server.on("data", (chunk: Buffer) => {
      unsent.server += chunk.toString("latin1");
      for (let end = responseEnd(unsent.server); end > 0; end = responseEnd(unsent.server)) {
        const response = unsent.server.slice(0, end);
        unsent.server = unsent.server.slice(end);
        visit.isSignedIn ||= /^\S+ OK .*Logged in/.test(response);
        if (greets || !isGreeting) client.write(respond(response, visit), "latin1");
        isGreeting = false;
      }
    });
  }
}

export const startFront = (serverPort: number, quirks: Quirks): Promise<ImapFront> =>
  new ImapFront(serverPort, quirks).start();
