import { connect } from "node:net";
import { buffer } from "node:stream/consumers";

/** Runs SpamAssassin's own client against a port on loopback. */
export async function spamc(
  port: number,
  args: string[],
  message: Uint8Array = new Uint8Array(),
): Promise<{ exitCode: number; output: Buffer }> {
  const place = ["-F", "/dev/null", "-d", "127.0.0.1", "-p", String(port), "--connect-retries", "1"];
  const child = Bun.spawn(["spamc", ...place, "-s", "268435456", ...args], { stdin: message });
  const [exitCode, output] = await Promise.all([child.exited, new Response(child.stdout).arrayBuffer()]);
  return { exitCode, output: Buffer.from(output) };
}

/** Sends these bytes as they are, closes its side, and returns the reply. */
export async function exchange(port: number, ...parts: (string | Uint8Array)[]): Promise<string> {
  const socket = connect({ port, host: "127.0.0.1", allowHalfOpen: true });
  socket.end(Buffer.concat(parts.map((part) => Buffer.from(part))));
  return (await buffer(socket)).toString();
}

/** What is left of marked mail once the first run of the filter's four headers is taken out. */
export const unmarked = (output: Buffer): Buffer =>
  Buffer.from(
    output
      .toString("latin1")
      .replace(/X-Spam-Flag: \w+\r?\n(?:X-Spam-(?:Status|Level|Inboxmoat):.*\r?\n(?:[ \t].*\r?\n)*){3}/, ""),
    "latin1",
  );
