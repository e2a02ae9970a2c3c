// What the GM enters in a fight is kept, whatever the order and whatever else happens.
import { button, dialog, field, menu, open, redoButton, undoButton } from "./support/app.mjs";
import { TWELVE, UNHURT } from "./support/cast.mjs";
import * as gm from "./support/fight.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { fight, openWith } from "./support/storage.mjs";

let expectLeft;

test.beforeEach(async ({ page }) => {
  await openWith(page, fight(TWELVE), "#/fight");
  expectLeft = await gm.keepScore(page, UNHURT);
});

test("a duration counts when it is chosen after the condition", async ({ page }) => {
  await gm.chooseKind(page, "Other");
  await gm.target(page, "Dragon");
  await button(page, "Condition").tap();
  await gm.condition(page, "Prone").tap();
  await menu(dialog(page), "It lasts").selectOption({ label: "2 turns" });
  await button(dialog(page), "Done").tap();
  await gm.applyButton(page).tap();
  await expect(gm.row(page, "Dragon")).toContainText("Prone, 2 turns");
});

test("an attack that is undone and then edited cannot also be redone", async ({ page }) => {
  await gm.strike(page, "Wizard", { d00: "12", roll: 2 });
  await undoButton(page).tap();
  await expect(redoButton(page)).toBeEnabled();
  await gm.damageFields(page).fill("3");
  await expect(redoButton(page)).toBeDisabled();
  await gm.applyButton(page).tap();
  await expectLeft({ Wizard: UNHURT.Wizard - 5 });
});

test("a d00 typed as 100 is 00, and leaves the damage alone", async ({ page }) => {
  await gm.target(page, "Wizard");
  await field(page, "My d00").focus();
  await page.keyboard.type("10");
  await expect(field(page, "Knight’s d00")).toBeFocused();
  await page.keyboard.type("0");
  await expect(gm.turn(page)).toContainText("Critical hit");
  await expect(gm.damageFields(page)).toHaveValue("");
});

test("dice on the table outlast another tab’s Next, and a tap on someone else", async ({ page, context }) => {
  await gm.target(page, "Wizard");
  await field(page, "My d00").fill("12");
  const other = await context.newPage();
  await open(other, page.url());
  await gm.next(other, "Ranger");
  await expect(gm.turnTitle(page)).toHaveText("Knight out of turn");
  await gm.letAct(page, "Dragon");
  await expect(page.getByText("Apply or cancel Knight’s action first.")).toBeVisible();
  await expect(field(page, "Knight’s d00")).toHaveValue("12");
  await button(page, "Cancel").tap();
  await gm.expectTurn(page, "Ranger");
});

test("removing someone who acts out of turn goes back to the turn", async ({ page }) => {
  await gm.letAct(page, "Dragon");
  await gm.manage(page, "Dragon");
  await button(dialog(page), "Remove").tap();
  await gm.expectTurn(page, "Knight");
});

test("the players’ view in the GM’s window speaks no foe’s BP, and cannot undo", async ({ page }) => {
  await gm.tend(page, "Dragon", "Hurt", 7);
  await expect(page.locator("#announcer")).toContainText("17 Giant BP");
  await gm.fightMenu(page, "Players’ view");
  await expect(undoButton(page)).toHaveCount(0);
  await expect(page.locator("body")).not.toContainText("17");
  await page.keyboard.press("Control+z");
  await button(page, "GM’s view").tap();
  await expectLeft({ Dragon: 17 });
});

test("damage that was typed over with a slip is not applied", async ({ page }) => {
  await gm.target(page, "Wizard");
  await field(page, "My d00").fill("12");
  await gm.damageFields(page).fill("7");
  await gm.damageFields(page).fill("99");
  await button(page, "Roll damage").tap();
  await expect(gm.applyButton(page)).toBeEnabled();
  await expectLeft();
});
