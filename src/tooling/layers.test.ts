import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const SERVER = ["cli", "app", "features", "mailbox", "adapters", "platform"].map((name) => `src/${name}`);
const UI = ["app", "pages", "features", "components", "lib"].map((name) => `ui/${name}`);

const layerOf = (path) => path.split("/").slice(0, 2).join("/");
const featureOf = (path) => path.match(/^(src|ui)\/features\/[^/]+/)?.[0];

const imports = [...new Bun.Glob("{src,ui}/*/**/*.{ts,tsx}").scanSync()]
  .filter((file) => !/\.(test|e2e)\.|^(src|ui)\/(testing|tooling)\//.test(file))
  .flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(/(?:(?:import|export) (type )?[^;"]*?from |import ?\(?)"(\.[^"]+)"/g)].map(
      ([, type, target]) => ({ file, target: join(dirname(file), target), isType: Boolean(type) }),
    ),
  );

function isAllowed({ file, target, isType }) {
  const [from, to] = [layerOf(file), layerOf(target)];
  if (from === to || to === "src/contracts" || !/^(src|ui)\//.test(target)) return true;
  if (UI.includes(from)) return target.startsWith("src/") ? isType : UI.indexOf(to) > UI.indexOf(from);
  return SERVER.includes(from) && (to === "src/engine" || SERVER.indexOf(to) > SERVER.indexOf(from));
}

const betweenFeatures = (side) =>
  imports
    .map(({ file, target }) => [featureOf(file), featureOf(target)])
    .filter(([from, to]) => from?.startsWith(side) && to?.startsWith(side) && from !== to);

test("imports run one way", () => {
  expect(imports.length).toBeGreaterThan(500);
  expect(imports.filter((edge) => !isAllowed(edge))).toEqual([]);
});

test("the UI's features do not import each other", () => {
  expect(betweenFeatures("ui")).toEqual([]);
});

test("the server's features call each other without cycles", () => {
  let edges = betweenFeatures("src");
  // Dropping every call to a feature that calls nothing, over and over, leaves only what leads into a cycle.
  for (let before = 0; edges.length !== before; ) {
    before = edges.length;
    const callers = new Set(edges.map(([from]) => from));
    edges = edges.filter(([, to]) => callers.has(to));
  }
  expect([...new Set(edges.map((edge) => edge.join(" → ")))]).toEqual([]);
});

test("npm has no library to unpack, which it would do while it replaces the folder of a package from git", async () => {
  expect(await Bun.file("package.json").json()).not.toHaveProperty("dependencies");
});
