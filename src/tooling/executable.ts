import { cpSync, rmSync } from "node:fs";
import { $ } from "bun";
import { UI_FOLDER } from "./ui-bundle";

const MANUAL_FOLDER = "dist/docs";

/** ARIA searches the pages of the manual, and has no use for its pictures. */
function stageManual(): void {
  rmSync(MANUAL_FOLDER, { recursive: true, force: true });
  cpSync("docs", MANUAL_FOLDER, { recursive: true, filter: (path) => path === "docs" || path.endsWith(".md") });
}

/**
 * Machine code made at build time halves the CPU that a scan takes, much of which would go on warming up the JIT in
 * each worker. Every bounds check stays in, even where the compiler thinks it needless, as the code reads hostile mail.
 */
const MACHINE_CODE = ["--aot", "--aot-harden=bounds-checks"];
const BYTECODE = ["--bytecode", "--splitting"];

/** Builds for this machine, or for another with the flags that name its target. */
export async function compile(
  outfile: string,
  crossFlags: string[] = [],
  isQuick = Boolean(process.env.QUICK_BUILD),
): Promise<void> {
  stageManual();
  // Bun cannot make machine code for another platform, and only this one has been tested.
  const isLinuxX64 = crossFlags.length === 0 && process.platform === "linux" && process.arch === "x64";
  const flags = [
    ...["--compile", "--minify", "--format=esm", ...(isLinuxX64 && !isQuick ? MACHINE_CODE : BYTECODE)],
    // Otherwise the executable would obey `.env` and `bunfig.toml` in the folder that it starts from.
    ...["--no-compile-autoload-dotenv", "--no-compile-autoload-bunfig"],
    ...["--asset", "migrations", "--asset", UI_FOLDER, "--asset", MANUAL_FOLDER],
    ...crossFlags,
  ];
  console.error(`Compiling ${outfile}. This can take a minute.`);
  // The compiler warns at length about parts of libraries that are never run.
  const { exitCode, stderr } =
    await $`${process.execPath} build ${flags} src/main.ts src/app/worker.ts --outfile ${outfile}`.quiet().nothrow();
  if (exitCode !== 0) throw new Error(`${stderr}\nThe build failed. If memory ran out, QUICK_BUILD=1 needs far less.`);
}
