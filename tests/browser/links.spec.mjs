import { button, closeDialog, dialog, expectResults, field, goTo, open, result } from "./support/app.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { stored } from "./support/storage.mjs";
import { importPasted } from "./support/units.mjs";

const GIANT_ON_HUMAN = "#/attack?a.size=3.3&d.size=2.4&dmg=1D&score=60";

async function switchToBeyond(page) {
  await open(page, "#/rules");
  await page.getByRole("button", { name: "Count the steps outside" }).tap();
}

test("the address follows typing without filling the history", async ({ page }) => {
  const entries = () => page.evaluate(() => history.length);
  await open(page);
  await goTo(page, "Size");
  const before = await entries();
  await field(page, "How long, or how tall?").pressSequentially("1,249 ft");
  await expect.poll(() => decodeURIComponent(page.url())).toMatch(/#\/size\?len=1249 ft$/);
  expect(await entries()).toBe(before);
  await page.goBack();
  await expect(page).toHaveTitle(/^Attack/);
});

test("a link changes nothing saved, and is answered under the default house rules", async ({ page }) => {
  await switchToBeyond(page);
  const before = await stored(page);
  await open(page, GIANT_ON_HUMAN);
  await expectResults(page, { "attack-mod": -30 });
  await expect(page.getByText("shown under its own house rules")).toBeVisible();
  await field(page, "Damage").fill("2D+3");
  await expect(page).toHaveURL(/dmg=2D\+3/);
  await open(page, "#/attack?rules=covenant&a.size=3&d.size=5&dmg=30&cover=damage&d.cover=50&unknown=1");
  await expectResults(page, { "damage-mod": -5 });
  await open(page, "#/rules?near=each");
  await button(page, "Keep mine").tap();
  await open(page, "#/rules?rules=covenant&move=powers");
  await expect(button(page, "Restore defaults")).toHaveCount(0);
  await button(page, "Keep mine").tap();
  await open(page, "#/rules?rule=doubling");
  await open(page, "#/print?rules=covenant");
  await expect(page.getByRole("heading", { name: "GM screen: Covenant" })).toBeVisible();
  expect(await stored(page)).toEqual(before);

  // The tab returns to the link's attack, under the viewer's own house rules.
  await open(page, GIANT_ON_HUMAN);
  await goTo(page, "Size");
  await goTo(page, "Attack");
  await expectResults(page, { "attack-mod": -60, max: 100 });
});

test("the app’s own address names the house rules that matter", async ({ page, otherDevice }) => {
  await switchToBeyond(page);
  await open(page, GIANT_ON_HUMAN);
  await button(page, "Use my house rules").tap();
  await expect(page).toHaveURL(/far=beyond/);
  await open(otherDevice, page.url());
  await expectResults(otherDevice, { "attack-mod": -60, hit: 0.01 });
});

test("a bad value hides only the results that depend on it", async ({ page }) => {
  await open(page, GIANT_ON_HUMAN);
  await field(page, "Damage").fill("2D+q");
  await expect(page.locator("[data-error=dmg]")).toBeVisible();
  await expect(field(page, "Damage")).toHaveAttribute("aria-invalid", "true");
  await expect(result(page, "max")).toHaveCount(0);
  await expectResults(page, { hit: 0.31 });
});

test("Back closes a dialog, and a dialog that was closed costs no Back", async ({ page }) => {
  await open(page, "#/size");
  await goTo(page, "Attack");
  await button(page, "Knight").tap();
  await expect(dialog(page)).toBeVisible();
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await expect(page).toHaveTitle(/^Attack/);

  await button(page, "Knight").tap();
  await closeDialog(page);
  await goTo(page, "Rules");
  await page.goBack();
  await expect(page).toHaveTitle(/^Attack/);
  await button(page, "Knight").tap();
  await closeDialog(page);
  await page.goBack();
  await expect(page).toHaveTitle(/^Size/);
});

test("a paste outlasts a stray Back", async ({ page }) => {
  await open(page, "#/units");
  await importPasted(page, "name\tlength\nOgre\t9 ft");
  await expect(button(page, "Import 1 unit")).toBeVisible({ timeout: 15_000 });
  await page.goBack();
  await button(page, "Import").tap();
  await expect(button(page, "Import 1 unit")).toBeVisible({ timeout: 15_000 });
});
