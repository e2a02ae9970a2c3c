// Reading stat blocks, which a worker does while the page stays free.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../lib/run.mjs";
import { percentile, report, SLOWDOWN } from "./rig.mjs";

const COUNT = 300;

/** @param {string} name */
function copies(name) {
  const block = readFileSync(join(root, "tests/import/files", name), "utf8");
  return Array.from({ length: COUNT }, (_, place) => block.replace("Bog Troll", `Troll ${place}`));
}

/** Runs in the page. Notes how long the worker itself takes, as the slowdown may not reach it. */
function timeTheWorker() {
  window.Worker = class extends Worker {
    /** @param {any} message */
    postMessage(message) {
      const sent = performance.now();
      this.addEventListener("message", (event) => {
        if (!probe.inWorker && !event.data.startsWith('{"Progress')) probe.inWorker = performance.now() - sent;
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

/** @param {import("./rig.mjs").Rig} rig */
export async function statBlocks(rig) {
  const pastes = {
    text: copies("troll-2014.txt").join("\n"),
    markdown: copies("troll-gm-binder.md").join("\n"),
    JSON: `[${copies("troll-open5e-v2.json").join(",")}]`,
  };
  for (const [format, text] of Object.entries(pastes)) {
    /** @type {[number[], number[], number[], number[]]} */
    const [measured, allSlowed, blocks, saves] = [[], [], [], []];
    for (let turn = 0; turn < 5; turn++) {
      const { page, open, close } = await rig.tablet();
      await page.addInitScript(timeTheWorker);
      await open("#/units");
      await page.locator(".units-bar button", { hasText: "Import" }).click();
      await page.waitForTimeout(1000);
      const time = await page.evaluate(paste, text);
      await page.waitForTimeout(300);
      const { inWorker, longest } = await page.evaluate(() => ({ inWorker: probe.inWorker, longest: probe.longest }));
      if (!(await page.textContent(".import-bar"))?.includes(`Import ${COUNT} units`))
        throw new Error("Some were not read");
      measured.push(time);
      allSlowed.push(time + (SLOWDOWN - 1) * inWorker);
      blocks.push(longest);
      await page.evaluate(() => Object.assign(probe, { longest: 0 }).longest);
      await page.locator(".import-bar .primary").click();
      await page.waitForFunction((count) => localStorage.length > count, COUNT, { polling: 200 });
      saves.push(await page.evaluate(() => probe.longest));
      await close();
    }
    const [time, slowed, ...longest] = [measured, allSlowed, blocks, saves].map((times) =>
      percentile(times, 0.5).toFixed(0),
    );
    report(
      `${COUNT} stat blocks as ${format}: review, with the worker's share ×${SLOWDOWN}`,
      `${time} ms, ${slowed} ms`,
    );
    report(
      `${COUNT} stat blocks as ${format}: longest block, reading and saving`,
      longest.map((ms) => (ms === "0" ? "under 50 ms" : `${ms} ms`)).join(", "),
    );
  }
}
