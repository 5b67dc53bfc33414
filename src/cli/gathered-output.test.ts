import { expect, test } from "bun:test";
import { setImmediate } from "node:timers/promises";
import { GatheredOutput } from "./gathered-output";

test("what is ready together leaves together, without waiting for more", async () => {
  const sent = [];
  const output = new GatheredOutput(async (text) => void sent.push(text));
  await output.add("a");
  await output.add("b");
  await setImmediate();
  expect(sent).toEqual(["ab"]);
  await output.add("c");
  await output.flush();
  expect(sent).toEqual(["ab", "c"]);
});

test("a write that failed in the background fails what follows", async () => {
  const output = new GatheredOutput(() => Promise.reject(new Error("The disk is full.")));
  await output.add("a");
  await setImmediate();
  await expect(output.flush()).rejects.toThrow("full");
  await expect(output.add("b")).rejects.toThrow("full");
});
