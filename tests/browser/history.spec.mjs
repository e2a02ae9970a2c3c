// Back, Forward and reload, with dialogs and with what was typed.
import { button, closeDialog, dialog, expectResults, field, goTo, open, reload } from "./support/app.mjs";
import { expect, test } from "./support/fixtures.mjs";

const length = (page) => field(page, "How long, or how tall?");

test("a dialog leaves Forward alone, however it is closed", async ({ page }) => {
  await open(page, "#/size?len=40ft");
  await goTo(page, "Attack");
  await goTo(page, "Rules");
  await page.goBack();
  await button(page, "Knight").tap();
  await closeDialog(page);
  await button(page, "Knight").tap();
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await expect(page).toHaveURL(/#\/attack$/);
  await expect(page).toHaveTitle(/^Attack/);

  await button(page, "Knight").tap();
  await page.goForward();
  await expect(page).toHaveTitle(/^Rules/);
  await expect(dialog(page)).toBeHidden();
  await page.evaluate(() => history.go(-2));
  await expect(length(page)).toHaveValue("40 ft");
});

test("after a dialog and a reload, the first Back goes back", async ({ page }) => {
  await open(page, "#/size");
  await goTo(page, "Attack");
  await button(page, "Knight").tap();
  await reload(page);
  await page.goBack();
  await expect(page).toHaveTitle(/^Size/);
});

test("on the first screen, Back closes a dialog and then leaves the site", async ({ page }) => {
  await open(page, "#/attack");
  await button(page, "Knight").tap();
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await expect.poll(() => page.evaluate(() => navigation.canGoForward)).toBe(false);
  await reload(page);
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL("about:blank");
});

test("Back after saving a size does not offer to save it again", async ({ page }) => {
  await open(page, "#/size?len=40ft");
  await button(page, "Save as unit").tap();
  await button(page, "Add stats").tap();
  await field(page, "DEX").fill("70");
  await page.goBack();
  await expect(field(page, "Saved. Name it")).toBeVisible();
});

test("backspacing through a unit does not choose a shorter one", async ({ page }) => {
  await open(page, "#/size");
  await length(page).pressSequentially("2.4 mi");
  for (let key = 0; key < 3; key++) await length(page).press("Backspace");
  await expectResults(page, { meters: 3862.4256 });
});
