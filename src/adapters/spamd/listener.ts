import { once } from "node:events";
import { type FileHandle, open, unlink } from "node:fs/promises";
import { createServer, type Socket } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import ipaddr from "ipaddr.js";
import { type Clock, MINUTE, SECOND } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import { messageOf, UserError } from "../../platform/errors";
import type { Log } from "../../platform/log";
import type { MemoryBudget } from "../../platform/memory-budget";
import { isInRange } from "../../platform/outbound";
import { PONG, type Received, refusalLine, replyTo, success } from "./replies";
import { Refusal, type Request, readRequest } from "./request";
import type { ScanResult } from "./scan-result";

export interface TellRequest {
  as: "spam" | "ham" | "forget" | null;
  /** Send an abuse report too. */
  reports: boolean;
}

export interface SpamdHandler {
  judge(user: string, message: Received): Promise<ScanResult>;
  /** Null if `user` names no protected mailbox. */
  tell(
    user: string,
    message: Received,
    tellRequest: TellRequest,
  ): Promise<{ hasChanged: boolean; isReported: boolean } | null>;
}

const STALL_MS = 10 * SECOND;
const LONGEST_EXCHANGE_MS = 2 * MINUTE;
const MOST_CONNECTIONS = 200;
/** So much is read before room is taken. Most mail ends sooner, and then its size is known without being announced. */
const FIRST_BYTES = 64 * 1024;

function tellRequestOf({ headers }: Request): TellRequest {
  const [set = "", remove = "", kind] = ["set", "remove", "message-class"].map((name) =>
    headers.get(name)?.toLowerCase(),
  );
  if (["local", "remote"].some((place) => set.includes(place) && remove.includes(place)))
    throw new Refusal("EX_PROTOCOL", "Set and Remove name the same place.");
  const reports = kind === "spam" && set.includes("remote");
  if (!set.includes("local")) return { as: remove.includes("local") ? "forget" : null, reports };
  if (kind !== "spam" && kind !== "ham") throw new Refusal("EX_PROTOCOL", "Message-class must be spam or ham.");
  return { as: kind, reports };
}

/** Waiting for this server is no stall of the client's. */
function patiently<T>(socket: Socket, work: Promise<T>): Promise<T> {
  const { timeout = 0 } = socket;
  socket.setTimeout(0);
  return work.finally(() => socket.setTimeout(timeout));
}

/** Answers in the place of SpamAssassin's daemon: one request for each connection. */
export class SpamdListener {
  private readonly server = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => this.accept(socket));
  private readonly exchanges = new Map<Socket, Promise<unknown>>();
  private warnedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly deps: {
      config: Config;
      clock: Clock;
      log: Log;
      budget: MemoryBudget;
      messageBytes: number;
      judge: SpamdHandler;
    },
    private readonly stallMs = STALL_MS,
  ) {}

  async start(): Promise<void> {
    const { host, port } = this.deps.config.spamd;
    this.server.maxConnections = MOST_CONNECTIONS;
    await once(this.server.listen(port, host), "listening").catch((error: unknown) => {
      const remedy = "Change spamd.host or spamd.port.";
      throw new UserError("unavailable", `Cannot listen on ${host}:${port}: ${messageOf(error)}. ${remedy}`);
    });
    this.server.on("error", (err) => this.deps.log.error({ err }, "The spamd listener failed"));
    this.deps.log.info({ host, port }, "Answering as spamd");
  }

  async stop(): Promise<void> {
    this.server.close();
    for (const socket of this.exchanges.keys()) socket.destroy();
    await Promise.all(this.exchanges.values());
  }

  private accept(socket: Socket): void {
    const left = new AbortController();
    const drop = (): void => void socket.destroy();
    const deadline = setTimeout(drop, LONGEST_EXCHANGE_MS);
    socket.on("error", drop).on("timeout", drop).setTimeout(this.stallMs);
    socket.on("close", () => left.abort());
    const exchange = Promise.all([this.converse(socket, left.signal), once(left.signal, "abort")]).then(() => {
      clearTimeout(deadline);
      this.exchanges.delete(socket);
    });
    this.exchanges.set(socket, exchange);
  }

  private async converse(socket: Socket, signal: AbortSignal): Promise<void> {
    if (!this.isAllowed(socket.remoteAddress ?? "")) {
      socket.write(refusalLine(new Refusal("EX_NOPERM", "This client is not in spamd.allowed_clients.")));
      return socket.destroySoon();
    }
    const input = socket.iterator({ destroyOnReturn: false });
    try {
      const request = await readRequest(input);
      if (request?.command === "PING") socket.write(PONG);
      else if (request && request.command !== "SKIP") await this.answer(socket, request, signal);
    } catch (err) {
      if (socket.destroyed) return;
      const isRefusal = err instanceof Refusal;
      if (!isRefusal) this.deps.log.error({ err }, "A spamd request failed");
      // Behind a part of the answer, the line would pass for more of the message.
      if (socket.bytesWritten > 0) return void socket.destroy();
      socket.write(refusalLine(isRefusal ? err : new Refusal("EX_SOFTWARE", "The server's log has the cause.")));
    }
    socket.end();
    // Closing with bytes unread would reset the connection, and lose the answer.
    await input.return?.();
    socket.resume();
  }

  private isAllowed(client: string): boolean {
    const { config, clock, log } = this.deps;
    if (!ipaddr.isValid(client)) return false;
    if (config.spamd.allowed_clients.some((entry) => isInRange(ipaddr.process(client), entry))) return true;
    if (clock() - this.warnedAt < MINUTE) return false;
    this.warnedAt = clock();
    log.warn({ client }, "Refused a client that is not in spamd.allowed_clients");
    return false;
  }

  private async answer(socket: Socket, request: Request, signal: AbortSignal): Promise<void> {
    const { budget, judge, messageBytes } = this.deps;
    const tellRequest = request.command === "TELL" ? tellRequestOf(request) : undefined;
    await using held = new AsyncDisposableStack();
    const takeRoom = async (size: number): Promise<Disposable> =>
      held.use(await patiently(socket, budget.take(size, { isUrgent: true, signal })));

    let bytes = Buffer.allocUnsafe(FIRST_BYTES);
    let size = 0;
    let overflow: FileHandle | undefined;
    for await (const chunk of request.message) {
      if (size <= FIRST_BYTES && size + chunk.length > FIRST_BYTES) {
        // One buffer, since chunks that are kept and then joined cost the size twice.
        const [first, expected] = [bytes, Math.min(request.size ?? messageBytes, messageBytes)];
        await takeRoom(expected);
        bytes = Buffer.allocUnsafe(expected);
        first.copy(bytes, 0, 0, size);
      }
      const fitting = size < bytes.length ? chunk.copy(bytes, size) : 0;
      if (fitting < chunk.length && request.command === "PROCESS") {
        overflow ??= held.use(await this.namelessFile());
        await overflow.appendFile(chunk.subarray(fitting));
      }
      size += chunk.length;
    }
    if (size <= FIRST_BYTES) await takeRoom(size);
    const received = { bytes: bytes.subarray(0, size), size };
    const user = request.headers.get("user") ?? "";

    if (tellRequest) return void socket.write(await patiently(socket, this.tell(user, received, tellRequest)));
    const reply = replyTo(request, received, await patiently(socket, judge.judge(user, received)));
    await pipeline(async function* () {
      yield* reply;
      if (overflow) yield* overflow.createReadStream({ start: 0, autoClose: false });
    }, socket);
  }

  private async tell(user: string, received: Received, tellRequest: TellRequest): Promise<Buffer> {
    const outcome = await this.deps.judge.tell(user, received, tellRequest);
    if (!outcome) throw new Refusal("EX_NOUSER", "User names no protected mailbox, so there is none to teach.");
    const forgets = tellRequest.as === "forget";
    const set = [...(outcome.hasChanged && !forgets ? ["local"] : []), ...(outcome.isReported ? ["remote"] : [])];
    return success([
      ...(set.length > 0 ? [`DidSet: ${set.join(",")}`] : []),
      ...(outcome.hasChanged && forgets ? ["DidRemove: local"] : []),
    ]);
  }

  /** PROCESS returns every byte, so what is past the size limit waits on disk, where a crash leaves nothing behind. */
  private async namelessFile(): Promise<FileHandle> {
    const path = join(this.deps.config.data.dir, `spamd-${crypto.randomUUID()}`);
    const file = await open(path, "ax+", 0o600);
    await unlink(path);
    return file;
  }
}
