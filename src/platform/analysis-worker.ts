import { edenGC } from "bun:jsc";
import type { Prepared } from "../engine/analyse";
import type { Analysis, Facts } from "../engine/analysis";
import { afterEvery } from "./collector";
import { messageOf } from "./errors";
import { ownThread } from "./watchdog";

const MEGABYTE = 1024 * 1024;
/** Nearly all garbage is young and cheap to collect. A full collection also hands back memory that is soon needed again. */
const COLLECT_YOUNG_EVERY = 1 * MEGABYTE;
const COLLECT_ALL_EVERY = 24 * MEGABYTE;
/**
 * A message that takes this much CPU has unpacked an archive, a PDF or a picture to far more than its own size. By the
 * clock, any message would seem to have on a busy machine.
 */
const HEAVY_MS = 50;
const HEAVY_BYTES = 4 * MEGABYTE;

declare const self: Worker;

/** The messages stand one after another in `buffer`. */
export interface AnalysisRequest {
  buffer: ArrayBuffer;
  messages: { size: number; facts: Facts }[];
}
/** The first says that the worker is ready. `analyses` is JSON, which crosses threads faster than objects do. */
export type WorkerReply = { thread: string | null } | { analyses: string } | { failure: string };

/** The worker's half of the pool. */
export function serveAnalyses(prepare: (bytes: Uint8Array, facts: Facts) => Prepared): void {
  const reply = (message: WorkerReply): void => self.postMessage(message);
  const collectYoung = afterEvery(COLLECT_YOUNG_EVERY, edenGC);
  const collectAll = afterEvery(COLLECT_ALL_EVERY, () => Bun.gc(true));

  let wasHeavy = false;

  function collect(bytes: number): void {
    collectAll(wasHeavy || bytes > HEAVY_BYTES ? COLLECT_ALL_EVERY : bytes);
    collectYoung(bytes);
    wasHeavy = false;
  }

  async function analyseAll({ buffer, messages }: AnalysisRequest): Promise<Analysis[]> {
    let end = 0;
    const prepared = messages.map(({ size, facts }) => {
      end += size;
      return prepare(new Uint8Array(buffer, end - size, size), facts);
    });
    const withFiles = new Map<Prepared, Analysis>();
    for (const message of prepared.filter(({ hasFiles }) => hasFiles)) {
      collect(0);
      const start = process.threadCpuUsage();
      withFiles.set(message, await message.finish());
      wasHeavy = process.threadCpuUsage(start).user / 1000 > HEAVY_MS;
    }
    return Promise.all(prepared.map((message) => withFiles.get(message) ?? message.finish()));
  }

  async function answer(request: AnalysisRequest): Promise<void> {
    const { byteLength } = request.buffer;
    const analyses = await analyseAll(request);
    // Frees it at once. It has waited its turn for too long to count as young.
    request.buffer.transfer(0);
    reply({ analyses: JSON.stringify(analyses) });
    collect(byteLength);
  }

  // One request at a time, so that the pool knows which one hung.
  let previous = Promise.resolve();
  self.onmessage = ({ data }: MessageEvent<AnalysisRequest>) => {
    previous = previous.then(() => answer(data)).catch((error: unknown) => reply({ failure: messageOf(error) }));
  };
  reply({ thread: ownThread() });
}
