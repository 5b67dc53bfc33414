import { NotFoundError, ParseError, ValidationError } from "elysia";
import { MailError } from "../adapters/mail-source";
import type { Fault } from "../contracts/common";
import { describeStorageFailure } from "../platform/database/storage-failure";
import { type ErrorKind, UserError } from "../platform/errors";
import type { Log } from "../platform/log";
import "../platform/plain-issues";

const STATUS: Record<ErrorKind, number> = {
  invalid: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  too_slow: 408,
  conflict: 409,
  too_large: 413,
  rate_limited: 429,
  unavailable: 503,
};

const reply = (status: number, message: string, details: Record<string, unknown> = {}): Response =>
  Response.json(
    { ...details, message },
    { status, headers: details.retryAfter ? { "retry-after": `${details.retryAfter}` } : {} },
  );

/** Elysia's own text repeats the input, passwords included. */
const faultsOf = (error: ValidationError): Fault[] =>
  error.all.slice(0, 5).map(({ path, message }) => ({ field: path && path !== "root" ? path : null, message }));

const describeFaults = (error: ValidationError): string =>
  faultsOf(error)
    .map(({ field, message }) => `${field ?? `The request's ${error.type}`}: ${message}`)
    .join("; ");

export function errorReply(error: unknown, log: Log): Response {
  if (error instanceof UserError) return reply(STATUS[error.kind], error.message, error.details);
  if (error instanceof MailError) return reply(502, error.message, { code: error.code });
  if (error instanceof NotFoundError) return reply(404, "There is nothing at this address.");
  if (error instanceof ParseError) return reply(400, "The request's body could not be read. Send valid JSON.");
  if (error instanceof ValidationError && error.type !== "response")
    return reply(400, describeFaults(error), { faults: faultsOf(error) });
  log.error({ err: error instanceof ValidationError ? describeFaults(error) : error }, "A request failed");
  const storageCause = describeStorageFailure(error);
  return storageCause
    ? reply(507, storageCause)
    : reply(500, "Something went wrong. The server's log has the details.");
}
