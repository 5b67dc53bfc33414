// Runs under plain Node, and builds the executable of a package that npm has installed globally: as npm's install
// script, or with `locate` at the command's first run, if npm ran no scripts.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const INPUTS = ["src", "ui", "docs", "migrations", "package.json", "bun.lock", "bunfig.toml", "tsconfig.json"];
const root = fileURLToPath(new URL("../..", import.meta.url));
const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "inboxmoat");

/**
 * Builds in a copy that is thrown away, since the package's folder may be read-only and the tools take a gigabyte.
 * @param {string} executable
 */
function build(executable) {
  console.error("Building Inboxmoat for this machine. That happens once, and takes a minute or two.");
  fs.mkdirSync(cache, { recursive: true });
  const copy = fs.mkdtempSync(join(cache, "build-"));
  // Ctrl+C ends the build, and this process then clears up.
  process.on("SIGINT", () => process.exit(2));
  try {
    for (const input of INPUTS) fs.cpSync(join(root, input), join(copy, input), { recursive: true });
    const bootstrap = join(copy, "src", "tooling", "bootstrap.mjs");
    const { status } = spawnSync(process.execPath, [bootstrap, "build"], { stdio: ["ignore", 2, 2] });
    if (status !== 0) throw new Error("The build needs npm's registry and 1 GB of memory, or less with QUICK_BUILD=1.");
    // Whole or not at all, since another run may be looking for it.
    const draft = `${executable}.${process.pid}`;
    fs.mkdirSync(dirname(executable), { recursive: true });
    fs.copyFileSync(join(copy, "dist", "inboxmoat"), draft);
    fs.renameSync(draft, executable);
  } finally {
    fs.rmSync(copy, { recursive: true, force: true });
  }
}

/** @param {string} path @returns {string[]} */
const filesUnder = (path) =>
  fs.statSync(join(root, path)).isDirectory()
    ? fs.readdirSync(join(root, path)).flatMap((name) => filesUnder(join(path, name)))
    : [path];

/** Named by its sources, since two installs from git can have the same version number. */
function cachedExecutable() {
  const hash = createHash("sha256");
  for (const file of INPUTS.flatMap(filesUnder).sort()) hash.update(file).update(fs.readFileSync(join(root, file)));
  return join(cache, `inboxmoat-${process.arch}-${hash.digest("hex").slice(0, 16)}`);
}

function isWritable() {
  try {
    fs.accessSync(root, fs.constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * To prepare a git URL, npm runs itself in a temporary clone, and by mistake passes `--global` on. That run puts a link
 * to the clone where the package is about to be unpacked, and the package would vanish with the clone.
 */
function undoLinkToClone() {
  const installed = join(process.env.npm_config_global_prefix ?? "", "lib", "node_modules", "inboxmoat");
  if (!fs.lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  fs.unlinkSync(installed);
  fs.mkdirSync(installed);
}

const isGlobalInstall = process.env.npm_config_global === "true" || process.env.npm_config_location === "global";
const ownExecutable = join(root, "dist", "inboxmoat");
try {
  if (process.argv[2] === "locate") {
    const executable = isWritable() ? ownExecutable : cachedExecutable();
    if (!fs.existsSync(executable)) build(executable);
    console.log(executable);
  } else if (isGlobalInstall) {
    if (process.env._PACOTE_NO_PREPARE_) undoLinkToClone();
    else build(ownExecutable);
  }
} catch (error) {
  const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
  const remedy = code
    ? `. Run inboxmoat once as the user who installed it, or point XDG_CACHE_HOME at a writable folder.`
    : "";
  console.error(`Inboxmoat could not be built. ${message}${remedy}`);
  process.exit(2);
}
