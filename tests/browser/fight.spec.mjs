import {
  button,
  closeDialog,
  dialog,
  expectResults,
  field,
  group,
  open,
  reload,
  result,
  tick,
  unfold,
} from "./support/app.mjs";
import { GOBLIN, TWELVE, UNHURT } from "./support/cast.mjs";
import {
  addToFight,
  aim,
  applyButton,
  attack,
  chip,
  keepScore,
  newRound,
  realDice,
  standing,
  tend,
  tendDefender,
} from "./support/fight.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { fight, openWith, roster } from "./support/storage.mjs";

/** Taps the screen where the control is. Unlike `tap`, this never scrolls to it. */
async function tapInPlace(control) {
  await expect(control).toBeInViewport({ ratio: 1 });
  const { x, y, width, height } = await control.boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  await control.page().touchscreen.tap(x + width / 2, y + height / 2);
}

test.describe("with twelve in the fight", () => {
  test.beforeEach(({ page }) => openWith(page, fight(TWELVE)));

  test("four taps go from the fight to damage applied, with no scrolling", async ({ page }) => {
    const expectLeft = await keepScore(page, UNHURT);
    for (const { name } of TWELVE) await expect(chip(page, name)).toBeInViewport({ ratio: 1 });
    await tapInPlace(chip(page, "Knight"));
    await tapInPlace(chip(page, "Dragon"));
    await tapInPlace(button(page, "Roll"));
    for (const name of ["hit", "max", "drop-1", "damage"]) await expect(result(page, name)).toBeInViewport();
    const damage = Number(await result(page, "damage").getAttribute("data-value"));
    await expect(applyButton(page)).toBeEnabled();
    await tapInPlace(applyButton(page));
    await expect(chip(page, "Knight")).toHaveAccessibleName(/actions taken: ?1/);
    await expectLeft({ Dragon: 24 - damage });
    expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  });

  test("nothing chosen for one target leaks onto the next", async ({ page }) => {
    await aim(page, "Knight", "Goblin 1");
    await unfold(page, "More options");
    await field(page, "Other modifier").fill("-30");
    await field(page, "Armor").fill("9");
    await tick(page, "The defender tries to resist").tap();
    const dice = { "Attack d00": "11", "Damage roll": "9", "Hold back to": "3" };
    for (const [label, text] of Object.entries(dice)) await realDice(page, label).fill(text);
    await expectResults(page, { hit: 0.36, damage: 3 });

    await aim(page, "Knight", "Goblin 2");
    await expectResults(page, { hit: 0.66, min: 3, max: 21 });
    for (const label of Object.keys(dice)) await expect(realDice(page, label)).toHaveValue("");
    await expect(tick(page, "The defender tries to resist")).toBeChecked();
    await expect(tick(page, "Critical")).not.toBeChecked();
    await expect(applyButton(page)).toBeDisabled();
  });

  test("each action costs 20 until the count is corrected or a new round starts", async ({ page }) => {
    await attack(page, "Knight", "Goblin 1", { d00: "90", shows: { hit: 0.66 } });
    await attack(page, "Knight", "Goblin 2", { d00: "90", shows: { hit: 0.46 } });
    await expectResults(page, { hit: 0.26 });
    await tend(page, "attacker");
    await button(dialog(page), "One action fewer").tap();
    await closeDialog(page);
    await expectResults(page, { hit: 0.46 });
    await newRound(page);
    await expectResults(page, { hit: 0.66 });
  });

  test("an attacker can hold back, and heroes can keep their wounds", async ({ page }) => {
    const expectLeft = await keepScore(page, UNHURT);
    await attack(page, "Dragon", "Knight", { d00: "12", resists: ["90"], roll: 9, limit: 20 });
    await expectLeft({ Knight: 12 });
    await tendDefender(page, "Heal", 5);
    await expectLeft({ Knight: 17 });
    await button(page, "Manage the fight").tap();
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await button(dialog(page), "Copy the log").tap();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/Knight: 12 BP.*\n5 healing/);
    await button(dialog(page), "Heroes keep their wounds").tap();
    await expect.poll(() => standing(page)).toEqual({ Knight: 17, Ranger: 25, Wizard: 21, Cleric: 28 });
  });

  test("a cell of the grid shows the best attack, and opens it", async ({ page }) => {
    await button(page, "Who can hurt whom").tap();
    const grid = group(dialog(page), "Who can hurt whom");
    await expect(grid.getByRole("button")).toHaveCount(12 * 11);
    const row = grid.getByRole("row").filter({ has: page.getByRole("rowheader", { name: "Dragon" }) });
    const onKnight = row.getByRole("button").first();
    await expect(onKnight).toHaveText(/81% · 14–194\s+Breath\s+1\.\d+ to drop/);
    await onKnight.tap();
    await expect(dialog(page)).toBeHidden();
    await expectResults(page, { hit: 0.81, min: 14, max: 194 });
  });

  test("the app’s dice differ from one page load to the next", async ({ page }) => {
    async function rollFourTimes() {
      const rolls = [];
      for (let count = 0; count < 4; count++) {
        await button(page, "Roll").tap();
        await expect(realDice(page, "Attack d00")).toHaveValue(/^\d\d$/);
        rolls.push(await realDice(page, "Attack d00").inputValue(), await realDice(page, "Damage roll").inputValue());
      }
      return rolls;
    }
    const first = await rollFourTimes();
    await reload(page);
    expect(await rollFourTimes()).not.toEqual(first);
  });

  test("dice rolled on someone’s link leave the fight alone", async ({ page }) => {
    await open(page, "#/attack?a.name=Dragon&a.size=3.3&d.name=Knight&d.size=2.4&dmg=1D&d.bp=32&roll=5");
    await expectResults(page, { damage: 50 });
    await expect(applyButton(page)).toBeDisabled();
    expect(await standing(page)).toEqual(UNHURT);
  });
});

test("a fight of forty still works", async ({ page }) => {
  await openWith(page, roster([GOBLIN]));
  await addToFight(page, "Goblin", { count: 40 });
  const all = Array.from({ length: 40 }, (_, place) => [`Goblin ${place + 1}`, 15]);
  const expectLeft = await keepScore(page, Object.fromEntries(all));
  await attack(page, "Goblin 2", "Goblin 40", { d00: "12", resists: ["90"], roll: 6 });
  await expectLeft({ "Goblin 40": 9 });
});
