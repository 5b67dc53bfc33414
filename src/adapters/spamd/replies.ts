// What is sent back, laid out exactly as spamd does it: Exim and Haraka match these lines by fixed patterns.
import { bodyStartOf, marked } from "./marking";
import { Refusal, type Request } from "./request";
import {
  isThreat,
  isUndecided,
  oneLine,
  pointsOf,
  REQUIRED_POINTS,
  reportOf,
  type ScanResult,
  symbolsOf,
} from "./scan-result";

/** A message, which is held only as far as the size limit. */
export interface Received {
  bytes: Buffer;
  size: number;
}

export const PONG = "SPAMD/1.5 0 PONG\r\n";

export const refusalLine = ({ code, message }: Refusal): string => `SPAMD/1.0 ${code} ${oneLine(message)}\r\n`;

export const success = (headers: string[]): Buffer =>
  Buffer.from(["SPAMD/1.1 0 EX_OK", ...headers, "", ""].join("\r\n"));

function bodyFor({ command, version }: Request, { bytes, size }: Received, result: ScanResult): Buffer[] {
  if (command === "SYMBOLS") return [Buffer.from(symbolsOf(result).join(",") + (version < 1.3 ? "\r\n" : ""))];
  if (command === "REPORT" || (command === "REPORT_IFSPAM" && isThreat(result))) return [Buffer.from(reportOf(result))];
  if (command === "HEADERS" || command === "PROCESS") {
    const bodyStart = bodyStartOf(bytes);
    if (bodyStart === null && size > bytes.length) throw new Refusal("EX_DATAERR", "The headers pass the size limit.");
    return marked(command === "HEADERS" ? bytes.subarray(0, bodyStart ?? size) : bytes, result);
  }
  // All that is left to say is "False", which would call the message clean.
  if (isUndecided(result)) throw new Refusal("EX_DATAERR", `Not fully scanned: ${result.error}`);
  return [];
}

/** For PROCESS, the caller adds what lies past the size limit. */
export function replyTo(request: Request, received: Received, result: ScanResult): Buffer[] {
  const { command, version } = request;
  const body = bodyFor(request, received, result);
  const rest = command === "PROCESS" ? received.size - received.bytes.length : 0;
  const length = `Content-length: ${body.reduce((sum, part) => sum + part.length, rest)}`;
  const spam = `Spam: ${isThreat(result) ? "True" : "False"} ; ${pointsOf(result)} / ${REQUIRED_POINTS}`;
  // Before version 1.3, a reply has a single header.
  const single = command === "HEADERS" || command === "PROCESS" ? length : spam;
  return [success(version >= 1.3 && command !== "CHECK" ? [length, spam] : [single]), ...body];
}
