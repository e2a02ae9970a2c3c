// How a fight ends, and what it leaves behind.
import { button, closeDialog, dialog, reload } from "./support/app.mjs";
import { DRAGON, KNIGHT, RANGER } from "./support/cast.mjs";
import * as gm from "./support/fight.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { fight, openWith } from "./support/storage.mjs";

const onStage = (page) =>
  page.locator("[data-figure]").evaluateAll((all) => [...new Set(all.map(({ dataset }) => dataset.figure))].sort());

test("a dragon that the party fled from comes back hurt, until the encounter is reset", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2031, 3, 5, 20));
  await openWith(page, { ...fight([KNIGHT, RANGER]), "unit:103": DRAGON }, "#/fight");
  await gm.prepare(page, "Lair", ["Dragon", "Goblin x2"]);
  await gm.tend(page, "Ranger", "Hurt", 5);
  await gm.withdraw(page, "Ranger", "Sit the next fight out");
  await button(page, "Start Lair").tap();
  await gm.tend(page, "Dragon", "Hurt", 15);
  await gm.withdraw(page, "Goblin 1", "Flee", { copy: true });
  await expect.poll(() => onStage(page)).toEqual(["Dragon", "Goblin 2", "Knight"]);
  await gm.retreat(page);

  await reload(page);
  await expect(gm.lastRecap(page)).toHaveText([
    "The party retreated in round 1.",
    "Party: Knight fled; Ranger sat out.",
    "Foes: Goblin ×1 fled; Dragon badly hurt; Goblin ×1 unhurt.",
  ]);
  await expect(gm.encounterRow(page, "Lair")).toContainText(/Apr 5, 2031.*Survivors: Dragon \(9 Giant BP left\)/);
  await button(page, "Last stage").tap();
  await expect.poll(() => onStage(dialog(page))).toEqual(["Dragon", "Goblin", "Knight"]);
  await closeDialog(page);
  await button(page, "Edit Lair").tap();
  await expect(page.getByText(/the forecast is for its survivors: Dragon/)).toBeVisible();

  await button(page, "Start the fight").tap();
  await expect(page.getByText("The survivors are back as they were on Apr 5, 2031.")).toBeVisible();
  await expect.poll(() => gm.standing(page)).toMatchObject({ Dragon: 9, Ranger: 20 });
  await expect(gm.row(page, "Ranger")).not.toContainText("Sitting out");
  await button(page, "Reset the encounter").tap();
  await expect.poll(() => gm.standing(page)).toMatchObject({ Dragon: 24, Ranger: 20 });
  await gm.fightMenu(page, "Log");
  await expect(dialog(page).getByRole("heading", { level: 3 })).toHaveText(Array(3).fill("Lair Apr 5, 2031"));
});

test("foes who surrender stay on the stage, and one who fled can come back", async ({ page }) => {
  await openWith(page, fight([KNIGHT, RANGER, DRAGON]), "#/fight");
  await gm.withdraw(page, "Knight", "Flee");
  await gm.fightMenu(page, "The foes surrender");
  await expect(gm.turn(page)).toContainText("No foe is left fighting.");
  await gm.fightMenu(page, "Players’ view");
  await expect.poll(() => onStage(page)).toEqual(["Dragon", "Ranger"]);
  await expect(page.locator(".players-row", { hasText: "Dragon" })).toContainText("Surrendered");
  await button(page, "GM’s view").tap();
  await gm.rowButton(page, "Knight").tap();
  await button(dialog(page), "Come back").tap();
  await expect.poll(() => onStage(page)).toEqual(["Dragon", "Knight", "Ranger"]);
});

test("who is out of the fight shows, and a chosen target does not hide that it is decided", async ({ page }) => {
  await openWith(page, { ...fight([KNIGHT, RANGER]), "unit:103": DRAGON }, "#/fight");
  await gm.prepare(page, "Lair", ["Dragon", "Goblin x2"]);
  await gm.withdraw(page, "Ranger", "Sit the next fight out");
  await button(page, "Start Lair").tap();
  const last = page.locator(".fighters > li").last();
  await expect(last).toContainText("Ranger");
  await expect(last.locator(".fighter-place")).toHaveText("⋮");

  await gm.withdraw(page, "Goblin 1", "Surrender", { copy: true });
  await gm.manage(page, "Goblin 1");
  await expect(dialog(page).getByLabel("Goblin 1, surrendered", { exact: true })).toBeVisible();
  await expect(dialog(page).getByRole("option", { name: "Goblin 1, surrendered" })).toHaveCount(1);
  await closeDialog(page);
  await gm.withdraw(page, "Goblin 2", "Flee", { copy: true });

  await gm.letAct(page, "Knight");
  await gm.target(page, "Dragon");
  await gm.tend(page, "Dragon", "Hurt", 24);
  await expect(gm.turn(page)).toContainText("No foe is left fighting.");
  await expect(button(gm.turn(page), "End the fight")).toBeVisible();
});
