import { button, field, goTo, undoButton } from "./support/app.mjs";
import { DRAGON, KNIGHT } from "./support/cast.mjs";
import { attack, keepScore, nextButton } from "./support/fight.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { fight, openWith, storedTable } from "./support/storage.mjs";
import { unitRow } from "./support/units.mjs";

test.beforeEach(({ page }) => openWith(page, fight([DRAGON, KNIGHT]), "#/fight"));

test("undo is named, and is on the usual keys", async ({ page }) => {
  const expectLeft = await keepScore(page, { Dragon: 24, Knight: 32 });
  await attack(page, "Dragon", "Knight", { d00: "12", roll: 3 });
  await expect(undoButton(page)).toHaveAccessibleName("Undo 24 damage to Knight");
  for (const [undo, redo] of [
    ["Control+z", "Control+y"],
    ["Meta+z", "Meta+Shift+z"],
  ]) {
    await page.keyboard.press(undo);
    await expectLeft({ Knight: 32 });
    await page.keyboard.press(redo);
    await expectLeft({ Knight: 8 });
  }
});

test("undo and redo go fifty deep", async ({ page }) => {
  const pressFifty = async (key) => {
    for (let count = 0; count < 50; count++) await page.keyboard.press(key);
  };
  await nextButton(page).tap(); // Saving anything brings the save up to the present format.
  await undoButton(page).tap();
  const before = await storedTable(page);
  await nextButton(page).focus();
  await pressFifty("Enter");
  await expect(page.getByText("Round 26", { exact: true })).toBeVisible();
  const after = await storedTable(page);
  await pressFifty("Control+z");
  await expect(undoButton(page)).toBeDisabled();
  expect(await storedTable(page)).toEqual(before);
  await pressFifty("Control+Shift+z");
  expect(await storedTable(page)).toEqual(after);
});

test("a typed name undoes as one step, and a deleted unit returns to the fight", async ({ page }) => {
  await goTo(page, "Units");
  await unitRow(page, "Knight").tap();
  await field(page, "Name").pressSequentially("Sir ");
  await button(page, "Delete").tap();
  await expect(unitRow(page, "Dragon")).toBeVisible();
  await undoButton(page).tap();
  await undoButton(page).tap();
  await expect(undoButton(page)).toBeDisabled();
  await goTo(page, "Fight");
  await keepScore(page, { Dragon: 24, Knight: 32 });
});
