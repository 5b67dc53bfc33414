import { readFileSync } from "node:fs";
import type { Scan, ScanType } from "../../contracts/scans";
import type { BinaryServer } from "../../testing/binary";
import type { Client } from "../../testing/client";

export const ROUNDS = 3;

export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)] ?? Number.NaN;

export const median = (values: number[]): number => percentile(values, 0.5);

export async function secondsFor(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

export async function repeat<T>(times: number, work: (round: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (let round = 0; round < times; round++) results.push(await work(round));
  return results;
}

/** Resident memory in MB, as the kernel counts it: now, and at its peak. */
export function memoryOf({ pid }: BinaryServer): { now: number; peak: number } {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  const megabytes = (field: string): number => Number(status.match(new RegExp(`${field}:\\s+(\\d+)`))?.[1]) / 1024;
  return { now: megabytes("VmRSS"), peak: megabytes("VmHWM") };
}

/** CPU time so far, of all threads and of the main one. */
export function cpuSecondsOf({ pid }: BinaryServer): { all: number; main: number } {
  const secondsIn = (path: string): number => {
    const [user, system] = readFileSync(path, "utf8").replace(/.*\) /, "").split(" ").slice(11, 13);
    return (Number(user) + Number(system)) / 100;
  };
  return { all: secondsIn(`/proc/${pid}/stat`), main: secondsIn(`/proc/${pid}/task/${pid}/stat`) };
}

/** Timed by the server, from the request to the last write, so that polling can be slow enough to cost nothing. */
export async function timedScan(
  client: Client,
  account: { id: number },
  type: ScanType,
): Promise<Scan & { seconds: number }> {
  const scanId = await client.startScan(account, type);
  for (;;) {
    await Bun.sleep(250);
    const scan = await client.progress(scanId);
    if (scan.status === "scanning") continue;
    if (!scan.isComplete) throw new Error(`The scan did not complete: ${scan.error}`);
    return { ...scan, seconds: (Date.parse(scan.finishedAt ?? "") - Date.parse(scan.createdAt)) / 1000 };
  }
}

export const report = (measure: string, figure: string): void => console.log(`| ${measure} | ${figure} |`);
