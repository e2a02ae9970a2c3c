import { button, chooseRules, group, menu, open } from "./support/app.mjs";
import { DRAGON, TWELVE } from "./support/cast.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { fight, openWith, roster } from "./support/storage.mjs";

async function expectOnePage(page) {
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect.soft(pdf.match(/\/Type\s*\/Page\b/g)?.length, `pages on ${format}`).toBe(1);
  }
}

for (const rules of ["Size scales", "Multipliers", "Covenant"]) {
  test(`the GM screen for ${rules} is one page`, async ({ page }) => {
    await open(page, "#/rules");
    await chooseRules(page, rules);
    await button(page, "Print").tap();
    await expect(page.getByRole("heading", { name: `GM screen: ${rules}` })).toBeVisible();
    await expectOnePage(page);
  });
}

test("the grid of a fight of twelve is one page", async ({ page }) => {
  await openWith(page, fight(TWELVE), "#/print?sheet=grid");
  await expect(group(page, "Who can hurt whom").getByRole("button")).toHaveCount(12 * 11);
  await expectOnePage(page);
});

test("a stat card is restated on the chosen scale", async ({ page }) => {
  await openWith(page, roster([DRAGON]), "#/print?sheet=cards");
  await expect(page.getByRole("main")).toContainText(/Giant BP\s*24(?!\d)/);
  await menu(page, "Stats on scale").selectOption("2");
  await expect(page.getByRole("main")).toContainText(/Medium BP\s*240/);
  await expect(page.getByRole("row", { name: "Breath" })).toContainText("2D ×10");
});
