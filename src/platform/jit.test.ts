import { expect, test } from "bun:test";
import { runBinary } from "../testing/binary";

const MAIL = "From: Sam <sam@okafor.example>\nSubject: Lunch\n\nShall we meet at noon?\n";

// Only the bytecode executable restarts itself, which is what QUICK_BUILD=1 makes.
test.each([
  ["standard input", '"$0" check -'],
  ["a command's output", '"$0" check <(cat)'],
  ["a config that a command prints", '"$0" check - --config <(echo "[scan]")'],
])("the executable still reads %s", async (_name, script) => {
  const outcome = await runBinary([], {}, MAIL, { launcher: ["/bin/bash", "-c", script] });
  expect(outcome).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("sam@okafor.example: Lunch") });
});
