import { field, goTo, open, undoButton } from "./support/app.mjs";
import { DRAGON, KNIGHT, RANGER } from "./support/cast.mjs";
import { aim, chip, keepScore, strike } from "./support/fight.mjs";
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

test("two tabs share the fight, but not who is chosen", async ({ page, second }) => {
  const expectLeft = await keepScore(second, { Knight: 32, Ranger: 25, Dragon: 24 });
  await aim(page, "Knight", "Dragon");
  await aim(second, "Ranger", "Knight");
  await strike(page, { d00: "12", roll: 11 });
  await expectLeft({ Dragon: 22 });
  await expect(chip(page, "Knight")).toHaveAccessibleName(/Attacker/);
  await expect(chip(second, "Knight")).toHaveAccessibleName(/Defender/);
});
