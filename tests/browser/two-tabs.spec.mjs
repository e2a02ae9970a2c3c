import { button, field, goTo, open, undoButton } from "./support/app.mjs";
import { DRAGON, KNIGHT, RANGER } from "./support/cast.mjs";
import { test as base, expect } from "./support/fixtures.mjs";
import { fight, openWith, storedNames } from "./support/storage.mjs";
import { createUnit, editUnit, unitRow } from "./support/units.mjs";

const test = base.extend({
  second: async ({ page, context }, use) => {
    await openWith(page, fight([KNIGHT, RANGER, DRAGON]));
    const second = await context.newPage();
    await open(second);
    await use(second);
  },
});

test("two tabs keep each other’s units, and undo only their own work", async ({ page, second }) => {
  async function expectInBoth(names) {
    for (const tab of [page, second]) {
      for (const name of names) await expect(unitRow(tab, name)).toBeVisible();
      expect(await storedNames(tab)).toEqual(names);
    }
  }
  for (const tab of [page, second]) await goTo(tab, "Units");
  await createUnit(page, "Ogre");
  await createUnit(second, "Troll");
  await unitRow(page, "Knight").tap();
  await unitRow(second, "Ranger").tap();
  await editUnit(page, { Name: "Paladin" });
  await editUnit(second, { Name: "Scout" });
  await expectInBoth(["Dragon", "Ogre", "Paladin", "Scout", "Troll"]);

  await undoButton(page).tap();
  await expectInBoth(["Dragon", "Knight", "Ogre", "Scout", "Troll"]);
  await expect(field(page, "Name")).toHaveValue("Knight");
  await expect(field(second, "Name")).toHaveValue("Scout");
});

test("two tabs share the fight", async ({ page, second }) => {
  await goTo(second, "Fight");
  await goTo(page, "Units");
  await unitRow(page, "Knight").tap();
  await editUnit(page, { BP: "40" });
  await expect(second.locator('[data-fighter="Knight"]').first()).toHaveAttribute("data-left", "40");
  await createUnit(page, "Ogre");
  await button(page, "Add to fight").tap();
  await expect(second.locator('[data-fighter="Ogre"]').first()).toBeVisible();
});
