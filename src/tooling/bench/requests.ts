// What request bodies cost the benchmark's own server.
import { connect, type Socket } from "node:net";
import type { CheckedMessage } from "../../contracts/reports";
import { DEFAULT_LIMITS } from "../../engine/analysis";
import { SECOND } from "../../platform/clock";
import { prepareMailWithFiles } from "./attachments";
import { memoryOf, report, secondsFor } from "./measure";
import { withServer } from "./world";

const CONNECTIONS = 500;
const UPLOADS = 5;
/** The most that a signed-out client may send, and the most that anyone may. */
const BODY_BYTES = [16 * 1024, 1024 * 1024];

/** Sends all of a login but its last byte. */
function stalledLogin(url: URL, bytes: number): Promise<Socket> {
  const head = `POST /api/login HTTP/1.1\r\nHost: ${url.host}\r\nContent-Type: application/json\r\nContent-Length: ${bytes}`;
  const socket = connect(Number(url.port), url.hostname).resume();
  return new Promise((resolve) => {
    socket.on("error", () => resolve(socket));
    socket.write(`${head}\r\n\r\n${" ".repeat(bytes - 1)}`, () => resolve(socket));
  });
}

export async function measureStalledLogins(): Promise<void> {
  const peaks: number[] = [];
  for (const bytes of BODY_BYTES) {
    // They all come from one address here, and would otherwise be refused for that alone.
    await withServer({ "guard.requests_per_minute": 0 }, async (server) => {
      const sockets = await Promise.all(
        Array.from({ length: CONNECTIONS }, () => stalledLogin(new URL(server.url), bytes)),
      );
      await Bun.sleep(2 * SECOND);
      peaks.push(memoryOf(server).peak);
      for (const socket of sockets) socket.destroy();
    });
  }
  report(`${CONNECTIONS} signed-out connections that stall in a login body`, `${Math.max(...peaks).toFixed(0)} MB`);
}

export async function measureUploads(): Promise<void> {
  const files = await prepareMailWithFiles();
  const forms = Array.from({ length: UPLOADS }, (_, number) => {
    const form = new FormData();
    form.set("file", new Blob([Buffer.from(files.large(number, DEFAULT_LIMITS.messageBytes))]), "photos.eml");
    return form;
  });
  await withServer({}, async (server, client) => {
    const checked: CheckedMessage[] = [];
    const upload = async (form: FormData) => checked.push(...(await client.post<CheckedMessage[]>("/api/check", form)));
    const seconds = await secondsFor(() => Promise.all(forms.map(upload)));
    const unscanned = checked.filter(({ scanError }) => scanError).length;
    report(
      "Five 50 MB uploads at once",
      `${memoryOf(server).peak.toFixed(0)} MB, all judged in ${seconds.toFixed(0)} s, ${unscanned} not fully scanned`,
    );
  });
}
