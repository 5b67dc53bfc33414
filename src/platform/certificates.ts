import type { TLSSocket } from "node:tls";

const hexDigits = (fingerprint: string): string => fingerprint.replace(/[^0-9a-f]/gi, "").toUpperCase();

function distrustReason(code: string, host: string): string {
  if (/SELF_SIGNED/.test(code)) return "is self-signed";
  if (/EXPIRED/.test(code)) return "has expired";
  if (/ALTNAME/.test(code)) return `was issued for another name than ${host}`;
  return "is not signed by a known authority";
}

/** Null if an authority vouches for the server's certificate, or its SHA-256 fingerprint is the pinned one. */
export function certificateFault(
  socket: TLSSocket,
  host: string,
  pinned: string | null | undefined,
): { reason: string; fingerprint: string } | null {
  if (socket.authorized) return null;
  const fingerprint = socket.getPeerCertificate().fingerprint256;
  if (pinned && fingerprint && hexDigits(pinned) === hexDigits(fingerprint)) return null;
  const fault = pinned ? "is not the one you pinned" : distrustReason(String(socket.authorizationError), host);
  return { reason: `The certificate of ${host} ${fault}.`, fingerprint };
}
