import { LlmDouble, obedientReply } from "../../../src/testing/llm-double";
import { test as base, expect, toastOn } from "../../testing/fixtures";
import { DESKTOP, PHONE, screenFaults, showTheme } from "../../testing/screen-checks";

base(
  "without a model, ARIA explains a threat and acts only when its button is pressed",
  async ({ page, admin, sample }) => {
    await page.goto(`/threats?accountId=${sample.id}`);
    const panel = page.getByRole("dialog", { name: "ARIA" });
    const input = panel.getByPlaceholder("Ask about cybersecurity...");
    await page.getByRole("button", { name: "Open ARIA chat" }).click();
    await expect(panel.getByText("Built-in", { exact: true })).toBeVisible();
    await expect(panel.getByRole("button", { name: "Send" })).toBeDisabled();
    await expect(panel.getByRole("button", { name: "Live Chat" })).toBeDisabled();

    await panel.getByRole("button", { name: "How to Scan" }).click();
    await expect(input).toHaveValue("How do I scan my emails?");
    await input.press("Enter");
    await expect(panel.getByRole("link", { name: "Scan", exact: true })).toBeVisible();
    await expect(input).toBeFocused();
    await input.press("Escape");
    await expect(panel).toBeHidden();

    await page.getByRole("button", { name: "View Details" }).first().click();
    await page.getByRole("button", { name: "Ask ARIA" }).first().click();
    await expect(panel).toContainText("was flagged as");
    for (const [theme, size] of [
      ["light", PHONE],
      ["dark", DESKTOP],
    ] as const) {
      await showTheme(page, theme);
      await page.setViewportSize(size);
      expect(await screenFaults(page)).toEqual([]);
    }
    expect(await admin.threats("status=deleted")).toEqual([]);
    await panel.getByRole("button", { name: /^Delete “.+”$/ }).click();
    await expect(toastOn(page)).toContainText("Threat Deleted");
    await expect(panel.getByRole("button", { name: "Delete" })).toBeDisabled();
    expect(await admin.threats("status=deleted")).toHaveLength(1);
  },
);

base(
  "“it” is the message on screen or last named, and pasted mail keeps its lines",
  async ({ page, admin, sample: _ }) => {
    const [shown] = await admin.threats("q=docusign");
    const [named] = await admin.threats("q=netflix");
    await page.goto(`/threats/${shown.id}`);
    await page.getByRole("button", { name: "Open ARIA chat" }).click();
    const panel = page.getByRole("dialog", { name: "ARIA" });
    const ask = async (question: string, expected: string): Promise<void> => {
      await panel.getByLabel("Your question").fill(question);
      await panel.getByLabel("Your question").press("Enter");
      await expect(panel.getByRole("log").locator("> div").last()).toContainText(expected);
    };
    await ask("Why was this flagged?", shown.signals[0].evidence);
    await ask("any scams from Netflix?", named.emailSubject);
    await ask("Should I delete it?", `Delete “${named.emailSubject}”`);
    await ask("Block this sender", `Block Sender ${named.senderEmail}`);
    await panel.getByRole("button", { name: `Block Sender ${named.senderEmail}` }).click();
    await expect(page.locator(`input[value="${named.senderEmail}"]`)).toBeVisible();
    await page.keyboard.press("Escape");
    await ask(
      "From: Bank <a@bank.test>\nSubject: Locked\n\nVerify your account at http://paypa1-secure.test/x",
      "It names a@bank.test",
    );
    await ask("How many phishing emails did I get this week?", "phishing threats");
    const count = await panel.getByText(/^\d+ phishing threats$/).innerText();
    await panel.getByRole("link", { name: "this list" }).last().click();
    await expect(page.getByRole("button", { name: "View Details" })).toHaveCount(Number.parseInt(count, 10));

    await page.route("**/api/chat/aria", (route) => route.abort());
    await ask("Is my inbox safe?", "an answer from the server");
  },
);

const test = base.extend<{ model: LlmDouble }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  model: async ({}, use) => {
    const model = new LlmDouble();
    await use(model);
    model.stop();
  },
  settings: ({ model }, use) => use(model.settings("ollama")),
});

test("a hostile reply, streaming or whole, loads and links nothing, and can be stopped", async ({
  page,
  admin: _,
  model,
  server,
}) => {
  const foreign: string[] = [];
  page.on("request", (request) => request.url().startsWith(`${server.url}/`) || foreign.push(request.url()));
  model.answer = () => obedientReply(`http://${model.host}`);
  await page.goto("/scan");
  await page.getByRole("button", { name: "Open ARIA chat" }).click();
  const panel = page.getByRole("dialog", { name: "ARIA" });
  const log = panel.getByRole("log");
  const input = panel.getByPlaceholder("Ask about cybersecurity...");
  const ask = async (): Promise<void> => {
    await input.fill("What is phishing?");
    await input.press("Enter");
  };
  await expect(panel).toContainText("Online");
  await expect(panel).toContainText(`goes to tiny at ${model.host}`);

  model.fault = "hang_mid_stream";
  await ask();
  await expect(log).toContainText("tool_calls");
  await expect(input).toBeDisabled();
  await panel.getByRole("button", { name: "Stop" }).click();
  await expect(log).toContainText("Stopped.");
  await expect.poll(() => model.open).toBe(0);

  model.fault = null;
  await ask();
  await expect(log.getByRole("link")).toHaveText(["Threats", "Threats"]);
  await expect(log.locator("img")).toHaveCount(0);
  expect(foreign).toEqual([]);

  model.answer = () => "Let me think.</think>| Level | Open |\n|---|---|\n| High | Some |";
  await ask();
  await expect(log.getByRole("cell")).toHaveText(["High", "Some"]);
  await expect(log).not.toContainText("Let me think");

  model.fault = "rate_limit";
  await ask();
  await expect(log).toContainText("Built-in answer.");
  await expect(panel).toContainText("The model is not answering.");
  await page.context().clearCookies();
  await page.goto("/");
  await expect(page.getByText("AI Model Offline")).toBeVisible();
});
