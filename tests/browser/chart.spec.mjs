import { readFile } from "node:fs/promises";
import { PNG } from "pngjs";
import { button, dialog, expectResults, field, group, open, reload, result, unfold } from "./support/app.mjs";
import { DRAGON, KNIGHT } from "./support/cast.mjs";
import { compare, figure, find, measure, press, slide, stage } from "./support/chart.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { fight, openWith, roster, storedNames } from "./support/storage.mjs";

test.describe("with a knight and a dragon", () => {
  test.beforeEach(({ page }) => openWith(page, roster([KNIGHT, DRAGON]), "#/chart?show=units"));

  async function zoomOf(page, move) {
    const before = await measure(page, "Dragon");
    await move();
    return (await measure(page, "Dragon")).side / before.side;
  }

  test("a pinch, the wheel, keys and buttons zoom, and Fit goes back", async ({ page }) => {
    const fitted = await measure(page, "Dragon");
    expect(await zoomOf(page, () => slide(page, [490, 540], [690, 640]))).toBeCloseTo(0.5, 1);
    await page.mouse.move(590, 450);
    expect(await zoomOf(page, () => page.mouse.wheel(0, -100))).toBeGreaterThan(1.2);
    await press(page, "f");
    expect(await measure(page, "Dragon")).toEqual(fitted);
    for (const [key, zoom] of Object.entries({ "-": 0.5, "+": 2, ArrowDown: 0.5, ArrowUp: 2 })) {
      expect(await zoomOf(page, () => press(page, key)), key).toBeCloseTo(zoom);
    }
    expect(await zoomOf(page, () => button(page, "Zoom out").tap())).toBeCloseTo(0.5);
    await expect(compare(page)).toContainText("Tap any two figures");
  });

  test("without reduced motion, a zoom glides to the same place", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    const { side } = await measure(page, "Dragon");
    await button(page, "Zoom out").tap();
    await expect.poll(async () => (await measure(page, "Dragon")).side).toBeCloseTo(side / 2, 0);
  });

  test("tapping two figures, even twice each, compares them and opens the attack", async ({ page }) => {
    for (const name of ["Dragon", "Knight"]) {
      const { x, y } = await measure(page, name);
      await page.touchscreen.tap(x, y);
      await page.touchscreen.tap(x, y);
    }
    await expect(compare(page)).toContainText(
      /Dragon is 6\.9 times as long as Knight is tall, and an estimated \d+ times/,
    );
    await expect(compare(page)).toContainText("Dragon: to hit −30, damage ×10, stealth −40");
    await compare(page).getByRole("button", { name: "Why?" }).tap();
    await expect(dialog(page)).toContainText(/8 steps apart.*To hit−30\+30.*Damage×10×0\.1/);
    await page.keyboard.press("Escape");
    await button(compare(page), "Attack").tap();
    await expectResults(page, { factor: 10, "stealth-mod": -40 });
    await page.goBack();
    await expect(compare(page)).toContainText("6.9 times");
    await page.keyboard.press("Escape");
    await expect(compare(page)).toContainText("Tap any two figures");
    await expect(compare(page)).toBeFocused();
  });

  test("released links pick by id, from a set that is not on show", async ({ page }) => {
    await open(page, "#/chart?show=landmarks&pick=102&versus=Titanic");
    await expect(compare(page)).toContainText("Titanic is 22 times as long as Dragon");
    await button(page, "Library").tap();
    await expect(compare(page)).toContainText("Titanic is 22 times as long as Dragon");
  });
});

test("dragging moves along the line-up, and the zoom follows", async ({ page }) => {
  await open(page, "#/chart?show=landmarks&pick=Human");
  for (let drag = 0; drag < 25; drag++) await slide(page, [1100, 100]);
  await expect(figure(page, "Proxima Centauri")).toBeInViewport({ ratio: 0.99 });
  await expect(compare(page)).toContainText("Human is 5′10″ tall");
});

test("search travels to anything, and either of a pair can be changed", async ({ page }) => {
  await open(page, "#/chart?show=units,library");
  await find(page, "Earth");
  await expect(figure(page, "Earth")).toBeInViewport({ ratio: 0.99 });
  await button(page, "Compare with…").tap();
  await expect(field(dialog(page), "Search the chart")).toBeFocused();
  await find(dialog(page), "Ogre");
  await expect(compare(page)).toContainText("Earth is 4.2 million times as wide as Ogre is tall");
  await expect(page.locator('[data-label="Ogre"]')).toBeInViewport();

  await button(compare(page), "Earth").tap();
  await find(dialog(page), "Goblin");
  await expect(button(page, "Just these two")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".stage [data-figure]")).toHaveCount(2);
  await expect(page).toHaveURL(/pick=Goblin.*height=/);
  await reload(page);
  await expect(figure(page, "Ogre")).toBeInViewport({ ratio: 0.99 });
  await button(page, "Just these two").tap();
  await expect(figure(page, "Valka male")).toBeInViewport();
});

test("a view’s link shows the same view to someone else", async ({ page, otherDevice }) => {
  await open(page, "#/chart?show=landmarks&pick=Titanic");
  for (const key of ["-", "ArrowLeft"]) await press(page, key);
  await expect(page).toHaveURL(/at=/);
  await otherDevice.setViewportSize(page.viewportSize());
  const { x, side } = await measure(page, "Titanic");
  await expect(async () => {
    await open(otherDevice, page.url());
    expect(await measure(otherDevice, "Titanic")).toMatchObject({
      x: expect.closeTo(x, 0),
      side: expect.closeTo(side, 0),
    });
  }).toPass({ timeout: 15_000 });
});

test("a link’s bad values are named, and the chart still draws", async ({ page }) => {
  await open(page, "#/chart?height=x&len=y&show=z&pick=nobody");
  for (const name of ["height", "len", "show"]) await expect(page.locator(`[data-error=${name}]`)).toBeVisible();
  await expect(figure(page, "Barbarian")).toBeInViewport();
});

test("a row of the table moves the view, and a landmark can be saved", async ({ page }) => {
  await open(page, "#/chart?show=landmarks&view=table");
  const table = group(page, "The line-up as a table");
  await expect(table.getByRole("row", { name: "Titanic" })).toContainText(/882\.5 ft long\s*4\.7/);
  await button(table, "Titanic").tap();
  await expect(figure(page, "Titanic")).toBeInViewport({ ratio: 0.99 });
  await button(compare(page), "Save as unit").tap();
  expect(await storedNames(page)).toEqual(["Titanic"]);
});

test("Covenant has its own bands, and a tap on one goes there", async ({ page }) => {
  await open(page, "#/chart?show=landmarks&rules=covenant");
  await group(page, "Go to a size").getByRole("button", { name: "Size 28" }).tap();
  await expect(figure(page, "Earth")).toBeInViewport();
  await expect(stage(page)).toContainText("Size 29");
  await expect(page.getByRole("main")).not.toContainText("Planetary");
});

test("a phone on its side has the ground and the comparison in sight", async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await open(page, "#/chart?pick=Ogre");
  await expect(stage(page)).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Compare with…")).toBeInViewport();
});

test("the view is saved as a picture", async ({ page }) => {
  await open(page, "#/chart?pick=Earth&show=landmarks");
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Save as a picture").tap()]);
  const { data } = PNG.sync.read(await readFile(await file.path()));
  let inAttackersRust = 0;
  for (let at = 0; at < data.length; at += 4) inAttackersRust += Number(data.readUIntBE(at, 3) === 0xb04e22);
  // The picture has two pixels to each of the screen's, and oceans are over half of the globe.
  const globe = Math.PI * (await measure(page, "Earth")).side ** 2;
  expect(inAttackersRust / globe).toBeGreaterThan(0.5);
  expect(inAttackersRust / globe).toBeLessThan(1);
});

test("Size invites with examples, lists other games, and hands its size to the chart", async ({ page }) => {
  await open(page, "#/size");
  await expect(result(page, "size")).toHaveCount(0);
  await button(page, "Dragon 40 ft").tap();
  await unfold(page, "In other games");
  await expect(page.getByRole("row", { name: "D&D 5e" })).toContainText(/Gargantuan.*Hit die\sd20.*SRD.*Ruling/);

  await open(page, "#/size?len=40ft&size=2.9");
  await button(page, "See on chart").tap();
  await expect(page.locator('[data-label="Medium 2.9"]')).toContainText("2.9 · 40 ft");
});

test("a link that picks something unknown says so, until another is picked", async ({ page }) => {
  await open(page, "#/chart?pick=Jabberwock");
  await expect(page.getByText("Nothing on this chart is called “Jabberwock”.")).toBeVisible();
  await find(page, "Horse");
  await expect(page.getByText("Nothing on this chart")).toBeHidden();
});

test("one tap shows everyone in the fight, and nobody else", async ({ page }) => {
  await openWith(page, fight([KNIGHT, DRAGON]), "#/chart");
  await button(page, "This fight").tap();
  await expect(page.locator(".stage [data-figure]")).toHaveCount(2);
  for (const name of ["Knight", "Dragon"]) await expect(figure(page, name)).toBeInViewport({ ratio: 0.99 });
});

test("a bare address opens on a person and a dragon, side by side", async ({ page }) => {
  await open(page, "#/chart");
  for (const name of ["Knight", "Ogre", "Fire drake"]) await expect(figure(page, name)).toBeInViewport({ ratio: 0.99 });
});
