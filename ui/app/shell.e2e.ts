import { expect, test, toastOn } from "../testing/fixtures";
import { settled } from "../testing/screen-checks";

const SCRIPT_BUDGET_BYTES = 200_000;

/** What the first screen costs over plain HTTP, where browsers take gzip but not Brotli. */
async function gzippedScriptBytes(page) {
  const scripts = new Set<string>();
  page.on("request", (request) => request.resourceType() === "script" && scripts.add(request.url()));
  await page.goto("/");
  await settled(page);
  await expect(page.getByText(/System Online|Security Score/).first()).toBeVisible();
  await settled(page);
  let bytes = 0;
  for (const url of scripts) {
    const response = await fetch(url, { headers: { "accept-encoding": "gzip" }, decompress: false });
    bytes += (await response.bytes()).length;
  }
  console.log(`${scripts.size} scripts, ${bytes} bytes with gzip`);
  return bytes;
}

test("the landing page loads at most 200 KB of compressed JavaScript", async ({ page }) => {
  expect(await gzippedScriptBytes(page)).toBeLessThanOrEqual(SCRIPT_BUDGET_BYTES);
});

test("so does the dashboard", async ({ page, sample: _ }) => {
  expect(await gzippedScriptBytes(page)).toBeLessThanOrEqual(SCRIPT_BUDGET_BYTES);
});

test("the chosen theme is in place before the application's own script has run", async ({ page }) => {
  await page.goto("/");
  await expect(page.locator("html")).toHaveClass("cyberpunk");
  await expect(page.locator("[data-particle]")).toHaveCount(25);
  await page.getByRole("button", { name: "Light" }).click();
  await page.route("**/chunk-*.js", (route) => route.abort());
  await page.reload();
  await expect(page.locator("#root")).toBeEmpty();
  await expect(page.locator("html")).toHaveClass("light");
});

test("the falling characters move, unless the user asks for less motion", async ({ page }) => {
  const picture = () => page.locator("main canvas").evaluate((canvas) => canvas.toDataURL());
  await page.goto("/");
  await settled(page);
  await expect(page.getByText("System Online")).toBeVisible();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  const still = await picture();
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 200)));
  expect(await picture()).toBe(still);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect.poll(picture).not.toBe(still);
});

test("the browser finds the app installable", async ({ page, context }) => {
  await page.goto("/privacy");
  const devtools = await context.newCDPSession(page);
  const { errors, data, url } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect(new URL(manifest.start_url, url).pathname).toBe("/");
  for (const icon of manifest.icons) {
    expect((await fetch(new URL(icon.src, url))).headers.get("content-type")).toBe("image/png");
  }
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("when the session ends, the user is told and sent to sign in", async ({ page, context, admin: _ }) => {
  await page.goto("/privacy");
  await settled(page);
  // The toast shows for only half a second. A 204 keeps the browser on the page, so that it cannot be missed.
  await page.route("**/api/login?*", (route) => route.fulfill({ status: 204 }), { times: 1 });
  const redirect = page.waitForRequest("**/api/login?*");
  await context.clearCookies();
  // Not by the bottom bar: a background request may notice first, and take the bar away.
  await page.evaluate(() => history.pushState(null, "", "/threats"));
  await expect(toastOn(page)).toContainText("You are logged out. Logging in again...");
  await page.goto((await redirect).url());
  await expect(page).toHaveURL(/\/login\?next=%2Fthreats$/);
});

test("when the server is gone the page says so, and recovers by itself", async ({ page, server, admin }) => {
  await page.goto("/email-accounts");
  await settled(page);
  await server.halt();
  await expect(page.getByText("The server is not answering")).toBeVisible();
  await server.start();
  const sample = await admin.post("/api/email-accounts/sample");
  await expect(page.getByRole("region", { name: sample.email })).toBeVisible();
  await expect(page.getByText("The server is not answering")).toHaveCount(0);
});

test("with the network down, a part that cannot be fetched leaves the rest standing", async ({
  page,
  context,
  admin: _,
  consoleErrors,
}) => {
  await page.goto("/scan");
  await settled(page);
  await expect(page.getByRole("button", { name: "Open ARIA chat" })).toBeVisible();
  await context.setOffline(true);
  for (const [button, name] of [
    ["Help & Tutorials", "Help"],
    ["Open ARIA chat", "ARIA"],
    ["Help & Tutorials", "Help"],
  ]) {
    await page.getByRole("button", { name: button }).click();
    await expect(toastOn(page)).toContainText(`${name} could not be opened`);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  }
  await page.getByRole("link", { name: "Heatmap" }).click();
  await expect(page.getByText("This screen could not be shown")).toBeVisible();
  await context.setOffline(false);
  await page.getByRole("main").getByRole("button", { name: "Reload" }).click();
  await expect(page.getByRole("heading", { name: "Security Heatmap" })).toBeVisible();
  // React logs each failure that a boundary has caught.
  consoleErrors.splice(0, Infinity, ...consoleErrors.filter((text) => !text.includes("dynamically imported module")));
});

test.describe("with an operator configured", () => {
  test.use({
    settings: {
      "operator.name": "Rowan Studio",
      "operator.chat_url": "https://chat.rowan.example/",
      "retention.threat_days": 90,
      "breaches.provider": "xposedornot",
    },
  });

  test("the static pages state this server's own facts", async ({ page }) => {
    await page.goto("/privacy");
    await expect(page.getByRole("article")).toContainText(
      /run by Rowan Studio.*Threat reports: 90 days.*activity log: 1 year/,
    );
    await expect(page.getByRole("article")).toContainText(
      /sent to XposedOrNot once a day.*Switched off.*Virus scanning/,
    );
    await expect(page.getByRole("article")).not.toContainText("ClamAV");
    await page.getByRole("link", { name: "Support" }).click();
    await expect(page.getByRole("link", { name: "Live Chat" })).toHaveAttribute(
      "href",
      /^https:\/\/chat\.rowan\.example/,
    );
  });
});
