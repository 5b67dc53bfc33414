import { edenGC } from "bun:jsc";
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
/** The first says that the worker is ready. */
export type WorkerReply = { thread: string | null } | { analyses: Analysis[] } | { failure: string };

/** The worker's half of the pool. */
export function serveAnalyses(analyse: (bytes: Uint8Array, facts: Facts) => Promise<Analysis>): void {
  const reply = (message: WorkerReply): void => self.postMessage(message);
  const collectYoung = afterEvery(COLLECT_YOUNG_EVERY, edenGC);
  const collectAll = afterEvery(COLLECT_ALL_EVERY, () => Bun.gc(true));

  async function answer({ buffer, messages }: AnalysisRequest): Promise<void> {
    const analyses: Analysis[] = [];
    let offset = 0;
    let isHeavy = buffer.byteLength > HEAVY_BYTES;
    for (const { size, facts } of messages) {
      const start = process.threadCpuUsage();
      analyses.push(await analyse(new Uint8Array(buffer, offset, size), facts));
      isHeavy ||= process.threadCpuUsage(start).user / 1000 > HEAVY_MS;
      offset += size;
    }
    // Frees it at once. It has waited its turn for too long to count as young.
    buffer.transfer(0);
    reply({ analyses });
    collectAll(isHeavy ? COLLECT_ALL_EVERY : offset);
    collectYoung(offset);
  }

  // One request at a time, so that the pool knows which one hung.
  let previous = Promise.resolve();
  self.onmessage = ({ data }: MessageEvent<AnalysisRequest>) => {
    previous = previous.then(() => answer(data)).catch((error: unknown) => reply({ failure: messageOf(error) }));
  };
  reply({ thread: ownThread() });
}
