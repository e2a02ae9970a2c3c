// The whole chart, from end to end, as the browser draws it.
import { drawn, open } from "./support/app.mjs";
import { figure, find, picture, press, stage } from "./support/chart.mjs";
import { expect, test } from "./support/fixtures.mjs";

const METERS = { mm: 0.001, cm: 0.01, m: 1, km: 1000 };
/** How far a band's label stands above the band's edge. */
const LABEL_LIFT = 5;

function meters(text) {
  const [, count, unit] = text.match(/([\d,.]+) (mm|cm|km|m)\b/);
  return Number(count.replaceAll(",", "")) * METERS[unit];
}

/** The side that a label gives, in pixels. Only Saturn is wider than its measure, by its rings. */
const measuredSide = (box, label) => (/long|wide/.test(label.detail) && box.name !== "Saturn" ? box.width : box.height);

function faultsOf({ left, right, height, figures, labels, bands, ground }) {
  const faults = [];
  const shows = (box) => Math.min(box.right, right) - Math.max(box.left, left);
  if (!figures.some((box) => shows(box) > 20 && box.height < 4 * height)) faults.push("the stage is blank");

  const highest = bands.reduce((a, b) => (a.y < b.y ? a : b));
  const pixelsPerMeter = (ground - highest.y - LABEL_LIFT) / meters(highest.start);
  for (const box of figures) {
    const label = labels.find(({ name }) => name === box.name);
    if (!label) {
      if (box.width >= 24) faults.push(`${box.name} has no label`);
      continue;
    }
    const middle = (label.left + label.right) / 2;
    if (middle < box.left - 1 || middle > box.right + 1 || label.top < box.bottom)
      faults.push(`${box.name}: label astray`);
    const error = measuredSide(box, label) / pixelsPerMeter / meters(label.detail) - 1;
    if (!(Math.abs(error) < 0.02)) faults.push(`${box.name} is out by ${error}`);
  }
  if (labels.some((label) => !figures.some(({ name }) => name === label.name))) faults.push("a label has no figure");
  for (const [place, a] of labels.entries()) {
    const touching = labels.slice(place + 1).filter((b) => a.left < b.right && b.left < a.right);
    faults.push(...touching.map((b) => `${a.name} overlaps ${b.name}`));
  }
  return faults;
}

for (const width of [390, 820, 1180]) {
  test(`the picture is true at every stop, ${width} pixels wide`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width, height: 844 });
    await page.addInitScript(() => localStorage.setItem("tall-order:settings", '{"system":"metric"}'));
    await open(page, "#/chart?show=library,landmarks");
    await find(page, "Python");
    await page.keyboard.press("Escape");
    const [labeled, faults] = [new Set(), []];

    async function sweep(wheel, end) {
      for (let stop = 0, last; stop < 400; stop++) {
        const now = await picture(page);
        faults.push(...faultsOf(now).map((fault) => `${JSON.stringify(wheel)} ${stop}: ${fault}`));
        for (const { name } of now.labels) labeled.add(name);
        if (JSON.stringify(now) === last) break;
        last = JSON.stringify(now);
        await stage(page).dispatchEvent("wheel", wheel);
        await drawn(page);
      }
      await expect(figure(page, end)).toBeInViewport();
    }

    await press(page, "Home");
    await sweep({ deltaX: width * 0.7 }, "Proxima Centauri");
    // The library's 150 and the 56 landmarks have 14 things in common.
    expect(labeled.size).toBe(192);
    await sweep({ deltaY: -220 }, "Garden ant");
    await sweep({ deltaY: 220 }, "Proxima Centauri");
    expect(faults).toEqual([]);
  });
}
