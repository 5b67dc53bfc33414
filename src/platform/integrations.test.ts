import { expect, test } from "bun:test";
import { Integrations } from "./integrations";

test("a failed Test shows as failing, and one that passes hides no failure of real use", async () => {
  const integrations = new Integrations(Date.now);
  let isBroken = true;
  const probe = async () => {
    if (isBroken) throw new Error("No answer.");
    return "It answers.";
  };
  const health = integrations.register({ id: "one", name: "One", setting: "one.url", isConfigured: true, probe });
  health.succeeded();
  await expect(integrations.test("one")).rejects.toThrow("No answer.");
  expect(integrations.statuses()).toMatchObject([{ state: "failing", error: "No answer." }]);
  isBroken = false;
  await integrations.test("one");
  expect(integrations.statuses()).toMatchObject([{ state: "working", error: null }]);
  health.failed(new Error("The backup failed."));
  await integrations.test("one");
  expect(integrations.statuses()).toMatchObject([{ state: "failing", error: "The backup failed." }]);
});
