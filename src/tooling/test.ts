import { ensureSystemPackages } from "./system-packages";

const STEPS: [name: string, args: string[]][] = [
  ["Biome", ["x", "biome", "ci", "--error-on-warnings", "."]],
  ["Types", ["x", "tsc"]],
  ["Build", ["src/tooling/build.ts"]],
  // They mostly wait on servers, so more of them run at once than there are cores.
  ["Tests", ["test", "--parallel=4", "--timeout", "120000", "./src", "./ui"]],
  ["Browser journeys", ["--bun", "x", "playwright", "test"]],
];

await ensureSystemPackages();
for (const [name, args] of STEPS) {
  console.log(`\n== ${name}`);
  const exitCode = await Bun.spawn([process.execPath, ...args], { stdio: ["ignore", "inherit", "inherit"] }).exited;
  if (exitCode !== 0) {
    console.error(`\n${name} failed.`);
    process.exit(exitCode);
  }
}
