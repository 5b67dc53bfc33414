import type { Analysis, Facts } from "../engine/analysis";
import { collectAfterMail } from "./collector";
import { messageOf } from "./errors";
import { ownThread } from "./watchdog";

const COLLECT_EVERY_BYTES = 4 * 1024 * 1024;
/**
 * A message that takes this much CPU has unpacked an archive, a PDF or a picture to far more than its own size. By the
 * clock, any message would seem to have on a busy machine.
 */
const HEAVY_MS = 50;

declare const self: Worker;

export interface AnalysisRequest {
  bytes: Uint8Array;
  facts: Facts;
}
/** The first says that the worker is ready. */
export type WorkerReply = { thread: string | null } | Analysis | { failure: string };

/** The worker's half of the pool. */
export function serveAnalyses(analyse: (bytes: Uint8Array, facts: Facts) => Promise<Analysis>): void {
  const reply = (message: WorkerReply): void => self.postMessage(message);
  // One message at a time, so that the pool knows which one hung.
  let previous = Promise.resolve();
  const collect = collectAfterMail(COLLECT_EVERY_BYTES, { blocks: true });
  const answer = async ({ bytes, facts }: AnalysisRequest): Promise<void> => {
    const start = process.threadCpuUsage();
    const analysis = await analyse(bytes, facts);
    reply(analysis);
    collect(process.threadCpuUsage(start).user / 1000 > HEAVY_MS ? COLLECT_EVERY_BYTES : bytes.length);
  };
  self.onmessage = ({ data }: MessageEvent<AnalysisRequest>) => {
    previous = previous.then(() => answer(data)).catch((error: unknown) => reply({ failure: messageOf(error) }));
  };
  reply({ thread: ownThread() });
}
