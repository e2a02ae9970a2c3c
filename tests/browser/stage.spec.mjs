// The stage, as the GM and as the players see it.
import { readFile } from "node:fs/promises";
import { button, closeDialog, dialog, drawn, open, reload, tick } from "./support/app.mjs";
import { DRAGON, GOBLIN, KNIGHT, RANGER } from "./support/cast.mjs";
import * as gm from "./support/fight.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { fight, openWith, unit } from "./support/storage.mjs";

const WINDOWS = [
  { width: 1180, height: 820 },
  { width: 820, height: 1180 },
  { width: 390, height: 844 },
  { width: 1280, height: 720 },
];
/** Each kind's length in meters, and the side of its figure that the length is of. */
const KINDS = [
  ["Rat", 0.23, "width"],
  ["Starship", 300, "width"],
  ["Knight", 1.8, "height"],
  ["Goblin", 1.1, "height"],
  ["Horse", 2.4, "width"],
  ["Troll", 4.5, "height"],
  ["Dragon", 12, "width"],
];

const stage = (page) => page.locator(".fight-stage");
const figure = (page, name) => stage(page).locator(`[data-figure="${name}"]`);

/** A rat, a starship, and then every size between. */
const castOf = (count) =>
  Array.from({ length: count }, (_, place) => {
    const [kind, meters, side] = KINDS[place < 2 ? place : 2 + (place % 5)];
    return { name: `${kind} ${place + 1}`, meters, side, hero: place % 4 === 0 };
  });

const measure = (page) =>
  stage(page).evaluate((frame) => {
    const box = (element) => element.getBoundingClientRect().toJSON();
    const all = (selector) => [...frame.querySelectorAll(selector)];
    return {
      frame: box(frame),
      scale: Number(frame.dataset.scale),
      figures: Object.fromEntries(
        all("[data-figure]").map((each) => [each.dataset.figure, { ...box(each), factor: each.dataset.factor }]),
      ),
      factors: all("[data-inset]").map((each) => each.textContent.replace(/[×,]/g, "")),
      labels: all("[data-label], [data-inset]").map(box),
      actors: all("use.attacker").map(box),
    };
  });

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const isWithin = (a, b) => a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;

async function expectTrueStage(page, cast, window) {
  const { frame, scale, figures, factors, labels, actors } = await measure(page);
  expect(isWithin(frame, { left: 0, top: 0, right: window.width, bottom: window.height })).toBe(true);
  expect(Object.keys(figures)).toHaveLength(cast.length);
  const wrong = cast.filter(({ name, meters, side }) => {
    const { factor, [side]: pixels } = figures[name];
    const isTrue = Math.abs(pixels / (meters * scale * Number(factor)) - 1) < 0.02;
    return !isTrue || !isWithin(figures[name], frame) || !["1", ...factors].includes(factor);
  });
  expect(wrong.map(({ name }) => [name, figures[name]])).toEqual([]);
  expect(labels.filter((label, place) => labels.slice(0, place).some((other) => overlap(label, other)))).toEqual([]);
  expect(actors).toHaveLength(1);
  expect(isWithin(actors[0], frame)).toBe(true);
}

for (const count of [2, 12, 100]) {
  test(`${count} fighters, from a rat to a starship, are true to scale in every window`, async ({ page }) => {
    test.slow();
    const cast = castOf(count);
    await openWith(page, fight(cast.map(({ name, meters, hero }) => unit(name, `${meters} m`, { hero }))));
    for (const link of ["#/fight", "#/fight?view=players"]) {
      await open(page, link);
      for (const window of WINDOWS) {
        await page.setViewportSize(window);
        await drawn(page);
        await expect(() => expectTrueStage(page, cast, window), `${link} ${window.width}`).toPass({ timeout: 15_000 });
      }
    }
  });
}

test("a tap on a figure targets it, and the fallen lie down", async ({ page }) => {
  await openWith(page, fight([KNIGHT, GOBLIN, DRAGON]), "#/fight");
  for (const name of ["Dragon", "Goblin"]) {
    await figure(page, name).tap();
    await expect(gm.row(page, name)).toHaveClass(/defender/);
  }
  const { Goblin: standing } = (await measure(page)).figures;
  await gm.tend(page, "Goblin", "Hurt", 99);
  await drawn(page);
  const { Goblin: fallen } = (await measure(page)).figures;
  expect(fallen.height / fallen.width).toBeLessThan(0.5 * (standing.height / standing.width));
});

test("a hidden foe leaves no trace in the players’ window until it is revealed", async ({ page, context }) => {
  test.slow();
  await openWith(page, fight([KNIGHT, GOBLIN, RANGER]), "#/fight");
  const players = await context.newPage();
  await players.emulateMedia({ reducedMotion: "no-preference" });
  await open(players, "#/fight?view=players");
  await gm.strike(page, "Goblin", { d00: "12", roll: 7 });
  await expect(players.locator(".players-news")).toHaveText("Knight hits Goblin.");
  const before = await players.locator("main").innerHTML();

  await button(page, "Add to the fight").tap();
  await tick(dialog(page), "Foes arrive hidden from the players").check();
  await closeDialog(page);
  await gm.addToFight(page, "Fire drake");
  await expect(gm.row(page, "Fire drake")).toContainText("Hidden");
  await gm.attack(page, "Fire drake", "Knight", { d00: "99" });
  await drawn(players);
  expect(await players.locator("main").innerHTML()).toBe(before);
  await reload(players);
  await expect(stage(players).locator("[data-figure]")).toHaveCount(3);
  await expect(players.locator(".players-news")).toHaveText("Knight hits Goblin.");
  expect(await players.content()).not.toContain("Fire drake");

  const firstFrame = stage(players).evaluate(
    (frame) =>
      new Promise((done) => {
        const knight = () => frame.querySelector("[data-figure=Knight]").getBoundingClientRect().height;
        const watch = () => (frame.matches(".revealing") ? done(knight()) : requestAnimationFrame(watch));
        watch();
      }),
  );
  await button(page, "Reveal").tap();
  const close = await firstFrame;
  await expect(stage(players)).not.toHaveClass(/revealing/, { timeout: 10_000 });
  await expect(figure(players, "Fire drake")).toBeInViewport({ ratio: 1 });
  expect(close).toBeGreaterThan(1.5 * (await measure(players)).figures.Knight.height);
  await expect(players.locator(".players-news")).toHaveText("Fire drake misses Knight.");
});

test("with reduced motion a reveal is at once, and the stage can be saved as a picture", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openWith(page, fight([KNIGHT, DRAGON]), "#/fight");
  await gm.manage(page, "Dragon");
  await button(dialog(page), "Hide from the players").tap();
  await expect(figure(page, "Dragon")).toHaveClass(/hidden/);
  await button(page, "Reveal").tap();
  await expect(figure(page, "Dragon")).not.toHaveClass(/hidden/);
  expect(await stage(page).getAttribute("class")).not.toContain("revealing");

  await gm.fightMenu(page, "Players’ view");
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Save as a picture").tap()]);
  expect(file.suggestedFilename()).toBe("tall-order-stage.png");
  const picture = await readFile(await file.path());
  expect(picture.readUInt32BE(16)).toBe(2 * (await measure(page)).frame.width);
  expect(picture.length).toBeGreaterThan(30_000);
});

test("on a phone, the dice for many targets are all in view, with no scroller of their own", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const targets = [1, 2, 3, 4, 5].map((number) => ({ ...KNIGHT, name: `Knight ${number}` }));
  await openWith(page, fight([DRAGON, ...targets]), "#/fight");
  await gm.weapon(page, "Breath").tap();
  for (const { name } of targets) await figure(page, name).tap();
  await page.getByRole("textbox", { name: "My d00" }).fill("12");
  await gm.damageFields(page).fill("7");
  for (const { name } of targets) await expect(button(page, `Resist: ${name}`)).toBeInViewport({ ratio: 1 });
  const scrollers = await page.locator(".fight *").evaluateAll((all) => {
    const isCut = (each) => each.clientHeight > 0 && each.scrollHeight > each.clientHeight + 1;
    const scrolls = (each) => getComputedStyle(each).overflowY === "auto" && isCut(each);
    return all.filter((each) => scrolls(each) && !each.matches(".turn")).map((each) => each.className);
  });
  expect(scrollers).toEqual([]);
});
