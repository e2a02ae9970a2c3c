// What has to be fetched, gzipped, before each kind of first use.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../lib/run.mjs";
import { isFetchedFirst, siteWeight, weigh } from "../lib/weight.mjs";

/** @param {string} url */
const fileOf = (url) => new URL(url).pathname.split("/").pop() ?? "";

/** Runs in the page. Notes when the first screen is drawn. */
function noteFirstScreen() {
  const watcher = new MutationObserver(() => {
    if (!document.querySelector("main .screen")) return;
    probe.firstScreen = performance.now();
    watcher.disconnect();
  });
  watcher.observe(document, { childList: true, subtree: true });
}

/**
 * The code that had arrived by then, and so not what is fetched in the background.
 * @param {import("./rig.mjs").Rig} rig @param {number} fighters
 */
async function filesForFight(rig, fighters) {
  const { page, open, close } = await rig.tablet({ units: fighters, fighters, slowed: false, keptOffline: false });
  await page.addInitScript(noteFirstScreen);
  await open("#/fight");
  const urls = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .filter((entry) => entry.startTime + entry.duration <= probe.firstScreen)
      .map((entry) => entry.name),
  );
  await close();
  return urls.map(fileOf).filter((name) => name.endsWith(".wasm") && !isFetchedFirst(name));
}

/** The workers' files, from opening Import until the review is drawn. @param {import("./rig.mjs").Rig} rig */
async function filesForPaste(rig) {
  const { page, open, close } = await rig.tablet({ slowed: false, keptOffline: false });
  await open("#/units");
  await page.waitForLoadState("networkidle");
  /** @type {Set<string>} */
  const files = new Set();
  page.context().on("request", (request) => files.add(fileOf(request.url())));
  await page.locator(".units-bar button", { hasText: "Import" }).click();
  const block = readFileSync(join(root, "tests/import/files/troll-2014.txt"), "utf8");
  await page.fill("dialog textarea", block);
  await page.waitForSelector(".proposal");
  await close();
  return [...files];
}

/** @param {import("./rig.mjs").Rig} rig @returns {import("./turns.mjs").Measures} */
export async function* downloads(rig) {
  const { first, whole } = siteWeight(rig.site);
  yield ["Gzipped: before the first answer, the whole site", `${first.toFixed(0)}, ${whole.toFixed(0)} KB`];
  const weighed = (/** @type {string[]} */ files) => `${weigh(rig.site, files).toFixed(0)} KB, files: ${files.length}`;
  yield ["More to fetch for a first link to Fight", weighed(await filesForFight(rig, 0))];
  yield ["The same with a fight under way", weighed(await filesForFight(rig, 12))];
  yield ["More to fetch for a pasted stat block", weighed(await filesForPaste(rig))];
}
