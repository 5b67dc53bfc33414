import { AccountLocks } from "../../mailbox/account-locks";
import { type Clock, SECOND } from "../../platform/clock";
import { collectBeforeCopy } from "../../platform/collector";
import { UserError } from "../../platform/errors";
import { MEGABYTE, type MemoryBudget, type Room } from "../../platform/memory-budget";
import type { Caller } from "../auth/callers";

const JSON_BYTES = MEGABYTE;
/** Far more than any form that comes before signing in. Bodies this small take no room in the memory budget. */
const SIGNED_OUT_BYTES = 16 * 1024;
const MULTIPART_WRAPPING_BYTES = 64 * 1024;
/** A body is given up when it falls this far behind the slowest pace, or is silent for this long. */
const PATIENCE_MS = 10 * SECOND;
const SLOWEST_BYTES_PER_SECOND = 16 * 1024;

/** The routes that take mail files, raw or as multipart. */
const UPLOAD_PATHS = ["/api/check", "/api/reports/upload"];

const tooLarge = (limit: number): UserError =>
  new UserError(
    "too_large",
    limit === SIGNED_OUT_BYTES
      ? `The request is larger than the limit of ${limit / 1024} KB for someone who is not signed in.`
      : `The request is larger than the limit of ${Math.floor(limit / MEGABYTE)} MB.`,
  );

/** A request whose body has arrived whole, with the room that it keeps until it is answered. */
export interface Received {
  request: Request;
  room?: Room;
}

/** Reads each request's body within a size, a deadline and the memory budget. */
export class Bodies {
  /** By user, so that one user's uploads have one place in the budget's line. */
  private readonly turns = new AccountLocks();

  constructor(private readonly deps: { clock: Clock; budget: MemoryBudget; messageBytes: number }) {}

  async receive(request: Request, path: string, caller: Caller | undefined): Promise<Received> {
    const { headers, method, signal, url } = request;
    const type = headers.get("content-type") ?? "";
    const isUpload = UPLOAD_PATHS.includes(path) && !type.startsWith("application/json");
    const user = caller?.pending ? undefined : caller?.user;
    if (isUpload && !user) throw new UserError("unauthorized", "Unauthorized");
    const limit = isUpload ? this.deps.messageBytes + MULTIPART_WRAPPING_BYTES : user ? JSON_BYTES : SIGNED_OUT_BYTES;
    const announced = headers.has("transfer-encoding") ? limit : Number(headers.get("content-length"));
    if (announced > limit) throw tooLarge(limit);
    if (announced === 0 || !request.body) return { request };

    // Until the body is read, the sender is kept waiting by its socket.
    const takeRoom = () => this.deps.budget.take(announced, { isUrgent: true, signal }).catch(brokeOff);
    using room = user && announced > SIGNED_OUT_BYTES ? await this.turns.run(user.id, takeRoom) : undefined;
    const body = await this.read(request.body, limit);
    // A form on another site can send any type but this one.
    if (!isUpload && body.size > 0 && !/^application\/json\s*(;|$)/.test(type))
      throw new UserError("invalid", "Send the body as JSON, with the header Content-Type: application/json.");
    collectBeforeCopy(body.size);
    // Other routes may fetch mail, and must not wait for room while they hold some.
    return { request: new Request(url, { method, headers, signal, body }), room: isUpload ? room?.share() : undefined };
  }

  private async read(body: ReadableStream<Uint8Array<ArrayBuffer>>, limit: number): Promise<Blob> {
    const { clock } = this.deps;
    const reader = body.getReader();
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    let size = 0;
    let dueAt = clock() + PATIENCE_MS;
    let isLate = false;
    const watch = setInterval(() => {
      isLate ||= clock() > dueAt;
      if (isLate) reader.releaseLock();
    }, SECOND);
    try {
      for (let next = await reader.read(); !next.done; next = await reader.read()) {
        size += next.value.length;
        if (size > limit) break;
        chunks.push(next.value);
        dueAt = Math.min(dueAt + (next.value.length * SECOND) / SLOWEST_BYTES_PER_SECOND, clock() + PATIENCE_MS);
      }
    } catch {
      if (isLate) throw new UserError("too_slow", "The request's body stopped arriving. Send it again.");
      brokeOff();
    } finally {
      clearInterval(watch);
    }
    if (size > limit) throw tooLarge(limit);
    collectBeforeCopy(size);
    return new Blob(chunks.splice(0));
  }
}

function brokeOff(): never {
  throw new UserError("invalid", "The request broke off.");
}
