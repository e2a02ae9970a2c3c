import { button, dialog, goTo, open, undoButton } from "./support/app.mjs";
import { DRAGON, KNIGHT } from "./support/cast.mjs";
import { attack, keepScore } from "./support/fight.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { fight, openWith, roster, storedNames, storedTable, storedUnits } from "./support/storage.mjs";
import { createUnit, editUnit, exportFile, importFile, importPasted, unitRow } from "./support/units.mjs";

async function restore(page, choice) {
  await button(dialog(page), choice).tap();
  await expect(dialog(page)).toBeHidden();
}

test("one file carries the units, the fight and the house rules to another device", async ({
  page,
  otherDevice,
  baseURL,
}) => {
  await openWith(page, fight([DRAGON, KNIGHT]));
  await attack(page, "Dragon", "Knight", { d00: "12", resists: ["90"], roll: 3 });
  await goTo(page, "Rules");
  await page.getByRole("button", { name: "Resisting negates" }).tap();
  await goTo(page, "Units");
  await expect(page.getByText("No backup yet")).toBeVisible();
  const backup = await exportFile(page);
  await expect(page.getByText("0 changes since your last backup, today")).toBeVisible();

  await open(otherDevice, `${baseURL}#/units`);
  await importFile(otherDevice, backup);
  await expect(dialog(otherDevice)).toContainText("2 units, 2 in the fight, and its own house rules");
  await restore(otherDevice, "Replace everything");
  await goTo(otherDevice, "Attack");
  await keepScore(otherDevice, { Dragon: 24, Knight: 8 });
  await goTo(otherDevice, "Rules");
  await expect(otherDevice.getByRole("button", { name: "Resisting negates", pressed: true })).toBeVisible();
});

test("merging keeps newer units, replacing does not, and either can be undone or repeated", async ({ page }) => {
  await openWith(page, roster([DRAGON, KNIGHT]), "#/units");
  const backup = await exportFile(page);
  await unitRow(page, "Knight").tap();
  await editUnit(page, { Name: "Squire" });
  await createUnit(page, "Ogre");
  const edited = await storedUnits(page);

  for (const [choice, names] of [
    ["Merge", ["Dragon", "Knight", "Ogre"]],
    ["Replace everything", ["Dragon", "Knight"]],
  ]) {
    for (const give of [importFile, importPasted]) {
      await give(page, backup);
      await restore(page, choice);
      expect(await storedNames(page)).toEqual(names);
    }
    await undoButton(page).tap();
    expect(await storedUnits(page)).toEqual(edited);
  }
});

test("merging leaves tonight’s fight as it stands", async ({ page }) => {
  await openWith(page, fight([DRAGON, KNIGHT]), "#/units");
  const backup = await exportFile(page);
  await goTo(page, "Attack");
  await attack(page, "Dragon", "Knight", { d00: "12", resists: ["90"], roll: 3 });
  await goTo(page, "Units");
  await importFile(page, backup);
  await restore(page, "Merge");
  await goTo(page, "Attack");
  await keepScore(page, { Dragon: 24, Knight: 8 });
});

test("a backup that is cut short, newer or another app’s is refused", async ({ page }) => {
  await openWith(page, roster([KNIGHT]), "#/units");
  const [backup, before] = [await exportFile(page), await storedTable(page)];
  for (const [file, message] of [
    [backup.slice(0, 80), "cut short"],
    [backup.replace('"version":1', '"version":99'), "newer version"],
    ['{"app":"other","version":1,"records":{}}', "not a Tall Order backup"],
  ]) {
    await importFile(page, file);
    await expect(dialog(page).getByRole("alert")).toContainText(message);
    await expect(button(dialog(page), "Merge")).toBeHidden();
  }
  expect(await storedTable(page)).toEqual(before);
});

test("Safari on an iPad is told of the seven days, and how to move in", async ({ page }) => {
  await page.addInitScript(() => Object.assign(navigator, { standalone: false }));
  await open(page, "#/units");
  await button(page, "Back up").tap();
  await expect(dialog(page)).toContainText(/seven days.*Add to Home Screen/);
});
