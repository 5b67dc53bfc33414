import { expect, signInBrowser, test } from "../../testing/fixtures";
import { DESKTOP, PHONE } from "../../testing/screen-checks";
import { TOURS } from "./tours";

async function takeEveryTour(page) {
  const help = page.getByRole("button", { name: "Help & Tutorials" });
  await page.goto("/scan");
  for (const tour of TOURS) {
    await help.click();
    await page.getByRole("button", { name: tour.title }).click();
    for (const step of tour.steps) {
      await expect(page.getByRole("dialog", { name: step.title })).toBeInViewport({ ratio: 1 });
      await expect(page.locator("[data-highlighted]")).toHaveAttribute("data-tour", step.target);
      await expect(page.locator("[data-highlighted]")).toBeInViewport();
      await page.getByRole("button", { name: step === tour.steps.at(-1) ? "Complete" : "Next", exact: true }).click();
    }
    await expect(page.locator("[data-highlighted]")).toHaveCount(0);
  }
  await page.reload();
  await help.click();
  await expect(page.getByText("3 of 3 completed")).toBeVisible();
  await expect(page.getByRole("button", { name: TOURS[0].title })).toBeDisabled();
  await page.getByRole("button", { name: "Reset" }).click();
  await expect(page.getByRole("button", { name: TOURS[0].title })).toBeEnabled();
}

test("each tour runs to its end in an empty account, on a phone", async ({ page, admin: _ }) => {
  await page.setViewportSize(PHONE);
  await takeEveryTour(page);
});

test("each tour runs to its end in a full account, on a desktop", async ({ page, sample: _ }) => {
  await page.setViewportSize(DESKTOP);
  await takeEveryTour(page);
});

test("a tour keeps the keyboard, ends on Back, and is ticked off for its own user only", async ({
  page,
  context,
  server,
  admin: _,
}) => {
  const [tour] = TOURS;
  const help = page.getByRole("button", { name: "Help & Tutorials" });
  const next = page.getByRole("button", { name: /^(Next|Complete)$/ });
  const start = async () => {
    await help.press("Enter");
    await page.getByRole("button", { name: tour.title }).press("Enter");
    await expect(next).toBeFocused();
  };
  await page.goto("/threats");
  await start();
  await expect(page).toHaveURL("/");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page).toHaveURL("/threats");

  await start();
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Previous" }).press("Enter");
  for (const step of tour.steps) {
    await expect(page.locator("[data-highlighted]")).toHaveAttribute("data-tour", step.target);
    await expect(next).toBeFocused();
    await page.keyboard.press("Enter");
  }
  await expect(help).toBeFocused();
  await help.click();
  await expect(page.getByText("1 of 3 completed")).toBeVisible();

  await signInBrowser(context, await server.user("kim@home.example", "member"), server.url);
  await page.reload();
  await help.click();
  await expect(page.getByText("0 of 3 completed")).toBeVisible();
});
