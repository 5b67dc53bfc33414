import { basename, join } from "node:path";

const isCompiled = Bun.isStandaloneExecutable;

/** Compiling to machine code keeps the project's layout. Compiling to bytecode puts each folder at the top. */
const keepsLayout = import.meta.dir.endsWith(join("src", "platform"));

export const isBytecode = isCompiled && !keepsLayout;

/** Where a folder of the project is at run time. */
export function embeddedFolder(folder: "migrations" | "dist/ui" | "docs"): string {
  if (!keepsLayout) return join(import.meta.dir, basename(folder));
  return join(import.meta.dir, "../..", isCompiled && folder === "docs" ? "dist/docs" : folder);
}

/** Starts this program again, as a process of its own. */
export const ownCommand: string[] = isCompiled
  ? [process.execPath]
  : [process.execPath, join(import.meta.dir, "../main.ts")];

export const workerEntry = isCompiled ? "./app/worker.ts" : join(import.meta.dir, "../app/worker.ts");
