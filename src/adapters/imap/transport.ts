import net from "node:net";
import tls from "node:tls";
import type { ImapFlowOptions } from "imapflow";
import { certificateFault } from "../../platform/certificates";
import { MailError } from "../mail-source";
import type { ImapSettings } from "./settings";

function certificateProblem(socket: tls.TLSSocket, { host, pinnedFingerprint }: ImapSettings): MailError | null {
  const untrusted = certificateFault(socket, host, pinnedFingerprint);
  if (!untrusted) return null;
  const { reason, fingerprint } = untrusted;
  return new MailError(
    "untrusted_certificate",
    `${reason} Trust it only if your server has this SHA-256 fingerprint: ${fingerprint}`,
    { fingerprint },
  );
}

/**
 * Opens imapflow's sockets. It is told that a connection is secure only once the certificate has been accepted, so
 * nothing, least of all a password, reaches a server that is neither trusted nor pinned.
 */
export function checkedTransport(settings: ImapSettings): NonNullable<ImapFlowOptions["transport"]> {
  const { host, port, address = host } = settings;

  const secure = (options: tls.ConnectionOptions, onSecure: () => void): tls.TLSSocket => {
    const servername = net.isIP(host) ? undefined : host;
    const socket = tls.connect({ ...options, servername, rejectUnauthorized: false }, () => {
      const problem = certificateProblem(socket, settings);
      if (problem) socket.destroy(problem);
      else onSecure();
    });
    return socket.setNoDelay(true);
  };

  return {
    connect: (_options, onConnect) =>
      settings.security === "ssl"
        ? secure({ host: address, port }, onConnect)
        : net.connect({ host: address, port, noDelay: true }, onConnect),
    upgrade: (socket, _options, onSecure) => secure({ host, socket: socket as net.Socket }, onSecure),
  };
}

const PROBE_TIMEOUT_MS = 3000;

/** Whether the port completes a TLS handshake. Nothing is sent over it. */
export function speaksTls({ host, port, address = host }: ImapSettings): Promise<boolean> {
  const socket = tls.connect({ host: address, port, rejectUnauthorized: false }).setTimeout(PROBE_TIMEOUT_MS);
  return new Promise<boolean>((resolve) => {
    socket.once("secureConnect", () => resolve(true));
    for (const failure of ["error", "close", "timeout"]) socket.on(failure, () => resolve(false));
  }).finally(() => socket.destroy());
}
