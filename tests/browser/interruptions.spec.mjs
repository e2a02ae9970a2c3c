// A library that does not arrive, a tab that dies, and tabs that disagree.
import { readFileSync } from "node:fs";
import { button, dialog, field, goTo, open, reload } from "./support/app.mjs";
import { DRAGON, KNIGHT } from "./support/cast.mjs";
import * as gm from "./support/fight.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { besideTheApp, fight, fillStorage, openWith, roster, stored, storedUnits, unit } from "./support/storage.mjs";
import { importPasted, unitRow } from "./support/units.mjs";

const SECOND_RELEASE = JSON.parse(readFileSync(new URL("../formats/v2/storage.json", import.meta.url), "utf8"));
const BANDITS = { "Bandit 1": 33, "Bandit 2": 25, "Bandit 3": 33 };
const EVERYONE = { "Dame Ysolde": 31, "Bog Troll": 59, ...BANDITS, Wizard: 21, Archer: 27 };

const alert = (page, text) => page.getByRole("alert").filter({ hasText: text });

async function openSecondRelease(page, link) {
  await besideTheApp(page);
  await page.evaluate((storage) => void Object.assign(localStorage, storage), SECOND_RELEASE);
  await open(page, link);
}

test("a browser that the second release filled opens whole, and plays on", async ({ page }) => {
  await openSecondRelease(page, "#/fight");
  await gm.keepScore(page, EVERYONE);
  await gm.expectTurn(page, "Bog Troll");
  await expect(gm.row(page, "Wizard")).toContainText("Prone");
  await expect(gm.row(page, "Archer")).toContainText("Stunned");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  expect(await stored(page)).toEqual(SECOND_RELEASE);

  await gm.next(page, "Bandit ×3");
  await reload(page);
  await gm.keepScore(page, EVERYONE);
  await gm.expectTurn(page, "Bandit ×3");
  await goTo(page, "Rules");
  await expect(field(page, "Attacks on it").first()).toHaveValue("25");
});

test("a library that hangs does not hold up the start, and can be tried again", async ({ page }) => {
  await page.clock.install();
  await page.route("**/library.jsonl", () => {}, { times: 1 });
  await openSecondRelease(page, "#/units");
  await expect(unitRow(page, "Dame Ysolde")).toBeVisible();
  await page.clock.fastForward(10_500);
  await button(page, "Try again").tap();
  await expect(page.getByText("The library could not be fetched")).toBeHidden();
  await goTo(page, "Fight");
  await gm.keepScore(page, EVERYONE);
});

test("a tab that dies halfway through Replace leaves the old units, and a notice", async ({ page }) => {
  const ogres = Array.from({ length: 20 }, (_, place) => unit(`Ogre ${place}`, "9 ft"));
  await openWith(page, roster([DRAGON, KNIGHT]), "#/units");
  await importPasted(page, JSON.stringify({ app: "tall-order", version: 2, records: roster(ogres) }));
  // Nothing that the tab does after the tenth unit reaches storage.
  await page.evaluate(() => {
    for (const method of ["setItem", "removeItem"]) {
      const original = Storage.prototype[method];
      Storage.prototype[method] = function (...given) {
        if (this.getItem("tall-order:unit:110") === null) original.apply(this, given);
      };
    }
  });
  await button(dialog(page), "Replace everything").tap();
  await expect.poll(async () => (await storedUnits(page)).length).toBe(10);
  await reload(page);
  expect(await storedUnits(page)).toEqual([DRAGON, KNIGHT]);
  await button(alert(page, "cut short"), "Dismiss").tap();
  await reload(page);
  await expect(unitRow(page, "Knight")).toBeVisible();
  await expect(alert(page, "cut short")).toBeHidden();
});

test("a wound that found no room does not overwrite another tab’s", async ({ page, context }) => {
  await openWith(page, fight([KNIGHT, DRAGON]), "#/fight");
  await gm.nextButton(page).tap();
  const second = await context.newPage();
  await open(second, "#/fight");
  await fillStorage(page);
  await gm.tend(page, "Knight", "Hurt", 5);
  await expect(alert(page, "storage is full")).toBeVisible();
  await second.evaluate(() => localStorage.removeItem("filler"));
  await gm.tend(second, "Knight", "Hurt", 20);
  await expect(alert(page, "other tab’s change was kept")).toBeVisible();
  await gm.nextButton(page).tap();
  for (const tab of [page, second]) await gm.keepScore(tab, { Knight: 12, Dragon: 24 });
});
