import { Client, PASSWORD } from "../../src/testing/client";
import { startIdentityProvider } from "../../src/testing/identity-provider";
import { appCode, enrol } from "../../src/testing/second-factors";
import { expect, test, toastOn } from "../testing/fixtures";
import { ADMIN, buttonOn, expectScreen, signIn, signOut } from "../testing/sign-in";

const withProvider = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  provider: async ({}, use) => {
    const provider = await startIdentityProvider();
    await use(provider);
    await provider.stop();
  },
  settings: ({ provider }, use) => use(provider.settings),
});

async function confirm(page, button) {
  await page.getByRole("dialog").getByLabel("Current Password").fill(PASSWORD);
  await page.getByRole("dialog").getByRole("button", { name: button, exact: true }).click();
}

async function choose(page, email, item) {
  await buttonOn(page, `Manage ${email}`).click();
  await page.getByRole("menuitem", { name: item }).click();
}

withProvider(
  "single sign-on signs in a linked user and an invited one, and nobody else",
  async ({ page, server, admin, provider }) => {
    const useProvider = () => page.getByRole("link", { name: "Continue with Authelia" }).click();
    await admin.post("/api/admin/invitations", { email: "ana@home.example" });
    provider.claims = { sub: "the-admin" };
    await page.goto("/settings/security");
    await buttonOn(page, "Link").click();
    await confirm(page, "Link");
    await expect(page.getByText("Authelia signs you in.")).toBeVisible();

    await signOut(page);
    await page.goto("/login?next=/threats");
    await useProvider();
    await expect(page).toHaveURL("/threats");
    await expect(buttonOn(page, `Menu for ${ADMIN}`)).toBeVisible();

    await signOut(page);
    provider.claims = { sub: "eve", email: "eve@home.example", email_verified: true };
    await useProvider();
    await expect(page.getByRole("alert")).toContainText("no user for that identity");
    provider.claims = { sub: "ana", email: "ana@home.example", email_verified: true };
    await useProvider();
    await expect(buttonOn(page, "Menu for ana@home.example")).toBeVisible();

    // Authentik calls no address verified unless it is told to.
    await signOut(page);
    const inviter = await new Client(server).signIn(ADMIN);
    const { link } = await inviter.post("/api/admin/invitations", { email: "ben@home.example" });
    provider.claims = { sub: "ben", email: "ben@home.example", email_verified: false };
    await useProvider();
    await expect(page.getByRole("alert")).toContainText(/Open your invitation link.*email_verified/);
    await page.goto(link);
    await buttonOn(page, "Continue with Authelia").click();
    await expect(buttonOn(page, "Menu for ben@home.example")).toBeVisible();
  },
);

test("a user makes a token, revokes a session, exports their data and leaves", async ({ page, server }) => {
  await server.user();
  const elsewhere = await server.user("ana@home.example", "member");
  await page.goto("/settings/tokens");
  await signIn(page, "ana@home.example");
  await buttonOn(page, "New Token").click();
  await page.getByLabel("Name").fill("Home Assistant");
  await page.getByLabel("Expires").selectOption("In 30 days");
  await confirm(page, "Create Token");
  const authorization = `Bearer ${await page.getByText(/^imoat_/).innerText()}`;
  expect((await new Client(server).request("GET", "/api/threats", undefined, { authorization })).status).toBe(200);
  await buttonOn(page, "Close dialog").click();
  await expect(page.getByRole("list", { name: "API tokens" })).toContainText("Expires");

  await page.goto("/settings/security");
  await buttonOn(page, "Revoke").click();
  await expect(page.getByRole("list", { name: "Sessions" }).getByRole("listitem")).toHaveCount(1);
  expect((await elsewhere.request("GET", "/api/threats")).status).toBe(401);

  await page.goto("/settings/profile");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Export My Data" }).click();
  expect((await Bun.file(await (await download).path()).json()).api_tokens).toMatchObject([{ name: "Home Assistant" }]);
  await buttonOn(page, "Delete My Account").click();
  await confirm(page, "Delete Account");
  await page.getByRole("link", { name: "Launch Security Dashboard" }).click();
  await signIn(page, "ana@home.example");
  await expect(page.getByRole("alert")).toHaveText("The address or the password is wrong.");
});

test("an admin at a blocked address keeps working, lifts the block, and manages users", async ({
  page,
  server,
  admin: _,
}) => {
  const member = await server.user("ana@home.example", "member");
  for (let guess = 0; guess < 20; guess++)
    await new Client(server).request("POST", "/api/login", { email: `user${guess}@home.example`, password: "guess" });
  await expect(member.signIn("ana@home.example")).rejects.toThrow("blocked");

  await page.goto("/security-dashboard");
  await expect(page.getByRole("list", { name: "Security layers" }).getByText("Active", { exact: true })).toHaveCount(6);
  await expect(page.getByRole("list", { name: "Recent activity" }).getByRole("listitem")).toHaveCount(10);
  await buttonOn(page, "Unblock 127.0.0.1").click();
  await expect(page.getByRole("list", { name: "Addresses" })).toHaveCount(0);
  await member.signIn("ana@home.example");

  await page.goto("/settings/users");
  await expectScreen(page, "Settings");
  await choose(page, ADMIN, "Disable");
  await buttonOn(page, "Disable Me").click();
  await expect(toastOn(page)).toContainText("last admin");
  await choose(page, "ana@home.example", "Remove");
  await buttonOn(page, "Remove User").click();
  await expect(page.getByRole("list", { name: "Users" }).getByRole("listitem")).toHaveCount(1);
});

test("an admin unlocks a user and resets their two-factor, and is asked before giving up the role", async ({
  page,
  server,
  admin,
}) => {
  const email = "ana@home.example";
  const { uri } = await enrol(await server.user(email));
  const ana = await new Client(server).signIn(email);
  for (let guess = 0; guess < 10; guess++) await ana.request("POST", "/api/mfa/verify", { token: appCode(uri, 99) });
  await page.goto("/security-dashboard");
  await expect(page.getByRole("list", { name: "Locked users" })).toContainText("Wrong two-factor codes");
  await buttonOn(page, `Unlock ${email}`).click();
  await expect(page.getByRole("list", { name: "Locked users" })).toHaveCount(0);
  await ana.post("/api/mfa/verify", { token: appCode(uri, 1) });

  await page.goto("/settings/users");
  await choose(page, email, "Reset Two-Factor");
  await confirm(page, "Reset Two-Factor");
  await expect(page.getByText("2FA OFF")).toHaveCount(2);
  await choose(page, ADMIN, "Make a Member");
  await expect(page.getByRole("dialog")).toContainText("Only another admin can give the role back");
  expect((await admin.get("/api/auth/user")).role).toBe("admin");
  await buttonOn(page, "Make Me a Member").click();
  await expect(page.getByRole("list", { name: "Users" })).toHaveCount(0);
  expect((await admin.get("/api/auth/user")).role).toBe("member");
});

test("an open dashboard goes to sign-in when a command resets the password, even at a blocked address", async ({
  page,
  server,
  sample: _,
}) => {
  for (let guess = 0; guess < 20; guess++) await new Client(server).request("GET", "/.env");
  await expect(new Client(server).signIn(ADMIN)).rejects.toThrow("blocked");
  const listening = page.waitForResponse("**/api/events");
  await page.goto("/");
  await listening;
  await server.run(["user", "reset-password", ADMIN, "--password-stdin"], "a whole new pass phrase");
  await expectScreen(page, "Sign In");
});
