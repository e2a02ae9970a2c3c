import { button, drawn, expectResults, goTo, group, open } from "./support/app.mjs";
import { DRAGON, KNIGHT } from "./support/cast.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { openWith, roster, storedNames, unit } from "./support/storage.mjs";

const stage = (page) => page.getByRole("application", { name: "The line-up" });
const card = (page) => page.getByRole("region", { name: "Compare" });
const figure = (page, key) => page.locator(`use[data-figure="${key}"]`);

async function measure(page, key) {
  await drawn(page);
  return figure(page, key).evaluate((path) => {
    const { left, bottom, width, height } = path.getBoundingClientRect();
    return { x: left + width / 2, y: bottom - height / 2, side: Math.max(width, height) };
  });
}

async function press(page, key) {
  await stage(page).press(key);
  await drawn(page);
}

/** Moves fingers in a straight line, each given as its start and its end. */
async function slide(page, ...fingers) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const at = (share) => fingers.map(([from, to], id) => ({ id, x: from + (to - from) * share, y: 450 }));
  await touch("touchStart", at(0));
  for (const share of [0.25, 0.5, 0.75, 1]) await touch("touchMove", at(share));
  await touch("touchEnd", []);
}

for (const meters of [0.005, 50, 50_000_000]) {
  test(`figures of about ${meters} m are drawn in the ratio of their lengths`, async ({ page }) => {
    const shapes = { person: 1, dragon: 1.7, tree: 2.5, sailboat: 4 };
    const lineUp = (size) =>
      Object.entries(shapes).map(([figure, times]) => unit(figure, `${(size * times).toFixed(4)} m`, { figure }));
    // Those drawn come first, for their keys. The others make the line-up span every scale.
    await openWith(page, roster([...lineUp(meters), ...lineUp(0.001), ...lineUp(9e7)]), "#/chart?pick=101&versus=104");
    await button(page, "Fit").tap();
    const first = await measure(page, 101);
    expect(first.side).toBeGreaterThan(30);
    for (const [place, times] of Object.values(shapes).entries()) {
      const { side } = await measure(page, 101 + place);
      expect(Math.abs(side / first.side / times - 1)).toBeLessThan(0.02);
    }
  });
}

test.describe("with a knight and a dragon", () => {
  const [KNIGHT_KEY, DRAGON_KEY] = [101, 102];
  test.beforeEach(({ page }) => openWith(page, roster([KNIGHT, DRAGON]), "#/chart"));

  /** How the dragon's size and place change with a move. */
  async function effectOf(page, move) {
    const before = await measure(page, DRAGON_KEY);
    await move();
    const after = await measure(page, DRAGON_KEY);
    return { zoom: after.side / before.side, shift: after.x - before.x };
  }

  test("a pinch zooms, a drag pans, and the wheel zooms", async ({ page }) => {
    expect((await effectOf(page, () => slide(page, [540, 490], [640, 690]))).zoom).toBeCloseTo(2, 1);
    expect(await effectOf(page, () => slide(page, [600, 500]))).toEqual({
      zoom: expect.closeTo(1),
      shift: expect.closeTo(-100, -1),
    });
    expect((await effectOf(page, () => slide(page, [390, 540], [790, 640]))).zoom).toBeCloseTo(0.25, 1);
    await page.mouse.move(590, 450);
    expect((await effectOf(page, () => page.mouse.wheel(0, -200))).zoom).toBeGreaterThan(1.2);
    await expect(card(page)).toBeHidden();
  });

  test("keys and buttons zoom, pan and fit", async ({ page }) => {
    const fitted = await measure(page, DRAGON_KEY);
    for (const [key, zoom] of Object.entries({ "-": 0.5, "+": 2, ArrowDown: 0.5, ArrowUp: 2 })) {
      expect((await effectOf(page, () => press(page, key))).zoom, key).toBeCloseTo(zoom);
    }
    expect((await effectOf(page, () => press(page, "ArrowRight"))).shift).toBeLessThan(-50);
    expect((await effectOf(page, () => press(page, "ArrowLeft"))).shift).toBeGreaterThan(50);
    expect((await effectOf(page, () => button(page, "Zoom out").tap())).zoom).toBeCloseTo(0.5);
    await press(page, "f");
    expect(await measure(page, DRAGON_KEY)).toEqual(fitted);
  });

  test("without reduced motion, a zoom glides to the same place", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    const { side } = await measure(page, DRAGON_KEY);
    await button(page, "Zoom out").tap();
    await expect.poll(async () => (await measure(page, DRAGON_KEY)).side).toBeCloseTo(side / 2, 0);
  });

  test("tapping two figures compares them both ways, and opens the attack", async ({ page }) => {
    for (const key of [DRAGON_KEY, KNIGHT_KEY]) {
      const { x, y } = await measure(page, key);
      await page.touchscreen.tap(x, y);
    }
    await expect(card(page)).toContainText(/8 steps apart.*To hit.*−30\+30.*Damage.*×10×0\.1.*Stealth.*−40\+40/);
    await button(card(page), "Open in Attack").tap();
    await expectResults(page, { factor: 10, "stealth-mod": -40 });
    await expect(page).toHaveURL(/#\/attack\?.*a\.name=Dragon.*d\.name=Knight/);
  });
});

test("a view’s link shows the same view to someone else", async ({ page, otherDevice }) => {
  await open(page, "#/chart");
  await button(page, "Landmarks").tap();
  for (const key of ["PageDown", "PageDown", "ArrowLeft"]) await press(page, key);
  await expect(page).toHaveURL(/show=landmarks.*at=/);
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

for (const width of [360, 1180]) {
  test(`labels never collide from ant to planet, ${width} pixels wide`, async ({ page }) => {
    await page.setViewportSize({ width, height: 820 });
    await open(page, "#/chart?show=landmarks");
    await press(page, "Home");
    for (let step = 0; step < 12; step++) {
      const labels = await page
        .locator(".labels button, .stage text")
        .evaluateAll((all) =>
          all.map((label) => ({ text: label.textContent, ...label.getBoundingClientRect().toJSON() })),
        );
      expect(labels.length).toBeGreaterThan(1);
      const touch = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom - 1 && b.top < a.bottom - 1;
      const collisions = labels.flatMap((a, place) =>
        labels
          .slice(0, place)
          .filter((b) => touch(a, b))
          .map((b) => [a.text, b.text]),
      );
      expect(collisions).toEqual([]);
      await press(page, "PageDown");
    }
    await press(page, "End");
    await expect(figure(page, "Proxima Centauri")).toBeInViewport();
  });
}

test("the table lists the landmarks in the chosen measures, and one can be saved", async ({ page }) => {
  await open(page, "#/rules");
  await button(group(page, "Lengths"), "Metric").tap();
  await goTo(page, "Chart");
  await button(page, "Landmarks").tap();
  await button(page, "Table").tap();
  const table = group(page, "The line-up");
  await expect(table.getByRole("row", { name: "Blue whale" })).toContainText(/30 m\s*3\.7 Giant/);
  expect(await table.getByRole("rowheader").count()).toBeGreaterThanOrEqual(44);
  await button(table, "Blue whale").tap();
  await button(card(page), "Save as unit").tap();
  expect(await storedNames(page)).toContain("Blue whale");
});
