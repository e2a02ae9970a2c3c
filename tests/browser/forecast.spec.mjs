import { readFileSync } from "node:fs";
import { button, dialog, field, open, result, tabs, undoButton, unfold } from "./support/app.mjs";
import { readCases } from "./support/cases.mjs";
import { DRAGON, GOBLIN, KNIGHT, RANGER, WIZARD } from "./support/cast.mjs";
import * as gm from "./support/fight.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { fight, openWith, roster, storedNames, storedTable } from "./support/storage.mjs";

const PLAYED = { timeout: 20_000 };
const verdict = (page) => page.locator(".forecast-verdict");

async function figure(page, name) {
  await expect(result(page, name)).toBeAttached(PLAYED);
  return Number(await result(page, name).getAttribute("data-value"));
}

test("the forecast cases agree", async ({ page }) => {
  const { records } = JSON.parse(readFileSync(new URL("../cases/forecast-units.json", import.meta.url), "utf8"));
  await openWith(page, { format: { version: 2 }, ...records }, "#/forecast");
  const cases = readCases("forecast");
  expect(cases).toHaveLength(24);
  for (const { link, expect: expected } of cases) {
    await page.evaluate((hash) => location.assign(hash), link);
    const [firstHero] = decodeURIComponent(link).match(/Hero \w+/);
    await expect(page.locator(".fallers")).toContainText(firstHero, PLAYED);
    for (const [name, value] of Object.entries(expected)) {
      const allowed = name === "rounds" ? 0.03 * value : 0.025;
      expect(Math.abs((await figure(page, name)) - value), `${name} of ${link}`).toBeLessThanOrEqual(allowed);
    }
  }
});

test("a deadly encounter is made fair, and its copy is saved only when kept", async ({ page, otherDevice }) => {
  await openWith(page, { ...fight([KNIGHT, RANGER, WIZARD]), "unit:110": DRAGON }, "#/fight");
  await button(page, "Prepare an encounter").tap();
  await expect(tabs(page).getByRole("link", { name: "Fight" })).toHaveAttribute("aria-current", "page");
  await expect(page.getByText("Add some foes to see who wins.")).toBeVisible(PLAYED);
  await gm.addToEncounter(page, ["Dragon"]);
  await expect(verdict(page)).toHaveText("Hopeless", PLAYED);

  const saved = await storedTable(page);
  await page.getByRole("button", { name: /^Make it fair: / }).tap(PLAYED);
  await expect(button(page, "This is fair")).toBeVisible();
  const win = await figure(page, "win");
  await expect(verdict(page)).toHaveText("Fair");
  expect(await storedTable(page)).toEqual(saved);

  await button(page, "Share this encounter").tap();
  await button(dialog(page), "The forecast").tap();
  await open(otherDevice, await field(dialog(page), "The link").inputValue());
  expect(await figure(otherDevice, "win")).toBe(win);
  expect(await storedTable(otherDevice)).toEqual({});
  await page.keyboard.press("Escape");

  await button(page, "Keep this size").tap();
  expect(await storedNames(page)).toHaveLength(5);
  await button(page, "Back to Fight").tap();
  await expect(page.locator(".encounter").first()).toContainText(
    `Fair · the party wins ${Math.floor(100 * win + 1e-9)}%`,
    PLAYED,
  );
  await undoButton(page).tap();
  await expect(page.locator(".encounter").first()).toContainText("Hopeless", PLAYED);
});

test("a fight shows the chance from here on, but never to the players", async ({ page }) => {
  await openWith(page, fight([KNIGHT, DRAGON]), "#/fight");
  const chance = page.getByRole("button", { name: /^Party wins/ });
  await expect(chance).toContainText("under 1%", PLAYED);
  await gm.tend(page, "Dragon", "Hurt", 23);
  await expect(chance).toContainText(/wins \d\d%/, PLAYED);
  await chance.tap();
  await expect(dialog(page)).toContainText("From here, the party wins", PLAYED);
  await page.keyboard.press("Escape");
  await gm.fightMenu(page, "Players’ view");
  await expect(button(page, "GM’s view")).toBeVisible();
  await expect(page.getByText(/wins/)).toHaveCount(0);
});

test("Attack says who wins, and leads to the forecast", async ({ page }) => {
  await open(page, "#/attack?a.name=Troll&a.len=11ft&dmg=3D&score=60&d.name=Guard&d.len=6ft&d.bp=10");
  await unfold(page, "Who wins?");
  await expect(page.locator(".who-wins")).toHaveText(
    /^Troll wins .*It would take Guard ×\d+ to have an even chance/,
    PLAYED,
  );
  await button(page, "Open the forecast").tap();
  expect(await figure(page, "win")).toBeGreaterThan(0.9);
  expect(await storedTable(page)).toEqual({});
});

test("an unknown name is an error that can be put right", async ({ page }) => {
  await openWith(page, roster([KNIGHT, GOBLIN]), "#/forecast?party=Knight&foes=Gobbo%20x2");
  await expect(page.locator('[data-error="foes"]')).toContainText("No unit is named “Gobbo”");
  await expect(result(page, "win")).toHaveCount(0);
  await field(page, "Foes").fill("Goblin x2");
  expect(await figure(page, "win")).toBeGreaterThan(0.9);
});
