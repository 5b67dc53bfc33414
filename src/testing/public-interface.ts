import { COMMANDS } from "../cli/commands";
import { CONFIG_LISTS, CONFIG_SECTIONS } from "../platform/config/schema";
import { runBinary } from "./binary";
import type { Client } from "./client";

interface JsonSchema {
  type?: string | string[];
  enum?: unknown[];
  properties?: Record<string, JsonSchema>;
  required?: string[];
  items?: JsonSchema;
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
}

type Content = { content?: Record<string, { schema?: JsonSchema }> };

interface Operation {
  parameters?: { name: string; in: string; required?: boolean; schema?: JsonSchema }[];
  requestBody?: Content;
  responses?: Record<string, Content>;
}

/** Everything that a program written against one release may depend on. */
export interface PublicInterface {
  openapi: { paths: Record<string, Record<string, Operation>> };
  flags: string[];
  configKeys: string[];
}

export async function readPublicInterface(client: Client): Promise<PublicInterface> {
  const flags: string[] = [];
  for (const name of Object.keys(COMMANDS)) {
    const help = (await runBinary([name, "--help"])).stdout;
    const words = [...help.matchAll(new RegExp(`--[a-z-]+|(?<=inboxmoat ${name} )[a-z][a-z0-9-]+`, "g"))];
    flags.push(name, ...new Set(words.map(([word]) => `${name} ${word}`)));
  }
  const configKeys = Object.entries({ ...CONFIG_SECTIONS, ...CONFIG_LISTS }).flatMap(([name, { shape }]) =>
    Object.keys(shape).map((key) => `${name}.${key}`),
  );
  return { openapi: await client.get("/api/openapi.json"), flags, configKeys };
}

/** A line for each field's type and each allowed value, and one ending in "is required" for each field that is. */
function linesOf(path: string, schema: JsonSchema = {}): string[] {
  return [
    ...[schema.type ?? []].flat().map((type) => `${path} is ${type}`),
    ...(schema.enum ?? []).map((value) => `${path} may be ${JSON.stringify(value)}`),
    ...(schema.required ?? []).map((name) => `${path}.${name} is required`),
    ...Object.entries(schema.properties ?? {}).flatMap(([name, field]) => linesOf(`${path}.${name}`, field)),
    ...(schema.items ? linesOf(`${path}[]`, schema.items) : []),
    ...[...(schema.anyOf ?? []), ...(schema.oneOf ?? [])].flatMap((choice) => linesOf(path, choice)),
  ];
}

function termsOf({ openapi, flags, configKeys }: PublicInterface): {
  promises: string[];
  demands: string[];
  routes: string[];
} {
  const operations = Object.entries(openapi.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ route: `${method.toUpperCase()} ${path}`, ...operation })),
  );
  const json = (body?: Content): JsonSchema | undefined => body?.content?.["application/json"]?.schema;
  const requests = operations.flatMap(({ route, parameters = [], requestBody }) => [
    ...parameters.flatMap(({ name, required, schema }) => [
      ...linesOf(`${route} ?${name}`, schema),
      ...(required ? [`${route} ?${name} is required`] : []),
    ]),
    ...linesOf(`${route} body`, json(requestBody)),
  ]);
  const replies = operations.flatMap(({ route, responses }) => linesOf(`${route} reply`, json(responses?.[200])));
  const routes = operations.map(({ route }) => route);
  const isDemand = (line: string): boolean => line.endsWith(" is required");
  return {
    routes,
    promises: [...flags, ...configKeys, ...routes, ...replies, ...requests.filter((line) => !isDemand(line))],
    demands: requests.filter(isDemand),
  };
}

/** What a program written against `released` would miss in `current`, or be asked for that it does not send. */
export function breakingChanges(released: PublicInterface, current: PublicInterface): string[] {
  const [before, now] = [termsOf(released), termsOf(current)];
  const kept = new Set(now.promises);
  const isOnOldRoute = (line: string): boolean => before.routes.some((route) => line.startsWith(`${route} `));
  return [
    ...before.promises.filter((line) => !kept.has(line)).map((line) => `No longer true: ${line}`),
    ...now.demands.filter((line) => isOnOldRoute(line) && !before.demands.includes(line)).map((line) => `New: ${line}`),
  ];
}
