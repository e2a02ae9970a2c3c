import { button, dialog, group, menu, undoButton, unfold } from "./support/app.mjs";
import { DRAGON, KNIGHT } from "./support/cast.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { fillStorage, openWith, roster, storedNames, storedUnits, unit } from "./support/storage.mjs";
import { exportFile, importFile, importPasted, unitRow } from "./support/units.mjs";

const refusal = (page) => dialog(page).getByRole("alert");

async function confirm(page, units) {
  await button(dialog(page), `Import ${units}`).tap();
  await expect(dialog(page)).toBeHidden();
}

test.describe("into an empty roster", () => {
  test.beforeEach(({ page }) => openWith(page, {}, "#/units"));

  test("an untidy file imports, with each skipped row explained, and can be undone", async ({ page }) => {
    const lines = [
      "\uFEFFMy bestiary",
      "",
      "NAME;Height (cm)",
      "Éléphant;320,5",
      "Ghost;unknown",
      "Imp;-99",
      "",
      "Imp;45",
    ];
    await importFile(page, lines.join("\r\n"));
    await expect(menu(page, "Bare numbers are")).toHaveValue("cm");
    await expect(group(page, "Units to add")).toContainText("320.5 cm");
    await unfold(page, "Skipped rows");
    await expect(dialog(page).getByText(/^Line 5, Ghost: \S/)).toBeVisible();
    await expect(dialog(page).getByText(/^Line 6, Imp: \S/)).toBeVisible();
    expect(await storedNames(page)).toEqual([]);
    await confirm(page, "2 units");
    await expect(unitRow(page, "Éléphant")).toContainText("2.8");
    await undoButton(page).tap();
    expect(await storedNames(page)).toEqual([]);
  });

  test("pasted cells with no unit ask for one, and the guessed columns can be corrected", async ({ page }) => {
    await importPasted(page, "Name\tHeight\tWingspan\nRoc\t20\t40\n");
    await expect(refusal(page)).toContainText("what unit");
    await menu(page, "Lengths are in").selectOption({ label: "Wingspan" });
    await menu(page, "Bare numbers are").selectOption("ft");
    await confirm(page, "1 unit");
    await expect(unitRow(page, "Roc")).toContainText(/40 ft.*3\.3/);
  });

  test("text that is not UTF-8, and files past the limits, are refused", async ({ page }) => {
    const rows = Array.from({ length: 5001 }, (_, place) => `Ant ${place},4 mm`);
    for (const [file, message] of [
      [Buffer.from("name,length\nÉléphant,7 m\n", "latin1"), "CSV UTF-8"],
      [Buffer.alloc(10 * 2 ** 20 + 1, "a,1\n"), "10 MB"],
      [["name,length", ...rows].join("\n"), "5,000"],
    ]) {
      await importFile(page, file);
      await expect(refusal(page)).toContainText(message, { timeout: 15_000 });
    }
    expect(await storedNames(page)).toEqual([]);
  });

  test("an import that will not fit in storage says so first", async ({ page }) => {
    await fillStorage(page);
    await importPasted(page, "name,length\nRoc,40 ft");
    await expect(refusal(page)).toContainText("will not fit");
    await expect(button(dialog(page), "Import 1 unit")).toBeDisabled();
  });
});

test("the export imports back with its stats and weapons, and a formula stays text", async ({ page }) => {
  const units = [unit("=1+1", "3 ft"), DRAGON, KNIGHT];
  await openWith(page, roster(units), "#/units");
  const sheet = await exportFile(page, "Export units as a spreadsheet");
  expect(sheet).toContain("'=1+1");
  await page.evaluate(() => localStorage.clear());
  await openWith(page, {}, "#/units");
  await importFile(page, sheet);
  await confirm(page, "3 units");
  expect(await storedUnits(page)).toEqual(units);
});
