import { button, dialog, doubleTap, field, goTo, group, menu, open, reload, tick, undoButton } from "./support/app.mjs";
import { DRAGON, KNIGHT, melee, RANGER } from "./support/cast.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { openWith, roster, stored, storedNames, storedUnits, unit } from "./support/storage.mjs";
import { editUnit, libraryRow, unitRow } from "./support/units.mjs";

const sharedLink = (page) => field(dialog(page), "The link").inputValue();

async function select(page, ...names) {
  await button(page, "Select").tap();
  for (const name of names) await unitRow(page, name).tap();
}

test("a hero takes eleven taps, counting a typed field as one", async ({ page }) => {
  await open(page, "#/units");
  await button(page, "New unit").tap();
  await expect(field(page, "Name")).toBeFocused();
  await tick(page, "Hero").tap();
  await editUnit(page, { Name: "Asha", STR: "64", DEX: "70", LOG: "50", WIL: "55", Armor: "4", "Skill level": "2" });
  await button(page, "Sword").tap();
  await button(page, "Add to party").tap();
  await expect(button(page, "In the party")).toBeDisabled();
  await reload(page);
  await expect(unitRow(page, "Asha")).toContainText(/32 BP · hero.*In party/);
  await expect(field(page, "Attack score")).toHaveAttribute("placeholder", "75 auto");
  await expect(group(page, "Action 1")).toContainText("4–22 to a human");
});

test("the damage shown is the damage in play, with STR included in sight", async ({ page }) => {
  const book = unit("Wyrm", "40 ft", { written_for: "character", strength: 120, weapons: [melee("Bite", "10D")] });
  await openWith(page, roster([book]), "#/units");
  await expect(group(page, "Action 1")).toContainText("23–113 to a human");
  for (const each of [field(page, "Own score"), field(page, "Uses"), tick(page, "Covers an area")]) {
    await expect(each).toBeVisible();
  }
  await tick(page, "STR included").tap();
  await expect(group(page, "Action 1")).toContainText("10–100 to a human");
  await field(page, "Damage").fill("7 (2d6) fire");
  await expect(group(page, "Action 1")).toContainText(/2–12 to a human.*fire/);
  await field(page, "Damage").blur();
  await field(page, "Damage").clear();
  await field(page, "Damage").pressSequentially("2d8 plus 1d6");
  await expect(group(page, "Action 1")).toContainText(/3–22 to a human.*fire/);
});

test("a library unit takes no storage until it is changed", async ({ page }) => {
  await open(page, "#/units");
  await field(page, "Search units").fill("commoner");
  await libraryRow(page, "Commoner").tap();
  await expect(field(page, "Name")).toHaveValue("Commoner");
  await reload(page);
  await expect(field(page, "Name")).toHaveValue("Commoner");
  expect(await stored(page)).toEqual({});
  await editUnit(page, { STR: "70" });
  await expect(unitRow(page, "Commoner")).toBeVisible();
  expect(await storedNames(page)).toEqual(["Commoner"]);
});

test("a bigger copy keeps its numbers, on its new scale", async ({ page }) => {
  await openWith(page, roster([KNIGHT]), "#/units");
  await button(page, "Make a bigger or smaller copy").tap();
  await expect(dialog(page)).toContainText("32 Giant BP");
  await button(page, "Make the copy").tap();
  await expect(field(page, "Name")).toHaveValue("Giant Knight");
  expect(await storedUnits(page)).toMatchObject([{ strength: 64, sizes: { length: "58'4\"" } }, KNIGHT]);
});

test("a length field takes a size word, and offers a name’s length", async ({ page }) => {
  await openWith(page, roster([KNIGHT]), "#/units");
  await field(page, "Length").fill("tiny");
  await expect(page.getByText(/D&D’s Tiny counts as 18 in.*The Tiny scale runs from/)).toBeVisible();
  await field(page, "Length").fill("fire dra");
  await button(page, "Fire drake: 40 ft").tap();
  await expect(field(page, "Length")).toHaveValue("40 ft");
});

test("several units are tagged, filtered, deleted and brought back together", async ({ page }) => {
  await openWith(page, roster([KNIGHT, RANGER, DRAGON]), "#/units");
  await select(page, "Knight", "Dragon");
  await button(page, "Tag").tap();
  await dialog(page).getByRole("textbox").fill("Fen");
  await page.keyboard.press("Enter");
  await menu(page, "Show the tag").selectOption("Fen");
  await expect(unitRow(page, "Ranger")).toBeHidden();
  await button(page, "Delete the selected units").tap();
  expect(await storedNames(page)).toEqual(["Ranger"]);
  await undoButton(page).tap();
  await expect(unitRow(page, "Dragon")).toBeVisible();
});

test("a double tap makes one unit, and deletes one", async ({ page }) => {
  await openWith(page, roster([KNIGHT, RANGER]), "#/units");
  await doubleTap(button(page, "Delete"));
  expect(await storedNames(page)).toEqual(["Ranger"]);
  await doubleTap(button(page, "New unit"));
  expect(await storedUnits(page)).toHaveLength(2);
});

test("on a phone, Back from a unit returns to the search", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openWith(page, roster([KNIGHT, DRAGON]), "#/units");
  await field(page, "Search units").fill("drag");
  await unitRow(page, "Dragon").tap();
  await expect(field(page, "Name")).toHaveValue("Dragon");
  await page.goBack();
  await expect(field(page, "Search units")).toHaveValue("drag");
  await expect(field(page, "Name")).toBeHidden();
});

test("shared units show their stats, and are saved only by choice, and only once", async ({ page, otherDevice }) => {
  await openWith(page, roster([KNIGHT, { ...DRAGON, drive: "Wings" }]), "#/units");
  await select(page, "Knight", "Dragon");
  await button(page, "Share the selected units").tap();
  const link = await sharedLink(page);
  await open(otherDevice, link);
  const offer = otherDevice.getByRole("list", { name: "Units to add" });
  await expect(offer).toContainText(/Knight.*STR 64.*New.*Dragon.*no drive “Wings”.*New/);
  expect(await storedNames(otherDevice)).toEqual([]);
  await button(otherDevice, "Save 2 units").tap();
  expect(await storedNames(otherDevice)).toEqual(["Dragon", "Knight"]);
  await open(otherDevice, link);
  await expect(offer.getByText("You have it")).toHaveCount(2);
});

test("notes too long for a link are left out of it, and that is said", async ({ page }) => {
  const wordy = ["A", "B", "C"].map((name) => unit(name, "6 ft", { notes: "x".repeat(9000) }));
  await openWith(page, roster(wordy), "#/units");
  await select(page);
  await button(page, "Select all").tap();
  await button(page, "Share the selected units").tap();
  await expect(dialog(page)).toContainText("notes are too long for a link");
  expect((await sharedLink(page)).length).toBeLessThan(1000);
});

test("on a phone, a new unit's name takes the focus", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, "#/units");
  await button(page, "New unit").tap();
  await expect(field(page, "Name")).toBeFocused();
});

test("a toast goes with its screen", async ({ page }) => {
  await openWith(page, roster([KNIGHT]), "#/units");
  await button(page, "Delete").tap();
  await expect(page.locator(".page-toast .toast")).toContainText("Knight");
  await goTo(page, "Attack");
  // Sooner than it would go by itself.
  await expect(page.locator(".toast")).toHaveCount(0, { timeout: 2000 });
});
