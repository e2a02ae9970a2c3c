// How few taps a turn takes, and that nothing has to be scrolled to.
import { button, field, reload } from "./support/app.mjs";
import {
  DRAGON,
  GIANT,
  GOBLIN,
  HALFLING,
  HORSE,
  KNIGHT,
  PARTY,
  SHIP,
  TROOPER,
  TWELVE,
  UNHURT,
} from "./support/cast.mjs";
import * as gm from "./support/fight.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { fight, openWith, roster } from "./support/storage.mjs";

/** Taps the screen where the control is. Unlike `tap`, this never scrolls to it. */
async function tapInPlace(control) {
  await expect(control).toBeInViewport({ ratio: 1 });
  const { x, y, width, height } = await control.boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  await control.page().touchscreen.tap(x + width / 2, y + height / 2);
}

const shown = async (input) => Number(await input.inputValue());
const isDoubles = (d00) => d00 % 11 === 0;

/** Runs in the page: whatever has more in it than it shows, other than sideways. */
function scrolling() {
  const scrolls = (element) =>
    element.scrollHeight > element.clientHeight + 1 &&
    (element === document.documentElement || getComputedStyle(element).overflowY === "auto");
  return [...document.querySelectorAll("*")].filter(scrolls).map((element) => element.className || element.tagName);
}

for (const [width, height] of [
  [1180, 820],
  [820, 1180],
  [390, 844],
]) {
  test.describe(`with twelve rows at ${width}×${height}`, () => {
    test.use({ viewport: { width, height } });
    test.beforeEach(async ({ page }) => {
      await gm.seedDice(page);
      await openWith(page, fight(TWELVE), "#/fight");
    });
    const expectOnlyTheListScrolls = async (page) =>
      expect((await page.evaluate(scrolling)).filter((name) => name !== "fighters")).toEqual([]);

    test("an attack is three taps, or four if it is resisted", async ({ page }) => {
      const expectLeft = await gm.keepScore(page, UNHURT);
      await gm.expectTurn(page, "Knight");
      await tapInPlace(gm.rowButton(page, "Ranger"));
      await expectOnlyTheListScrolls(page);
      await tapInPlace(button(page, "Roll"));
      const [d00, roll] = [await shown(field(page, "Knight’s d00")), await shown(gm.damageFields(page))];
      expect(d00).toBeLessThanOrEqual(65);
      await expectOnlyTheListScrolls(page);
      await tapInPlace(gm.applyButton(page));
      await expectLeft({ Ranger: Math.max(0, 25 - ((roll + 2) * (isDoubles(d00) ? 2 : 1) - 2)) });

      await gm.letAct(page, "Ranger");
      for (let count = 0; count < 3; count++) await button(page, "+10").tap();
      await tapInPlace(gm.rowButton(page, "Wizard"));
      await tapInPlace(button(page, "Roll"));
      await tapInPlace(button(page, "Resist: Wizard"));
      await expect(field(page, "Wizard’s d00 to resist")).toHaveValue(/^\d\d$/);
      const [shot, dodge] = [
        await shown(field(page, "Ranger’s d00")),
        await shown(field(page, "Wizard’s d00 to resist")),
      ];
      const full = ((await shown(gm.damageFields(page))) + 2) * (isDoubles(shot) ? 2 : 1);
      const share = dodge > 55 ? 1 : isDoubles(dodge) ? 0 : 0.5;
      await expectOnlyTheListScrolls(page);
      await tapInPlace(gm.applyButton(page));
      await expectLeft({ Wizard: Math.max(0, 21 - Math.ceil(full * share)) });
    });

    test("only the list scrolls, and whose turn it is stays in view", async ({ page }) => {
      for (const { name } of TWELVE) {
        await gm.expectTurn(page, name);
        await expect(gm.turnTitle(page)).toBeInViewport({ ratio: 1 });
        await expect(gm.row(page, name)).toBeInViewport({ ratio: 0.95 });
        await expectOnlyTheListScrolls(page);
        await tapInPlace(gm.nextButton(page));
      }
      await expect(page.getByText("Round 2", { exact: true })).toBeVisible();
    });
  });
}

test("twelve troopers fire in three taps, each with its own roll", async ({ page }) => {
  await gm.seedDice(page);
  await openWith(page, roster([TROOPER, DRAGON]), "#/fight");
  await gm.addToParty(page, ["Trooper x12"]);
  await gm.prepare(page, "Lair", ["Dragon"]);
  await button(page, "Start Lair").tap();
  await gm.typeInitiative(page, { "Trooper ×12": 9, Dragon: 1 });
  const expectLeft = await gm.keepScore(page, { ...gm.copies("Trooper", 12, 25), Dragon: 24 });

  await tapInPlace(gm.rowButton(page, "Dragon"));
  await tapInPlace(button(page, "Roll"));
  await expect(page.locator(".throw")).toHaveCount(12);
  const dice = await page
    .locator(".throw")
    .evaluateAll((all) =>
      all.map((it) => [...it.querySelectorAll("[name=d00], [name=roll]")].map(({ value }) => +value)),
    );
  await tapInPlace(gm.applyButton(page));

  // Each needs 80. A tenth of the roll is half a point under 1, and is otherwise rounded up.
  const tenths = dice.filter(([d00]) => d00 <= 80).map(([d00, roll]) => roll * (isDoubles(d00) ? 2 : 1));
  const total = tenths.reduce((sum, each) => sum + (each < 10 ? 0.5 : Math.ceil(each / 10)), 0);
  expect(new Set(dice.map(([d00]) => d00)).size).toBeGreaterThan(6);
  await expectLeft({ Dragon: Math.max(0, 24 - total) });
});

for (const [width, height] of [
  [1180, 820],
  [390, 844],
]) {
  test(`mounting and boarding are three taps, and a climb is four, at ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await gm.seedDice(page);
    await openWith(page, fight([KNIGHT, HORSE, SHIP, GIANT]), "#/fight");
    for (const [host, offer, chip] of [
      ["Horse", "Ride", "Riding Horse"],
      ["Ship", "Board", "Aboard Ship"],
    ]) {
      await tapInPlace(gm.rowButton(page, host));
      await tapInPlace(gm.offer(page, offer));
      await tapInPlace(gm.applyButton(page));
      await expect(gm.row(page, "Knight")).toContainText(chip);
    }

    await page.evaluate(() => localStorage.clear());
    await openWith(page, fight([{ ...HALFLING, dex: 99 }, GIANT]), "#/fight");
    await tapInPlace(gm.rowButton(page, "Giant"));
    await tapInPlace(gm.offer(page, "Climb"));
    await tapInPlace(button(page, "Roll"));
    await tapInPlace(gm.applyButton(page));
    await expect(gm.row(page, "Halfling")).toContainText("Climbing Giant");
  });
}

test("five goblins attack four heroes in six taps", async ({ page }) => {
  const heroes = PARTY.slice(0, 4).map(({ name }) => name);
  await gm.seedDice(page);
  await openWith(page, { ...roster([...PARTY, GOBLIN]), ...fight(PARTY.slice(0, 4)) }, "#/fight");
  await gm.prepare(page, "Ambush", ["Goblin x5"]);
  await button(page, "Start Ambush").tap();
  await gm.letAct(page, "Goblin ×5");
  const before = await gm.standing(page);

  for (const name of heroes) await tapInPlace(gm.rowButton(page, name));
  await expect(gm.turn(page)).toContainText("2 on Knight, 1 on Ranger, 1 on Wizard, 1 on Cleric");
  await tapInPlace(button(page, "Roll"));
  await expect(page.locator(".throw")).toHaveCount(5);
  const dice = await page
    .locator(".throw")
    .evaluateAll((all) =>
      all.map((each) => [...each.querySelectorAll("[name=d00], [name=roll]")].map(({ value }) => +value)),
    );
  await tapInPlace(gm.applyButton(page));

  // Each needs 40, and deals 1D+1 less armor.
  for (const [place, [d00, roll]] of dice.entries()) {
    const { name, armor } = PARTY[place % 4];
    if (d00 <= 40) before[name] -= Math.max(0, (roll + 1) * (isDoubles(d00) ? 2 : 1) - Number(armor));
  }
  await gm.keepScore(page, before);
});

test("the app’s dice differ from one page load to the next", async ({ page }) => {
  async function rollSixTimes() {
    const rolls = [];
    await gm.target(page, "Dragon");
    for (let count = 0; count < 6; count++) {
      await button(page, "Roll").tap();
      rolls.push(await shown(field(page, "Goblin’s d00")));
      await button(page, "Cancel").tap();
    }
    return rolls;
  }
  await openWith(page, fight([GOBLIN, DRAGON]), "#/fight");
  const first = await rollSixTimes();
  await reload(page);
  expect(await rollSixTimes()).not.toEqual(first);
});
