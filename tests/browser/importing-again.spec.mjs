import { button, dialog, field, group, open, tick } from "./support/app.mjs";
import { KNIGHT } from "./support/cast.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { openWith, roster, storedUnits } from "./support/storage.mjs";
import { confirmImport, editUnit, exportFile, importPasted, unitRow } from "./support/units.mjs";

const sheet = (bp) => `Name,Length,STR,BP\nOrc,6 ft,50,${bp}`;

async function secondTab(context) {
  const tab = await context.newPage();
  await open(tab, "#/units");
  return tab;
}

test("a review keeps another tab’s edit, and one file confirmed in two tabs is saved once", async ({
  page,
  context,
}) => {
  await openWith(page, {}, "#/units");
  const second = await secondTab(context);
  for (const tab of [page, second]) await importPasted(tab, sheet(20));
  await expect(group(page, "Orc")).toContainText("New");
  await confirmImport(second, "1 unit");
  await expect(unitRow(page, "Orc")).toHaveCount(1);
  await button(dialog(page), "Import 1 unit").tap();
  await expect(dialog(page).getByRole("alert")).toContainText(/Another tab has changed .Orc./);

  await importPasted(page, sheet(25));
  await expect(group(page, "Orc")).toContainText("BP 20 → 25");
  await editUnit(second, { STR: "70" });
  await expect.poll(() => storedUnits(page)).toMatchObject([{ strength: 70 }]);
  await confirmImport(page, "1 unit");
  expect(await storedUnits(page)).toMatchObject([{ strength: 70, bp: "25" }]);

  await importPasted(page, sheet(25));
  await expect(group(page, "Orc")).toContainText("Keeps your own changes to: STR.");
  await tick(page, "Take the file’s instead").tap();
  await expect(group(page, "Orc")).toContainText("STR 70 → 50");
});

test("a restore is refused once if another tab has changed what it would overwrite", async ({ page, context }) => {
  await openWith(page, roster([KNIGHT]), "#/units");
  await importPasted(page, await exportFile(page));
  await expect(button(page, "Merge")).toBeVisible();
  await editUnit(await secondTab(context), { Name: "Dame" });
  await expect(unitRow(page, "Dame")).toHaveCount(1);
  await button(page, "Replace everything").tap();
  await expect(dialog(page)).toContainText(/These differ: .Dame.*Another tab has changed/);
  expect(await storedUnits(page)).toMatchObject([{ name: "Dame" }]);
});

test("a changed unit that is shared again updates the first", async ({ page, otherDevice }) => {
  await openWith(page, roster([KNIGHT]), "#/units");
  for (const [strength, status] of [
    ["60", /New/],
    ["70", /STR 60 → 70.*Changed/],
  ]) {
    await editUnit(page, { STR: strength });
    await button(page, "Share this unit").tap();
    await open(otherDevice, await field(dialog(page), "The link").inputValue());
    await page.keyboard.press("Escape");
    await expect(otherDevice.getByRole("list", { name: "Units to add" })).toContainText(status);
    await button(otherDevice, "Save 1 unit").tap();
    await expect.poll(() => storedUnits(otherDevice)).toMatchObject([{ strength: Number(strength) }]);
  }
});
