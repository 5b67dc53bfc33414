// Runs under plain Node: fetches the pinned Bun and the dependencies, then hands over to a task in this folder.
import { spawn, spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const BUN_VERSION = "1.5.0";
const root = fileURLToPath(new URL("../..", import.meta.url));
const tools = join(root, ".tools");
const toolsBin = join(tools, "node_modules", ".bin");
const bun = join(toolsBin, "bun");
const env = {
  ...process.env,
  PATH: `${toolsBin}${delimiter}${process.env.PATH}`,
  // What is installed from here stays here, also when this runs inside `npm install -g`.
  ...{ npm_config_global: "false", npm_config_location: "user" },
};

/**
 * @param {string} command
 * @param {string[]} args
 */
function install(command, args) {
  // Standard output stays free for the task's own results.
  const { status, error } = spawnSync(command, args, { cwd: root, env, stdio: ["ignore", 2, 2] });
  if (status === 0) return;
  console.error(`Could not run "${command} ${args.join(" ")}"${error ? `: ${error.message}` : "."}`);
  process.exit(status ?? 1);
}

if (spawnSync(bun, ["--version"], { encoding: "utf8" }).stdout?.trim() !== BUN_VERSION) {
  const flags = ["--no-save", "--no-audit", "--no-fund", "--ignore-scripts", "--include=optional"];
  install("npm", ["install", ...flags, "--prefix", tools, `bun@${BUN_VERSION}`]);
  // It puts this machine's executable in place. Whether npm would run it depends on npm's version and settings.
  install(process.execPath, [join(tools, "node_modules", "bun", "install.js")]);
}
install(bun, ["install", "--frozen-lockfile", "--no-summary"]);

const [task, ...args] = process.argv.slice(2);
const child = spawn(bun, [join(root, "src", "tooling", `${task}.ts`), ...args], { cwd: root, env, stdio: "inherit" });
process.on("SIGINT", () => child.kill("SIGINT"));
process.on("SIGTERM", () => child.kill("SIGTERM"));
child.on("exit", (code) => process.exit(code ?? 1));
