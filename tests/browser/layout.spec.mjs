import { drawn, field, open } from "./support/app.mjs";
import { GOBLIN, KNIGHT } from "./support/cast.mjs";
import { applyButton, damageFields, target } from "./support/fight.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { fight, openWith } from "./support/storage.mjs";
import { openOnTheCast, tour } from "./support/views.mjs";

/** The last is the tablet at 200% zoom, which halves its size in CSS pixels. */
const SIZES = [
  [360, 640],
  [390, 844],
  [820, 1180],
  [1920, 1080],
  [590, 410],
  [1180, 820],
];

/** Runs in the page. A name may end in an ellipsis, and a table or the chart's strip may scroll by itself. */
function layoutFaults() {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const page = document.documentElement;
  const faults = page.scrollWidth > page.clientWidth ? ["the page scrolls sideways"] : [];
  const words = (element) => `“${element.textContent.trim().slice(0, 30)}”`;
  const isShown = (element) =>
    element.checkVisibility() && !element.closest("svg, select, textarea, .unseen, .table, .overview");

  for (const element of [scope, ...scope.querySelectorAll("*")].filter(isShown)) {
    const { overflowX, textOverflow } = getComputedStyle(element);
    const excess = element.clientWidth > 1 ? element.scrollWidth - element.clientWidth : 0;
    const isResult = element.querySelector("[data-result]") !== null;
    const isEllipsis = textOverflow === "ellipsis" && !isResult && !element.matches("label");
    if (excess > 1 && overflowX !== "visible" && !isEllipsis && element.textContent.trim()) {
      faults.push(`${words(element)} is ${overflowX === "hidden" ? "clipped" : "scrolled sideways"}`);
    }
  }

  const lineBoxes = (element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return [...range.getClientRects()];
  };
  for (const element of [...scope.querySelectorAll("[data-result], button")].filter(isShown)) {
    const holder = element.closest("button") ?? element.parentElement.closest("div, p");
    const { left, right } = holder.getBoundingClientRect();
    const ownText = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    const spills = ownText.flatMap(lineBoxes).some((line) => line.left < left - 1 || line.right > right + 1);
    if (spills && getComputedStyle(holder).overflowX === "visible")
      faults.push(`${words(element)} spills out of its place`);
    if (left < -1 || right > page.clientWidth + 1) faults.push(`${words(element)} is off the screen`);
  }

  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    if (!isShown(node.parentElement)) continue;
    for (const { 0: word, index } of node.data.matchAll(/\p{L}+|\d[\d,.]*/gu)) {
      const range = document.createRange();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
      if (lines.size > 1) faults.push(`“${word}” is broken across lines`);
    }
  }
  return faults;
}

test("nothing clips or scrolls sideways at any size, with a long name and huge damage", async ({ page }) => {
  test.slow();
  const found = [];
  await openOnTheCast(page);
  await tour(page, async (view) => {
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      await drawn(page);
      found.push(...(await page.evaluate(layoutFaults)).map((fault) => `${view} at ${width}×${height}: ${fault}`));
    }
  });
  expect(found).toEqual([]);
});

for (const height of [420, 540]) {
  test(`a field stays in sight when the on-screen keyboard leaves a phone ${height} pixels`, async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await openWith(page, fight([KNIGHT, GOBLIN]), "#/fight");
    await target(page, "Goblin");
    await field(page, "My d00").fill("12");
    const roll = damageFields(page);
    await roll.tap();
    await page.setViewportSize({ width: 390, height });
    const isUncovered = (input) => {
      const { x, y, width, height } = input.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) === input;
    };
    await expect.poll(() => roll.evaluate(isUncovered)).toBe(true);
    // The first digit brings up the result, which must not cover the field before the second.
    await page.keyboard.type("2");
    await expect(applyButton(page)).toBeVisible();
    await expect.poll(() => roll.evaluate(isUncovered)).toBe(true);
  });
}

test("on a phone, a message about any die or field can be read whole", async ({ page }) => {
  async function expectMessage(text) {
    const message = page.locator("[data-error]", { hasText: text });
    await message.scrollIntoViewIfNeeded();
    await expect(message).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(layoutFaults)).toEqual([]);
  }
  await page.setViewportSize({ width: 390, height: 844 });
  await openWith(page, fight([KNIGHT, GOBLIN]), "#/fight");
  await target(page, "Goblin");
  await field(page, "My d00").fill("abc");
  await expectMessage(/./);
  await field(page, "My d00").fill("12");
  await damageFields(page).fill("99");
  await expectMessage("2 to 20");
  await open(page, "#/attack?a.size=2.4&d.size=2.4&dmg=1D&d.bp=lots");
  await expectMessage(/./);
});
