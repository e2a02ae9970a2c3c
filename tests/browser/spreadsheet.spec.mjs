import { button, dialog, group, menu, undoButton } from "./support/app.mjs";
import { DRAGON, KNIGHT } from "./support/cast.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { fillStorage, openWith, roster, storedNames, storedUnits, unit } from "./support/storage.mjs";
import { confirmImport, exportFile, importFile, importPasted, sample, unitRow } from "./support/units.mjs";

const becomes = (page, heading) => menu(group(page, heading), "Becomes");
const refusal = (page) => dialog(page).getByRole("alert");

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
    await expect(group(page, "Éléphant")).toContainText("10′6″");
    await expect(dialog(page).getByText(/^Line 5, .Ghost.: It has no length/)).toBeVisible();
    await expect(dialog(page).getByText(/^Line 6, .Imp.: It has no length/)).toBeVisible();
    expect(await storedNames(page)).toEqual([]);
    await confirmImport(page, "2 units");
    await expect(unitRow(page, "Éléphant")).toContainText("2.8");
    await undoButton(page).tap();
    expect(await storedNames(page)).toEqual([]);
  });

  test("pasted cells with no unit ask for one, and the guessed columns can be corrected", async ({ page }) => {
    await importPasted(page, "Name\tHeight\tWingspan\nRoc\t20\t40\n");
    await expect(button(dialog(page), "Import 0 units")).toBeDisabled();
    await becomes(page, "Wingspan").selectOption({ label: "Notes" });
    await menu(page, "The file doesn’t say what unit its lengths are in").selectOption("ft");
    await confirmImport(page, "1 unit");
    await expect(unitRow(page, "Roc")).toContainText(/20 ft.*3\.1/);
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
    await button(dialog(page), "Import 1 unit").tap();
    await expect(refusal(page)).toContainText("will not fit");
    await expect(unitRow(page, "Roc")).toHaveCount(0);
  });

  test("a GM’s own sheet is asked its scale once, and importing it again updates it", async ({ page }) => {
    const sheet = sample("monsters.csv");
    await importFile(page, sheet);
    await expect(becomes(page, "HP")).toHaveValue("body points");
    await expect(button(dialog(page), "Import 2 units")).toBeDisabled();
    await dialog(page)
      .getByRole("button", { name: /^The character scale.*3–30 to a human/ })
      .tap();
    await confirmImport(page, "2 units");

    await importFile(page, `${sheet.replace(",60,3,", ",66,3,")}Imp,2 ft`);
    await expect(dialog(page)).toContainText("1 new · 1 changed · 1 the same");
    await expect(group(page, "Ogre")).toContainText("BP 60 → 66");
    await confirmImport(page, "2 units");
    expect(await storedUnits(page)).toMatchObject([{ name: "Imp" }, { bp: "66" }, { written_for: "character" }]);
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
  await confirmImport(page, "3 units");
  expect(await storedUnits(page)).toEqual(
    units.map((each) => ({ ...each, imported: true, last_import: expect.anything() })),
  );
});

test("export, edit and import changes exactly what was edited", async ({ page }) => {
  await openWith(page, roster([DRAGON, KNIGHT]), "#/units");
  const sheet = await exportFile(page, "Export units as a spreadsheet");
  await importFile(page, sheet.replace('"Knight"', '"Dame"').replace('"64"', '"70"'));
  await confirmImport(page, "1 unit");
  expect(await storedUnits(page)).toEqual([
    { ...KNIGHT, name: "Dame", strength: 70, last_import: expect.anything() },
    DRAGON,
  ]);
});
