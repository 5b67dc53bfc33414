import type { AST, ParseError } from "toml-eslint-parser";

/** The line of a key, or else of the nearest table around it. */
export type LineOf = (path: PropertyKey[]) => number | undefined;

/** Bun's own parser knows no positions. This one is loaded only when a line is asked for. */
function syntaxTree(text: string): AST.TOMLProgram {
  const { parseTOML }: typeof import("toml-eslint-parser") = require("toml-eslint-parser");
  return parseTOML(text, { tomlVersion: "1.1" });
}

function* placesIn(node: AST.TOMLNode, around: PropertyKey[]): Generator<[string, number]> {
  const path =
    node.type === "TOMLTable"
      ? node.resolvedKey
      : node.type === "TOMLKeyValue"
        ? [...around, ...node.key.keys.map((key) => (key.type === "TOMLBare" ? key.name : key.value))]
        : around;
  for (const at of path.keys()) yield [path.slice(0, at + 1).join("."), node.loc.start.line];
  if (node.type === "TOMLKeyValue") yield* placesIn(node.value, path);
  if (node.type === "TOMLArray")
    for (const [index, element] of node.elements.entries()) yield* placesIn(element, [...path, index]);
  if ("body" in node) for (const child of node.body) yield* placesIn(child, path);
}

export function linesOf(text: string): LineOf {
  let lines: Map<string, number> | undefined;
  const lineOf: LineOf = (path) => {
    // Reversed, so that a name keeps the line on which it first stands.
    lines ??= new Map([...placesIn(syntaxTree(text), [])].reverse());
    return path.length === 0 ? undefined : (lines.get(path.join(".")) ?? lineOf(path.slice(0, -1)));
  };
  return lineOf;
}

/** Where reading had to stop, which may be the line after the mistake. */
export function lineOfSyntaxError(text: string): number | undefined {
  try {
    return void syntaxTree(text);
  } catch (error) {
    return (error as ParseError).lineNumber;
  }
}
