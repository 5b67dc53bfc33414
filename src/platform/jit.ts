import { isBytecode } from "./embedded";

/** Compiled code takes memory too. Heaps that grow less between collections give a server 100 MB of that back. */
const SMALLER_HEAPS = { BUN_JSC_heapGrowthMaxIncrease: "0.3" };
/** What a shell passes for `<(command)`. Only standard input, output and error stay open through a restart. */
const OPEN_FILE = /\/(?:dev|proc\/self)\/fd\//;

/**
 * Each worker compiles the engine for itself, and the JIT's last tier costs a third of a scan's CPU, far more than it
 * saves. Only the environment can turn it off, and only at the start, so the process replaces itself, keeping its id.
 */
export function restartWithLighterJit(): void {
  if (!isBytecode || process.env.BUN_JSC_useFTLJIT !== undefined) return;
  const args = process.argv.slice(2);
  if (OPEN_FILE.test([...args, ...Object.values(process.env)].join())) return;
  const env = { ...(args.includes("serve") && SMALLER_HEAPS), ...process.env, BUN_JSC_useFTLJIT: "0" };
  process.execve?.(process.execPath, [process.argv0, ...args], env);
}
