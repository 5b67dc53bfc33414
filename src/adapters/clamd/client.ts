import { connect, type NetConnectOpts } from "node:net";
import { UserError } from "../../platform/errors";

const DEFAULT_PORT = 3310;
const TOO_LARGE = "INSTREAM size limit exceeded";
const LONGEST_REPLY = 4096;
/** clamd's way to say that it could not look inside, which is no infection. */
const NOT_LOOKED_INTO = /^Heuristics\.(?:Limits\.Exceeded|Encrypted)/;

function targetOf(address: string): NetConnectOpts {
  if (address.startsWith("/")) return { path: address };
  const [, host = "", port] = address.match(/^\[?(.+?)\]?(?::(\d+))?$/) ?? [];
  return { host, port: Number(port ?? DEFAULT_PORT) };
}

/** Sends one command, and returns the reply without its closing NUL. */
function ask(address: string, request: (string | Uint8Array)[], signal: AbortSignal): Promise<string> {
  signal.throwIfAborted();
  const { promise, resolve, reject } = Promise.withResolvers<string>();
  const fail = (what: string, code?: string): void =>
    reject(
      new UserError("unavailable", `clamd at ${address} ${what}. Check that it runs, and clamav.address.`, { code }),
    );
  const giveUp = (): void => fail("did not answer in time");
  const socket = connect(targetOf(address), () => {
    for (const part of request) socket.write(part);
  });
  let reply = "";
  socket.on("data", (bytes: Buffer) => {
    reply += bytes.toString("latin1");
    if (reply.includes("\0")) resolve(reply.slice(0, reply.indexOf("\0")));
    else if (reply.length > LONGEST_REPLY) fail("does not speak clamd's protocol");
  });
  socket.on("error", (error: NodeJS.ErrnoException) => fail(`cannot be reached (${error.code})`, error.code));
  socket.on("close", () => fail("closed the connection without an answer"));
  signal.addEventListener("abort", giveUp);
  return promise.finally(() => {
    signal.removeEventListener("abort", giveUp);
    socket.destroy();
  });
}

const unexpected = (address: string, reply: string): UserError =>
  new UserError("unavailable", `clamd at ${address} answered "${reply.slice(0, 100)}".`);

/** Such as "ClamAV 1.4.3/27800/…", with the version of its signatures. */
export async function clamdVersion(address: string, signal: AbortSignal): Promise<string> {
  const reply = await ask(address, ["zVERSION\0"], signal);
  // Recent releases can be told to keep their version to themselves.
  if (reply.startsWith("COMMAND UNAVAILABLE")) return "ClamAV";
  if (!reply.startsWith("ClamAV")) throw unexpected(address, reply);
  return reply;
}

export interface ClamdAnswer {
  virusName: string | null;
  /** Why finding nothing does not mean that there is nothing. */
  skipped?: string;
}

export async function clamdScan(address: string, bytes: Uint8Array, signal: AbortSignal): Promise<ClamdAnswer> {
  const length = Buffer.alloc(4);
  length.writeUInt32BE(bytes.length);
  const reply = await ask(address, ["zINSTREAM\0", length, bytes, Buffer.alloc(4)], signal).catch(
    async (error: UserError) => {
      if (!["EPIPE", "ECONNRESET"].includes(String(error.details.code))) throw error;
      // Hanging up on a stream is how a running clamd refuses its size, and the reply can be lost with the connection.
      await clamdVersion(address, signal);
      return TOO_LARGE;
    },
  );
  if (reply === "stream: OK") return { virusName: null };
  if (reply.startsWith(TOO_LARGE)) return { virusName: null, skipped: "it is larger than clamd's StreamMaxLength" };
  const name = reply.match(/^stream: (.+) FOUND$/)?.[1];
  if (!name) throw unexpected(address, reply);
  return NOT_LOOKED_INTO.test(name)
    ? { virusName: null, skipped: `clamd could not look inside (${name})` }
    : { virusName: name };
}
