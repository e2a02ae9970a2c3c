import { readFileSync } from "node:fs";
import { isFetchedFirst } from "../../scripts/lib/weight.mjs";
import {
  button,
  chooseRules,
  expectResults,
  field,
  goTo,
  group,
  open,
  reload,
  result,
  unfold,
} from "./support/app.mjs";
import { standing } from "./support/fight.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { besideTheApp, stored } from "./support/storage.mjs";
import { unitRow } from "./support/units.mjs";

test("a GM sizes a dragon, sets it against a knight, and finds it after a reload", async ({ page }) => {
  await open(page);
  await goTo(page, "Size");
  await field(page, "How long, or how tall?").fill("40'");
  await expectResults(page, { size: "3.3", "scale-name": "Giant" });
  await button(page, "Save as unit").tap();
  await expect(field(page, "Saved. Name it")).toHaveAttribute("placeholder", "Giant 3.3");
  await field(page, "Saved. Name it").fill("Dragon");
  await button(page, "Attack with it").tap();
  await expect(button(page, "Dragon")).toBeVisible();
  await expect(button(page, "Knight")).toBeVisible();

  // The defaults are a score of 55 and a 1D strike. The library's knight has armor 6, or 10 in Covenant.
  const working = page.getByRole("main").getByRole("listitem");
  await expectResults(page, { "attack-mod": -30, hit: 0.26, min: 4, max: 94 });
  await expect(result(page, "hit")).toBeInViewport();
  await unfold(page, "Why?");
  await expect(working.filter({ hasText: "−30" })).toBeVisible();
  await chooseRules(page, "Multipliers");
  await expectResults(page, { factor: 7.3, "attack-mod": -14, hit: 0.42, min: 1.3, max: 67 });
  await expect(working.filter({ hasText: "−14" }).first()).toBeVisible();
  await chooseRules(page, "Covenant");
  await expectResults(page, { "attack-mod": -3, "damage-mod": 15, damage: 35 });
  await expect(page.getByText("Double cost", { exact: true })).toBeVisible();
  await expect(working.filter({ hasText: "+15" })).toBeVisible();

  await reload(page);
  await expectResults(page, { damage: 35 });
  await goTo(page, "Units");
  await expect(unitRow(page, "Dragon")).toContainText("40 ft");
});

test("a size can be tapped instead of typed", async ({ page }) => {
  await open(page, "#/size");
  await group(page, "Scale").getByRole("button", { name: "Massive" }).tap();
  await group(page, "Subsize").getByRole("button", { name: /^4\.2/ }).tap();
  await expectResults(page, { size: "4.2", "str-roll": "2D+20" });
});

test("a first visit says what the app is for, answers at once, and stores nothing", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page);
  const introduction = page.getByText("What happens when something big hits something small?");
  for (const each of [introduction, result(page, "hit"), result(page, "drop-1"), button(page, "Try a roll")]) {
    await expect(each).toBeInViewport({ ratio: 1 });
  }
  expect(await stored(page)).toEqual({});
  await button(page, "Dismiss").tap();
  await reload(page);
  await expect(introduction).toBeHidden();
  await goTo(page, "Fight");
  await button(page, "Try it: the sample fight").tap();
  await expect(page.locator(".fighter")).toHaveCount(5);
});

test("a browser that the first release filled opens with its fight whole", async ({ page }) => {
  const storage = JSON.parse(readFileSync(new URL("../formats/v1/storage.json", import.meta.url), "utf8"));
  await besideTheApp(page);
  await page.evaluate((storage) => void Object.assign(localStorage, storage), storage);
  await open(page, "#/fight");
  await expect(page.getByText("Round 2", { exact: true })).toBeVisible();
  const wounded = { "Fire drake": 25.5, Knight: 8, "Goblin 1": 15, "Goblin 2": 9 };
  await expect.poll(() => standing(page)).toMatchObject(wounded);
  expect(Object.keys(await standing(page))).toHaveLength(9);
  await page.getByRole("button", { name: /^Next/ }).tap();
  await reload(page);
  await expect.poll(() => standing(page)).toMatchObject(wounded);
});

test("the first answer needs none of what is fetched later, and a failed fetch can be retried", async ({
  page,
  errors,
}) => {
  errors.allow(/Failed to load resource|Failed to fetch/);
  const isLater = (url) => !isFetchedFirst(url.pathname.split("/").pop());
  await page.route(isLater, (route) => route.abort());
  await open(page);
  await expectResults(page, { hit: 0.61 });
  await goTo(page, "Size");
  await expect(page.getByRole("alert")).toContainText("could not be fetched");
  await page.unroute(isLater);
  await button(page, "Try again").tap();
  await expect(field(page, "How long, or how tall?")).toBeVisible();
});
