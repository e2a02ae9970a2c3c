import { readFileSync } from "node:fs";
import { button, dialog, field, group, open, tick, undoButton, unfold } from "./support/app.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { storedNames, storedUnits } from "./support/storage.mjs";
import { confirmImport, importFile, importPasted, sample, unitRow } from "./support/units.mjs";

const TROLL = sample("troll-2014.txt");

test("each reader is fetched only once it is needed", async ({ page }) => {
  const fetched = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  await open(page, "#/units");
  expect(fetched.join()).not.toContain("reader");
  await importPasted(page, TROLL);
  await expect(group(page, "Bog Troll")).toBeVisible();
  expect(fetched.join()).toContain("reader");
  expect(fetched.join()).not.toContain("workbooks");
  await importFile(page, readFileSync(new URL("../import/files/ogres.xlsx", import.meta.url)));
  await expect(group(page, "Ogre chief")).toBeVisible();
  expect(fetched.join()).toContain("workbooks");
});

test("a reader that cannot be fetched says so, and is tried again", async ({ page, context, errors }) => {
  errors.allow(/Failed to load|fetch|importScripts/);
  await context.route("**/*reader*.wasm", (route) => route.abort());
  await open(page, "#/units");
  await importPasted(page, TROLL);
  await expect(dialog(page).getByRole("alert")).toContainText("could not be fetched");
  await context.unrouteAll();
  await importFile(page, TROLL);
  await confirmImport(page, "1 unit");
});

test.describe("on Units", () => {
  test.beforeEach(({ page }) => open(page, "#/units"));

  test("a 5e block is shown beside its conversion, as a ruling, and can be corrected", async ({ page }) => {
    await importPasted(page, TROLL);
    await expect(dialog(page).getByRole("row", { name: "Armor AC 15 3" })).toBeVisible();
    await expect(button(dialog(page), "Ruling: Creatures from D&D 5e")).toBeVisible();
    await field(dialog(page), "Armor").fill("5");
    await field(group(dialog(page), "Action 1"), "Damage").fill("3D");
    await expect(dialog(page).getByRole("row", { name: "Armor AC 15 5" })).toBeVisible();
    expect(await storedNames(page)).toEqual([]);
    // A tap beside the dialog must not lose the corrections.
    await page.touchscreen.tap(2, 2);

    await confirmImport(page, "1 unit");
    await expect(field(page, "Name")).toHaveValue("Bog Troll");
    await expect(group(page, "Action 1")).toContainText("3–30 to a human");
    expect(await storedUnits(page)).toMatchObject([{ armor: "5", bp: "68" }]);
  });

  test("d00Lite blocks ask for a size, can be left out, and undo as one", async ({ page }) => {
    await importPasted(page, sample("d00lite.txt"));
    await field(group(page, "Marsh Hag"), "It has no size. How long, or how tall?").fill("Large");
    await expect(group(page, "Marsh Hag")).toContainText("D&D’s Large counts as 10 ft");
    await group(page, "Bandit").locator("summary").tap();
    await tick(page, "Import this one").tap();
    await confirmImport(page, "2 units");
    await expect(unitRow(page, "Marsh Hag")).toContainText("10 ft");
    await undoButton(page).tap();
    expect(await storedNames(page)).toEqual([]);
  });

  test("an entry that gives no unit is listed, and other text is refused", async ({ page }) => {
    await importPasted(page, `Tonight\n\n${TROLL}${TROLL.replace("Bog", "Fen").replace(/Hit Points.*\n/, "")}`);
    await expect(dialog(page).getByText(/^Line 21, .Fen Troll.: It has no hit points/)).toBeVisible();
    await unfold(page, "Titles and repeats");
    await expect(dialog(page).getByText(/^Line 1, .Tonight/)).toBeVisible();
    await importPasted(page, "Once upon a time");
    await expect(dialog(page).getByRole("alert")).toContainText("No stat block or rows were found");
  });

  test("a paste, short or long, outlasts Back", async ({ page }) => {
    await page.context().grantPermissions(["clipboard-write"]);
    await button(page, "Import").tap();
    for (const count of [1, 40]) {
      await page.evaluate((text) => navigator.clipboard.writeText(text), TROLL.repeat(count));
      await page.getByLabel("Paste stat blocks").press("ControlOrMeta+v");
      await expect(dialog(page).getByRole("group", { name: "Bog Troll" }).first()).toBeVisible();
      await page.goBack();
      await expect(dialog(page)).toBeHidden();
      await button(page, "Import").tap();
      await expect(dialog(page).getByRole("button", { name: new RegExp(`^Import ${count} unit`) })).toBeVisible();
    }
  });

  test("text that arrives a line at a time starts one reader", async ({ page }) => {
    let readers = 0;
    page.on("worker", () => readers++);
    await importPasted(page, TROLL.repeat(10));
    await expect(button(dialog(page), "Import 10 units")).toBeVisible();
    expect(readers).toBe(1);
  });

  test("a big file shows its progress, and can be canceled", async ({ page }) => {
    await importFile(page, TROLL.repeat(4900));
    await expect(dialog(page).getByRole("progressbar")).toBeVisible();
    await button(dialog(page), "Cancel").tap();
    await expect(dialog(page)).toContainText("Nothing changes until you confirm");
    await importFile(page, TROLL);
    await confirmImport(page, "1 unit");
  });
});
