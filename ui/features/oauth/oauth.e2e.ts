import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { createServer } from "node:tls";
import { OAUTH_NAMES, OAUTH_PROVIDERS } from "../../../src/contracts/providers";
import { startBinary } from "../../../src/testing/binary";
import { eventually } from "../../../src/testing/eventually";
import { honestMail, phishingMail } from "../../../src/testing/mail";
import { startProvider } from "../../../src/testing/oauth-provider";
import { test as base, expect, signInBrowser, toastOn } from "../../testing/fixtures";
import { screenFaults } from "../../testing/screen-checks";
import { signIn } from "../../testing/sign-in";

/** Ends TLS for whatever port `target` returns, as a reverse proxy would. */
async function startTlsFront(target) {
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test -keyout -";
  const pem = execFileSync("openssl", request.split(" "), { stdio: "pipe" });
  const front = createServer({ key: pem, cert: pem }, (socket) => {
    const inner = connect(target(), "127.0.0.1").on("error", () => socket.destroy());
    socket.on("error", () => inner.destroy());
    socket.pipe(inner).pipe(socket);
  });
  await once(front.listen(0, "127.0.0.1"), "listening");
  return front;
}

const test = base.extend({
  /** Starts a provider and the executable, and opens the accounts page under a host name. */
  visit: async ({ page, context }, use) => {
    const stops = [];
    await use(async (name, site) => {
      const provider = await startProvider(name);
      stops.push(() => provider.stop());
      provider.dovecot.deliver(provider.mailbox, [honestMail(1), honestMail(2), phishingMail(1)]);
      const port = () => Number(new URL(server.url).port);
      const front = site.startsWith("https") ? await startTlsFront(port) : undefined;
      const publicUrl = front && `${site}:${front.address().port}`;
      const server = await startBinary({
        "scan.workers": 1,
        ...provider.settings,
        ...(publicUrl && { "server.public_url": publicUrl }),
      });
      stops.unshift(
        () => server.stop(),
        () => front?.close(),
      );
      const origin = publicUrl || `${site}:${port()}`;
      const user = await server.user("sam@home.example", "member");
      await signInBrowser(context, user, origin);
      await page.goto(`${origin}/email-accounts`);
      return { provider, user, origin };
    });
    for (const stop of stops) await stop();
  },
  baseURL: async ({ browserName: _ }, use) => use(undefined),
});

test.use({
  ignoreHTTPSErrors: true,
  launchOptions: async ({ launchOptions }, use) => {
    const rules = "--host-resolver-rules=MAP nas.lan 127.0.0.1, MAP moat.example.com 127.0.0.1";
    await use({ ...launchOptions, args: [...launchOptions.args, rules, "--no-proxy-server"] });
  },
});

const press = (page, name) => page.getByRole("button", { name }).first().click();

async function choose(page, name) {
  await press(page, "Connect Email Account");
  await press(page, new RegExp(`^${OAUTH_NAMES[name]}`));
}

async function scanToTheEnd(page, user, provider) {
  await expect(page.getByRole("heading", { name: provider.mailbox })).toBeVisible();
  await press(page, "Start AI Scan");
  await expect(page).toHaveURL(/\/threats/);
  await expect(page.getByText("Your account has been limited (case 1)", { exact: true })).toBeVisible();
  expect(await user.get("/api/scans")).toMatchObject([{ status: "completed", totalEmails: 3, threatsFound: 1 }]);
}

for (const name of OAUTH_PROVIDERS) {
  test(`${name}: from sign-in to a finished scan, through expiry, rotation and revocation`, async ({ page, visit }) => {
    const { provider, user, origin } = await visit(name, "https://moat.example.com");
    await choose(page, name);
    await expect(toastOn(page)).toContainText(`${provider.mailbox} has been connected successfully!`);
    await expect(page).toHaveURL(`${origin}/email-accounts`);
    await scanToTheEnd(page, user, provider);

    for (const number of [2, 3]) {
      const newest = [...provider.refreshTokens.keys()].at(-1);
      provider.expireTokens();
      provider.dovecot.deliver(provider.mailbox, phishingMail(number));
      await expect(page.getByText(`(case ${number})`).first()).toBeVisible();
      expect(provider.tokenRequests.at(-1).refresh_token).toBe(newest);
    }

    provider.revokeGrants();
    await page.goto(`${origin}/email-accounts`);
    await expect(page.getByText("Reconnect needed", { exact: true })).toBeVisible();
    await press(page, "Reconnect");
    await expect(toastOn(page)).toContainText("reconnected successfully");
    await expect(page.getByText("Watching", { exact: true })).toBeVisible();
    const accounts = await user.get("/api/email-accounts");
    expect(accounts).toMatchObject([{ provider: name, failure: null, threatsDetected: 3 }]);

    await user.call("DELETE", `/api/email-accounts/${accounts[0].id}`);
    expect(provider.refreshTokens.size).toBe(name === "outlook" ? 1 : 0);
  });

  test(`${name}: on a LAN, the address landed on is pasted back`, async ({ page, context, visit }) => {
    const { provider, user } = await visit(name, "http://nas.lan");
    await choose(page, name);
    if (name === "outlook") await press(page, "Sign In with This Browser");
    const landing = context.waitForEvent("request", (request) => /^https?:\/\/localhost/.test(request.url()));
    await page.getByRole("link", { name: /^Open .* Sign-in/ }).click();
    const address = (await landing).url();

    await page.bringToFront();
    await page.getByLabel("Paste the address here").fill("localhost");
    await press(page, "Connect Account");
    await expect(page.getByText("That is not the address you landed on")).toBeVisible();
    expect(await screenFaults(page)).toEqual([]);
    await page.getByLabel("Paste the address here").fill(address);
    await press(page, "Connect Account");
    await scanToTheEnd(page, user, provider);
  });
}

test("outlook: a device code connects, after asking for an address that Microsoft left out", async ({
  page,
  visit,
}) => {
  const { provider, user } = await visit("outlook", "http://nas.lan");
  provider.claims = {};
  await choose(page, "outlook");
  await press(page, "Use a Device Code");
  await expect(page.getByText("HJKM4PQ7R")).toBeVisible();
  await eventually(() => provider.tokenRequests.length > 0);
  provider.deviceAnswer = "approved";
  await page.getByLabel("Mailbox address").fill(provider.mailbox);
  await press(page, "Connect Account");
  await scanToTheEnd(page, user, provider);
});

test("refused consent opens the failure dialog, from which a second try succeeds", async ({ page, visit }) => {
  const { provider, origin } = await visit("gmail", "http://127.0.0.1");
  provider.consent = "refused";
  await page.route("**/api/ai/oauth-troubleshoot", (route) => route.fulfill({ status: 500 }));
  await choose(page, "gmail");
  const dialog = page.getByRole("dialog", { name: "Gmail Sign-in Failed" });
  for (const text of ["User Consent", "MEDIUM", "Code: access_denied", "Grant consent", "temporarily unavailable"]) {
    await expect(dialog).toContainText(text);
  }
  await expect(page).toHaveURL(`${origin}/email-accounts`);
  await press(page, "Show Advanced Details");
  await expect(dialog).toContainText("/api/oauth/gmail/callback");
  expect(await screenFaults(page)).toEqual([]);

  provider.consent = "given";
  await press(page, "Try Again");
  await expect(toastOn(page)).toContainText("has been connected successfully!");
});

test("a provider that is not set up shows the steps, and offers an app password", async ({ page, visit }) => {
  const { origin } = await visit("outlook", "http://nas.lan");
  await choose(page, "gmail");
  const dialog = page.getByRole("dialog", { name: "Connect Gmail" });
  await expect(dialog).toContainText("gmail.client_id");
  await expect(dialog).toContainText(`http://localhost:${new URL(origin).port}/api/oauth/gmail/callback`);
  await expect(dialog).toContainText("inboxmoat.toml, in the server's data folder");
  await expect(dialog).toContainText("7 days");
  expect(await screenFaults(page)).toEqual([]);
  await press(page, "Use an App Password");
  await expect(page.getByLabel("IMAP server")).toHaveValue("imap.gmail.com");
  await page.getByLabel("Email address").fill("sam@own-domain.example");
  await expect(page.getByLabel("IMAP server")).toHaveValue("imap.gmail.com");
});

base(
  "a stale return is explained on the sign-in screen, and the steps give an admin the config file's path",
  async ({ page, server }) => {
    await server.user();
    await page.goto("/api/oauth/gmail/callback?code=late&state=forgotten");
    await expect(page.getByText("Your mailbox was not connected")).toBeVisible();
    await signIn(page);
    await press(page, "Try Again");
    await expect(page.getByRole("dialog")).toContainText(`create it as ${server.dataDir}/inboxmoat.toml`);
  },
);
