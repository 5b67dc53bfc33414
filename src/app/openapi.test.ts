import { expect, test } from "bun:test";
import { startServer } from "../testing/server";

test("every operation of the OpenAPI document says in words what it does", async () => {
  const server = await startServer();
  const { paths } = await (await fetch(`${server.url}/api/openapi.json`)).json();
  await server.stop();
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { summary = "" }]) => ({ name: `${method} ${path}`, summary })),
  );
  expect(operations.length).toBeGreaterThan(100);
  expect(operations.filter(({ summary }) => !/^[A-Z]\S* \S/.test(summary)).map(({ name }) => name)).toEqual([]);
});
