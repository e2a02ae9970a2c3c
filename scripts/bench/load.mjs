// Starting up, the heaviest input, and how cost grows with the roster.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { timeEvents } from "./events.mjs";
import { metersOf, percentile } from "./rig.mjs";

/** @typedef {import("@playwright/test").Page} Page */

/** @param {Page} page */
const firstAnswer = async (page) => (await page.waitForFunction(() => probe.firstAnswer)).jsonValue();

/** @param {Page} page @param {number} rows @param {number} padding */
async function importSheet(page, rows, padding = 0) {
  const row = (/** @type {unknown} */ _, /** @type {number} */ place) =>
    `Beast ${place},${metersOf(place)},${"x".repeat(padding)}`;
  // A real file, as Playwright would decode a buffer in the page and be counted as a block.
  const folder = mkdtempSync(join(tmpdir(), "tall-order-"));
  const file = join(folder, "roster.csv");
  writeFileSync(file, ["Name,Length (m),Lore", ...Array.from({ length: rows }, row)].join("\n"));
  await page.locator(".units-bar button", { hasText: "Import" }).click();
  const started = Date.now();
  await page.setInputFiles("input[type=file]", file);
  await page.locator("dialog button.primary").click();
  await page.waitForFunction((rows) => localStorage.length > rows, rows, { polling: 50 });
  rmSync(folder, { recursive: true });
  return Date.now() - started;
}

/** The wasm's memory and the JavaScript heap, in MB. @param {Awaited<ReturnType<import("./rig.mjs").Rig["tablet"]>>} tablet */
async function megabytes({ page, devtools }) {
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  return (usedSize + (await page.evaluate(() => probe.memory.buffer.byteLength))) / 1e6;
}

/** @param {import("./rig.mjs").Rig} rig @returns {import("./turns.mjs").Measures} */
export async function* visits(rig) {
  /** @type {[number[], number[], number[]]} */
  const [painted, first, again] = [[], [], []];
  for (let turn = 0; turn < 5; turn++) {
    const { page, devtools, open, close } = await rig.tablet();
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 150,
      downloadThroughput: 200_000,
      uploadThroughput: 90_000,
    });
    await page.goto(rig.server.url);
    first.push(await firstAnswer(page));
    painted.push(await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? 0));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.goto("about:blank");
    await open();
    again.push(await firstAnswer(page));
    await close();
  }
  const seconds = (/** @type {number[]} */ times) => `${(percentile(times, 0.5) / 1000).toFixed(2)} s`;
  yield ["First visit at 1.6 Mbit/s and 150 ms: loading screen, answer", `${seconds(painted)}, ${seconds(first)}`];
  yield ["Return visit: answer", seconds(again)];
}

/** @param {import("./rig.mjs").Rig} rig @returns {import("./turns.mjs").Measures} */
export async function* heaviest(rig) {
  /** @param {string} name @param {Page} page @param {() => Promise<unknown>} action @returns {Promise<[string, string]>} */
  async function longestBlock(name, page, action) {
    await page.waitForTimeout(500);
    await page.evaluate(() => Object.assign(probe, { longest: 0 }).longest);
    await action();
    await page.waitForTimeout(500);
    const longest = await page.evaluate(() => probe.longest);
    return [`Longest block, ${name}`, longest ? `${longest.toFixed(0)} ms` : "under 50 ms"];
  }
  const { page, open, close } = await rig.tablet();
  await open("#/attack?rules=multiplier&a.size=1&d.size=0.7&score=70&d.dex=50&d.bp=216000");
  yield await longestBlock("typing 1000D100, with resistance and three attacks", page, async () => {
    await page.fill("input[name=dmg]", "1000D100");
    await page.waitForSelector("[data-result=drop-3]");
  });
  await open("#/units");
  yield await longestBlock("importing 4,990 units with notes", page, () => importSheet(page, 4990, 400));
  yield await longestBlock("the chart of 5,000 units", page, () => open("#/chart"));
  yield await longestBlock("starting with 5,000 units", page, () =>
    page.reload().then(() => page.waitForSelector(".stage")),
  );
  await close();

  for (const dice of ["2D+1", "1000D100"]) {
    const crowd = await rig.tablet({ units: 100, fighters: 100, dice });
    await crowd.open("#/fight");
    await crowd.page.getByLabel("Manage the fight").click();
    await crowd.page.locator(".menu-list button", { hasText: "Who wins?" }).click();
    const gridButton = await crowd.page.locator("summary", { hasText: "Who can hurt whom" }).elementHandle();
    yield await longestBlock(`the grid of 100 different fighters with ${dice}`, crowd.page, async () => {
      await gridButton?.evaluate((button) => /** @type {HTMLElement} */ (button).click());
      const isDrawn = () => document.querySelectorAll(".fight-grid tbody")[1]?.children.length === 50;
      await crowd.page.waitForFunction(isDrawn, null, { polling: 500, timeout: 600_000 });
    });
    await crowd.close();
  }

  const armed = await rig.tablet({ units: 100, fighters: 100, dice: "1000D100", blades: 19 });
  await armed.open();
  yield await longestBlock("starting with 100 fighters", armed.page, () =>
    armed.page.reload().then(() => armed.open()),
  );
  yield await longestBlock("the editor of a unit with 20 weapons", armed.page, () => armed.open("#/units?unit=1"));
  await armed.close();
}

/** @param {import("./rig.mjs").Rig} rig @returns {import("./turns.mjs").Measures} */
export async function* growth(rig) {
  for (const units of [200, 2000]) {
    const full = await rig.tablet({ units });
    await full.open("#/attack");
    const [start, memory] = [await firstAnswer(full.page), await megabytes(full)];
    await full.close();
    const empty = await rig.tablet();
    await empty.open("#/units");
    const imported = await importSheet(empty.page, units);
    await empty.close();
    yield [
      `${units} units: start-up, import, memory`,
      `${start.toFixed(0)} ms, ${imported} ms, ${memory.toFixed(1)} MB`,
    ];
  }
}

/** @param {import("./rig.mjs").Rig} rig @returns {import("./turns.mjs").Measures} */
export async function* crowds(rig) {
  const medians = [];
  for (const fighters of [10, 100]) {
    const fight = await rig.tablet({ units: 100, fighters });
    await fight.open("#/fight");
    await fight.page.waitForFunction((count) => document.querySelectorAll(".fighter").length === count, fighters);
    const { answer } = await fight.page.evaluate(timeEvents, { selector: ".next button", repeats: 30 });
    await fight.close();
    const median = percentile(answer, 0.5);
    medians.push(median);
    yield [`${fighters} fighters: Next`, `${median.toFixed(1)} ms`];
  }
  const [few = Number.NaN, many = Number.NaN] = medians;
  yield ["Next with 100 fighters, against 10", `${(many / few).toFixed(1)} times`];

  for (const encounters of [20, 200]) {
    const prepared = await rig.tablet({ units: 100, fighters: 0, encounters });
    await prepared.open("#/fight");
    const opened = await prepared.page.evaluate(() => performance.now());
    await prepared.page.waitForFunction((count) => document.querySelectorAll(".encounter").length > count, encounters);
    const longest = await prepared.page.evaluate(() => probe.longest);
    await prepared.close();
    yield [`${encounters} encounters: start-up, longest block`, `${opened.toFixed(0)}, ${longest.toFixed(0)} ms`];
  }
}

/** @param {import("./rig.mjs").Rig} rig @returns {import("./turns.mjs").Measures} */
export async function* memory(rig) {
  const tablet = await rig.tablet({ units: 200, slowed: false });
  await tablet.open("#/fight");
  const readings = [];
  for (let batch = 0; batch < 4; batch++) {
    await tablet.page.evaluate(async () => {
      const tap = async (/** @type {string} */ selector, place = 0) => {
        /** @type {HTMLElement} */ (document.querySelectorAll(selector)[place]).click();
        await new Promise((next) => setTimeout(next, 10));
      };
      for (let attack = 0; attack < 250; attack++) {
        await tap(".fighter:not(.attacker) .fighter-main", attack % 11);
        await tap(".action-bar .primary");
        await tap(".action-bar .primary");
        // Undoing it keeps everyone standing.
        await tap("[aria-label^=Undo]");
        await tap(".next button");
        await tap("nav a", 2 + (attack % 4));
        await tap("nav a", 1);
      }
    });
    readings.push((await megabytes(tablet)).toFixed(1));
  }
  yield ["Memory after 250, 500, 750 and 1,000 attacks and screen changes", `${readings.join(", ")} MB`];
  await tablet.close();
}
