import { button, dialog, drawn, field, goTo, open, tick, undoButton } from "./support/app.mjs";
import { DRAGON, KNIGHT } from "./support/cast.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { openWith, roster, storedNames, storedTable, storedUnits } from "./support/storage.mjs";
import { createUnit, editUnit, exportFile, importFile, importPasted, unitRow } from "./support/units.mjs";

/** A fight in which the knight has taken some wounds. */
const wounded = (wounds) => ({
  ...roster([DRAGON, KNIGHT]),
  "fighter:101": { unit: 101, side: "foes" },
  "fighter:102": { unit: 102, side: "party", wounds: String(wounds) },
});

async function expectKnightLeft(page, left) {
  await goTo(page, "Fight");
  await expect(page.locator('[data-fighter="Knight"]').first()).toHaveAttribute("data-left", String(left));
}

async function restore(page, choice) {
  await button(dialog(page), choice).tap();
  await expect(dialog(page)).toBeHidden();
}

test("one file carries the units, the fight and the house rules to another device", async ({
  page,
  otherDevice,
  baseURL,
}) => {
  await openWith(page, wounded(24), "#/rules");
  await page.getByRole("button", { name: "Resisting negates" }).tap();
  await goTo(page, "Units");
  await expect(page.getByText("No backup yet")).toBeVisible();
  const backup = await exportFile(page);
  await expect(page.getByText("0 changes since your last backup, today")).toBeVisible();

  await open(otherDevice, `${baseURL}#/units`);
  await importFile(otherDevice, backup);
  await expect(dialog(otherDevice)).toContainText(
    "2 units, 0 encounters, 2 in the fight or party, and its own house rules",
  );
  await restore(otherDevice, "Replace everything");
  expect(await storedUnits(otherDevice)).toEqual([DRAGON, KNIGHT]);
  await goTo(otherDevice, "Rules");
  await expect(otherDevice.getByRole("button", { name: "Resisting negates", pressed: true })).toBeVisible();
  await expectKnightLeft(otherDevice, 8);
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
      if (choice === "Merge" && give === importFile) await tick(page, "Overwrite mine where they differ").tap();
      await restore(page, choice);
      expect(await storedNames(page)).toEqual(names);
    }
    await undoButton(page).tap();
    expect(await storedUnits(page)).toEqual(edited);
  }
});

test("merging names what differs, leaves tonight’s fight, and says so", async ({ page }) => {
  await openWith(page, wounded(0), "#/units");
  const backup = await exportFile(page);
  await openWith(page, { ...wounded(24), "unit:101": { ...DRAGON, name: "Wyrm" } }, "#/units");
  await importFile(page, backup);
  await expect(dialog(page)).toContainText(/keeps the rest of yours.*These differ: .Wyrm./);
  await restore(page, "Merge");
  await expect(page.getByText("Restored the backup, without its fight.").first()).toBeVisible();
  expect(await storedNames(page)).toEqual(["Knight", "Wyrm"]);
  await expectKnightLeft(page, 8);
});

test("a merge names the units that it would add beside namesakes", async ({ page }) => {
  await openWith(page, roster([KNIGHT]), "#/units");
  const records = { "unit:7": { ...KNIGHT, strength: 70 }, "unit:8": DRAGON };
  await importPasted(page, JSON.stringify({ app: "tall-order", version: 1, records }));
  await expect(dialog(page)).toContainText(/two versions of: .Knight.\./);
});

test("an import says whom its stats would drop", async ({ page }) => {
  await openWith(page, { ...wounded(24), "unit:102": { ...KNIGHT, imported: true } }, "#/units");
  await importPasted(page, "Name,BP\nKnight,20");
  await expect(dialog(page)).toContainText(/With its wounds, .Knight. would fall/);
});

test("a merge that takes a fight takes its rule set, and says who has no stats for it", async ({ page }) => {
  await openWith(page, roster([KNIGHT]), "#/units");
  const records = { ...wounded(0), settings: { rules: "covenant" } };
  await importPasted(page, JSON.stringify({ app: "tall-order", version: 1, records }));
  await restore(page, "Merge");
  await goTo(page, "Fight");
  await expect(page.getByText("60 Discipline · No Covenant stats are set")).toBeVisible();
});

test("Replace takes the backup’s rule set, and Undo gives it back", async ({ page }) => {
  await openWith(page, roster([KNIGHT]), "#/units");
  await importPasted(
    page,
    JSON.stringify({ app: "tall-order", version: 1, records: { settings: { rules: "covenant" } } }),
  );
  await restore(page, "Replace everything");
  await expect(field(page, "Discipline")).toBeVisible();
  await undoButton(page).tap();
  await expect(field(page, "STR")).toBeVisible();
  expect(await storedNames(page)).toEqual(["Knight"]);
});

test("a backup of a nearly full store, in any alphabet, restores", async ({ page, otherDevice, baseURL }) => {
  test.slow();
  const units = Array.from({ length: 450 }, (_, place) => ({ ...KNIGHT, name: `K${place}`, notes: "龍".repeat(9000) }));
  await openWith(page, roster(units), "#/units");
  const backup = await exportFile(page);
  expect(Buffer.byteLength(backup)).toBeGreaterThan(10 * 2 ** 20);
  await open(otherDevice, `${baseURL}#/units`);
  await importFile(otherDevice, backup);
  await button(otherDevice, "Replace everything").tap({ timeout: 60_000 });
  const count = () =>
    otherDevice.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("unit:")).length);
  await expect.poll(count, { timeout: 60_000 }).toBe(450);
});

test("a backup counts as made only once the share sheet has taken it", async ({ page }) => {
  await page.addInitScript(() => {
    const outcomes = [() => Promise.reject(new DOMException("", "AbortError")), () => Promise.resolve()];
    Object.assign(navigator, { standalone: true, canShare: () => true, share: () => outcomes.shift()() });
  });
  await open(page, "#/units");
  await button(page, "Back up").tap();
  await button(dialog(page), "Export backup").press("Enter");
  await drawn(page);
  await expect(dialog(page)).toContainText("No backup yet");
  await button(dialog(page), "Export backup").press("Enter");
  await expect(dialog(page)).toContainText("your last backup, today");
});

test("a backup that is cut short, newer or another app’s is refused", async ({ page }) => {
  await openWith(page, roster([KNIGHT]), "#/units");
  const [backup, before] = [await exportFile(page), await storedTable(page)];
  for (const [file, message] of [
    [backup.slice(0, 80), "cut short"],
    [backup.replace(/"version":\d+/, '"version":99'), "newer version"],
    ['{"app":"other","version":1,"records":{}}', "not a Tall Order backup"],
  ]) {
    await importFile(page, file);
    await expect(dialog(page).getByRole("alert")).toContainText(message);
    await expect(button(dialog(page), "Merge")).toBeHidden();
  }
  expect(await storedTable(page)).toEqual(before);
});

test("Safari is told of the seven days, and how to move in", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }));
  await open(page, "#/units");
  await button(page, "Back up").tap();
  await expect(dialog(page)).toContainText(/seven days.*Add to Home Screen/);
});
