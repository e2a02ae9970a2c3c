// Making a unit from a search that did not find it, and seeing only one game's fields.
import { button, chooseRules, closeDialog, expectResults, field, open, result, tick, unfold } from "./support/app.mjs";
import { DRAGON, KNIGHT } from "./support/cast.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { fight, openWith, roster, storedNames } from "./support/storage.mjs";
import { editUnit, sample, unitRow } from "./support/units.mjs";

const titled = (page, name) => page.getByRole("dialog", { name, exact: true });

async function searchAndTap(page, text, offer) {
  await field(page, "Search units").fill(text);
  await button(page, offer).tap();
}

test("foes that were not found are made or pasted, and join the fight", async ({ page }) => {
  await openWith(page, fight([DRAGON, KNIGHT]), "#/fight");
  await button(page, "Add to the fight").tap();
  await searchAndTap(page, "Zorblax x3", "New");
  const editor = titled(page, "New unit");
  await expect(field(editor, "Name")).toHaveValue("Zorblax");
  await expect(tick(editor, "Hero")).not.toBeChecked();
  await editUnit(editor, { BP: "17" });
  await button(editor, "Done").tap();
  await expect(page.locator(".so-far")).toContainText(/Zorblax.? ×3/);

  await searchAndTap(page, "Bog Troll", "Paste a stat block");
  await page.getByLabel("Paste stat blocks").fill(sample("troll-2014.txt"));
  await button(page, "Import 1 unit").tap();
  await expect(page.locator(".so-far")).toContainText("Bog Troll");
  expect(await storedNames(page)).toEqual(["Bog Troll", "Dragon", "Knight", "Zorblax"]);
});

test("a new member of the party is a hero, and outlasts a dialog closed by a slip", async ({ page }) => {
  await open(page, "#/fight");
  await button(page, "Add to the party").tap();
  await searchAndTap(page, "Ysolde", "New");
  await expect(tick(page, "Hero")).toBeChecked();
  await editUnit(page, { STR: "64" });
  await page.keyboard.press("Escape");
  await expect(unitRow(page, "Ysolde")).toContainText("32 BP · hero");
  await expect(button(page, "New")).toBeHidden();
  await closeDialog(page);
});

test("a new unit is in the campaign’s measures, and Done goes back to a mistyped stat", async ({ page }) => {
  await openWith(page, { settings: { system: "metric" } }, "#/fight");
  await button(page, "Add to the party").tap();
  await searchAndTap(page, "Vex", "New");
  await editUnit(page, { Length: "1.9", DEX: "6o" });
  await expect(titled(page, "New unit")).toContainText("Read as 1.9 meters");
  await button(titled(page, "New unit"), "Done").tap();
  await expect(field(page, "DEX")).toBeFocused();
  await editUnit(page, { DEX: "60" });
  await button(titled(page, "New unit"), "Done").tap();
  await expect(page.locator(".so-far")).toContainText("Vex");
});

test("Attack, the chart and Units each take up the unit that was made from their search", async ({ page }) => {
  await open(page, "#/attack");
  await page.locator("button.chooser").last().tap();
  await searchAndTap(page, "Zorblax", "New");
  await button(page, "Done").tap();
  await expect(page.locator("button.chooser").last()).toContainText("Zorblax");

  await open(page, "#/chart");
  await field(page, "Search the chart").fill("Quux");
  await button(page, "New").tap();
  await editUnit(page, { Length: "90 ft" });
  await button(page, "Done").tap();
  await expect(page.locator(".compare-sentence")).toContainText(/Quux.*90 ft/);

  await open(page, "#/units");
  await searchAndTap(page, "Xyzzy", "New");
  await expect(field(page, "Name")).toHaveValue("Xyzzy");
});

test("a unit and Size show one game’s fields, and the other’s are kept", async ({ page }) => {
  await openWith(page, roster([{ ...KNIGHT, discipline: 77 }]), "#/units");
  await unfold(page, "Kind and movement");
  await expect(page.getByText("STR magnitude")).toBeVisible();
  await expect(page.locator(".editor")).not.toContainText(/Covenant|Discipline/);
  await editUnit(page, { STR: "66" });
  await chooseRules(page, "Multipliers");
  await expect(page.locator(".editor")).not.toContainText(/magnitude|Medium/i);
  await chooseRules(page, "Covenant");
  await expect(field(page, "Discipline")).toHaveValue("77");
  await expect(page.locator(".editor")).not.toContainText(/STR|BP|d00Lite/);

  await open(page, "#/size?rules=covenant&len=40ft&str=30");
  await expectResults(page, { size: "3.3", bp: 15 });
  await expect(result(page, "size")).toBeHidden();
  await unfold(page, "More options");
  await expect(field(page, "STR")).toHaveValue("30");
  await expect(field(page, "MOV")).toBeHidden();
});
