// The engine's tests take these two lists for what a browser does. This asks a browser.
import { expect, type Page, test } from "@playwright/test";
import { HIDING_MARKUP, SHOWING_MARKUP } from "../../src/testing/markup";

test.use({ javaScriptEnabled: false, viewport: { width: 300, height: 150 } });

/** Those in which a change of the text changes the picture. The two texts are equally wide. */
async function showingText(page: Page, markups: string[]): Promise<string[]> {
  const pictureOf = async (html: string): Promise<Buffer> => {
    await page.goto(`data:text/html,${encodeURIComponent(html)}`);
    return page.screenshot();
  };
  const showing: string[] = [];
  for (const markup of markups) {
    const first = await pictureOf(markup.replace("TEXT", "080"));
    if (!first.equals(await pictureOf(markup.replace("TEXT", "808")))) showing.push(markup);
  }
  return showing;
}

test("Chromium shows the text that the engine reads, and none that it takes for hidden", async ({ page }) => {
  expect(await showingText(page, [...HIDING_MARKUP, ...SHOWING_MARKUP])).toEqual(SHOWING_MARKUP);
});
