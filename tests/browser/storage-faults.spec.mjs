import { button, dialog, download, field, goTo, open, redoButton, reload } from "./support/app.mjs";
import { DRAGON, KNIGHT } from "./support/cast.mjs";

import { expect, test } from "./support/fixtures.mjs";
import { fillStorage, openWith, PREFIX, roster, stored, storedUnits, unit } from "./support/storage.mjs";
import { createUnit, editUnit, exportFile, importPasted, namesInBackup, unitRow } from "./support/units.mjs";

const alert = (page, text) => page.getByRole("alert").filter({ hasText: text });

test("with storage blocked, the app works in memory, says so, and exports", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await open(page, "#/units");
  await createUnit(page, "Ogre");
  await goTo(page, "Attack");
  await goTo(page, "Units");
  await expect(unitRow(page, "Ogre")).toBeVisible();
  expect(namesInBackup(await download(button(alert(page, "not saved"), "Export backup")))).toContain("Ogre");
});

test("with storage full, a notice lasts, the old save is intact, and export works", async ({ page }) => {
  await openWith(page, roster([KNIGHT]), "#/units");
  await fillStorage(page);

  await editUnit(page, { Name: "Knight of the Long Name" });
  await createUnit(page, "Ogre");
  await expect(page.getByText("Changes are not being saved")).toBeInViewport();
  await goTo(page, "Size");
  const backup = await download(button(alert(page, "Not saved"), "Export backup"));
  expect(namesInBackup(backup)).toEqual(["Knight of the Long Name", "Ogre"]);
  expect(await storedUnits(page)).toEqual([KNIGHT]);

  await page.evaluate(() => localStorage.removeItem("filler"));
  await goTo(page, "Units");
  await editUnit(page, { STR: "90" });
  await expect(alert(page, "Not saved")).toBeHidden();
  await reload(page);
  await expect(unitRow(page, "Knight of the Long Name")).toBeVisible();
  await expect(unitRow(page, "Ogre")).toBeVisible();
});

const OGRES = Array.from({ length: 20 }, (_, place) => unit(`Ogre ${place}`, "6 ft", { notes: "Slow. ".repeat(99) }));
const MANY_AT_ONCE = {
  "Import 20 units": ["Name,Length", ...OGRES.map(({ name }) => `${name},6 ft`)].join("\n"),
  "Replace everything": JSON.stringify({ app: "tall-order", version: 2, records: roster(OGRES) }),
};

for (const [choice, text] of Object.entries(MANY_AT_ONCE)) {
  test(`if storage fills in the middle of “${choice}”, nothing changes and it says so`, async ({ page }) => {
    await openWith(page, { ...roster([KNIGHT, DRAGON]), format: { version: 2 } }, "#/units");
    await importPasted(page, text);
    // As if another site took all the room that was left, after the tenth unit.
    await page.evaluate(() => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (key, value) {
        if (key.includes("unit:") && this.length > 12 && this.getItem(key) === null) throw new Error("Full");
        setItem.call(this, key, value);
      };
    });
    await button(dialog(page), choice).tap();
    await expect(page.getByText("so nothing was changed").filter({ visible: true })).toBeVisible();
    expect(await storedUnits(page)).toEqual([DRAGON, KNIGHT]);
    await page.keyboard.press("Escape");
    await expect(unitRow(page, "Knight")).toBeVisible();
    await expect(unitRow(page, "Ogre 0")).toBeHidden();
    await expect(redoButton(page)).toBeDisabled();
    await expect(alert(page, "Not saved")).toBeHidden();
  });
}

test("with one unit in twenty damaged, the rest load and its text is kept", async ({ page }) => {
  const damaged = '{"name":"Ogre","sizes":{"length":"very tall"}}';
  const sound = Array.from({ length: 19 }, (_, place) => unit(`Guard ${place}`, "6 ft"));
  await openWith(page, roster([...sound, damaged]), "#/units");
  await button(page, "Show more").tap();
  await expect(page.getByRole("button", { name: /^Guard/ })).toHaveCount(19);
  await createUnit(page, "Troll");
  await reload(page);
  expect(await download(button(alert(page, "could not be read"), "Download the unreadable text"))).toContain(damaged);
});

test("a record that is cut short survives the edit that replaces it", async ({ page }) => {
  const cut = '{"switched":["far"],"subsizes":[{"name":"Wee';
  await openWith(page, { ...roster([KNIGHT]), house: cut }, "#/rules");
  await page.getByRole("button", { name: "Resisting negates" }).tap();
  await reload(page);
  await expect(page.getByRole("button", { name: "Resisting negates", pressed: true })).toBeVisible();
  expect(await download(button(alert(page, "could not be read"), "Download the unreadable text"))).toContain(cut);
});

test("a save from a newer version is never written to", async ({ page }) => {
  const records = { ...roster([KNIGHT, { ...DRAGON, wings: 2 }]), format: { version: 99 } };
  await openWith(page, records, "#/units");
  await editUnit(page, { Name: "Squire" });
  await createUnit(page, "Ogre");
  await expect(button(alert(page, "newer version"), "Update the app")).toBeVisible();
  const untouched = Object.entries(records).map(([name, record]) => [PREFIX + name, JSON.stringify(record)]);
  expect(await stored(page)).toEqual(Object.fromEntries(untouched));
  expect(namesInBackup(await exportFile(page)).sort()).toEqual(["Dragon", "Knight"]);
});

test("an edit is there on return, though the tab closed at once", async ({ page, context }) => {
  await openWith(page, roster([DRAGON, KNIGHT]), "#/units");
  await field(page, "Name").fill("Dame");
  await page.close();
  const later = await context.newPage();
  await open(later, "#/units");
  await expect(unitRow(later, "Dame")).toBeVisible();
});

test("a failure to save is in view wherever the GM is, and leaving asks first", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openWith(page, roster([KNIGHT]), "#/units?unit=101");
  await fillStorage(page);
  await editUnit(page, { Notes: "Sworn to the bridge. ".repeat(20) });
  await expect(alert(page, "Not saved")).toBeInViewport({ ratio: 1 });
  await goTo(page, "Fight");
  await button(page, "Add to the party").tap();
  await unitRow(dialog(page), "Knight").first().tap();
  await expect(dialog(page).getByText("Added Knight. This is not saved.")).toBeVisible();
  await expect(dialog(page).getByText("Changes are not being saved.")).toBeInViewport();

  const asking = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await asking).type()).toBe("beforeunload");
});
