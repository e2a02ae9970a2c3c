// Reading stat blocks, which a worker does while the page stays free.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../lib/run.mjs";
import { percentile, SLOWDOWN } from "./rig.mjs";

const COUNT = 300;

/** @param {string} name */
function copies(name) {
  const block = readFileSync(join(root, "tests/import/files", name), "utf8");
  return Array.from({ length: COUNT }, (_, place) => block.replace("Bog Troll", `Troll ${place}`));
}

/** Runs in the page. Notes how long the worker itself takes. */
function timeTheWorker() {
  window.Worker = class extends Worker {
    /** The first message only names the wasm to load, so the time runs from the latest. */
    sent = 0;

    /** @param {any} message */
    postMessage(message) {
      this.sent = performance.now();
      this.addEventListener("message", (event) => {
        if (probe.inWorker || event.data.startsWith('{"Progress')) return;
        probe.inWorker = performance.now() - this.sent;
      });
      super.postMessage(message);
    }
  };
}

/** Runs in the page. Gives the time from a paste until its review is drawn. @param {string} text */
async function paste(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  await new Promise((next) => setTimeout(next, 300));
  Object.assign(probe, { longest: 0, inWorker: 0 });
  const started = performance.now();
  document
    .querySelector("dialog textarea")
    ?.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  while (!document.querySelector(".proposal")) await new Promise(requestAnimationFrame);
  await new Promise((next) => setTimeout(next));
  return performance.now() - started;
}

/** Pastes, reviews and saves. @param {import("./rig.mjs").Rig} rig @param {string} text @param {boolean} slowed */
async function importOnce(rig, text, slowed) {
  const { page, open, close } = await rig.tablet({ slowed });
  await page.addInitScript(timeTheWorker);
  await open("#/units");
  await page.locator(".units-bar button", { hasText: "Import" }).click();
  await page.waitForTimeout(1000);
  const time = await page.evaluate(paste, text);
  await page.waitForTimeout(500);
  const { inWorker, reading } = await page.evaluate(() => ({ inWorker: probe.inWorker, reading: probe.longest }));
  if (!(await page.textContent(".import-bar"))?.includes(`Import ${COUNT} units`))
    throw new Error("Some were not read");
  await page.evaluate(() => Object.assign(probe, { longest: 0 }).longest);
  await page.locator(".import-bar .primary").click();
  await page.waitForFunction(() => document.querySelector(".toast"), null, { polling: 200 });
  const saving = await page.evaluate(() => probe.longest);
  await close();
  return { time, inWorker, reading, saving };
}

/** @param {import("./rig.mjs").Rig} rig @returns {import("./turns.mjs").Measures} */
export async function* statBlocks(rig) {
  const pastes = {
    text: copies("troll-2014.txt").join("\n"),
    markdown: copies("troll-gm-binder.md").join("\n"),
    JSON: `[${copies("troll-open5e-v2.json").join(",")}]`,
  };
  for (const [format, text] of Object.entries(pastes)) {
    /** @type {Record<"time" | "allSlowed" | "reading" | "saving", number>[]} */
    const turns = [];
    for (let turn = 0; turn < 5; turn++) {
      // The slowdown does not reach a worker, but does keep a core busy. So the worker is timed without it.
      const [slowed, free] = [await importOnce(rig, text, true), await importOnce(rig, text, false)];
      turns.push({ ...slowed, allSlowed: slowed.time - slowed.inWorker + SLOWDOWN * free.inWorker });
    }
    /** @param {keyof (typeof turns)[number]} measure */
    function median(measure) {
      const times = turns.map((turn) => turn[measure]);
      const ms = percentile(times, 0.5);
      return ms ? `${ms.toFixed(0)} ms` : "under 50 ms";
    }
    const what = `${COUNT} stat blocks as ${format}`;
    yield [`${what}: as timed, with the worker slowed too`, `${median("time")}, ${median("allSlowed")}`];
    yield [`${what}: longest block, reading and saving`, `${median("reading")}, ${median("saving")}`];
  }
}
