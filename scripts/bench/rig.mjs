// A slowed browser with a roster of any size, and the arithmetic of reporting.
import { chromium } from "@playwright/test";
import { chromiumPath } from "../lib/browsers.mjs";
import { serve } from "../lib/server.mjs";

export const SLOWDOWN = 4;

/** @param {number[]} values @param {number} share */
export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;

/** Lengths spread evenly over the middle scales. @param {number} place */
export const metersOf = (place) => (10 ** (((place * 7919) % 1000) / 200 - 1)).toFixed(3);

/** @param {{ units: number, fighters: number, encounters: number }} counts @param {object[]} weapons */
function records({ units, fighters, encounters }, weapons) {
  /** @type {[string, object][]} */
  const all = [["format", { version: 1 }]];
  for (let id = 1; id <= units; id++) {
    const length = `${id <= fighters ? 1 + (id % 12) / 2 : metersOf(id)} m`;
    all.push([
      `unit:${id}`,
      { name: `Unit ${id}`, sizes: { length }, written_for: "own", strength: 50 + (id % 40), dex: 50, weapons },
    ]);
    if (id <= fighters) all.push([`fighter:${id}`, { unit: id, side: id % 2 ? "party" : "foes" }]);
  }
  for (let id = 1; id <= encounters; id++) {
    const members = [1, 2, 3].map((place) => ({ unit: 1 + ((id + place) % units), count: place, side: "foes" }));
    all.push([`encounter:${id}`, { name: `Encounter ${id}`, members }]);
  }
  return all.map(([name, value]) => ({ name: `tall-order:${name}`, value: JSON.stringify(value) }));
}

/** Runs in the page before the app: notes the first answer, long tasks, and the wasm's memory. */
function instrument() {
  const probe = { firstAnswer: 0, longest: 0, memory: /** @type {WebAssembly.Memory | undefined} */ (undefined) };
  Object.assign(window, { probe });
  new PerformanceObserver((tasks) => {
    for (const task of tasks.getEntries()) probe.longest = Math.max(probe.longest, task.duration);
  }).observe({ type: "longtask" });
  addEventListener("TrunkApplicationStarted", (event) => {
    probe.memory = /** @type {CustomEvent} */ (event).detail.wasm.memory;
  });
  const watcher = new MutationObserver(() => {
    if (!document.querySelector("[data-result]")) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => Object.assign(probe, { firstAnswer: performance.now() })));
  });
  watcher.observe(document, { childList: true, subtree: true });
}

export class Rig {
  /** The open tablets that are to be slowed. @type {Set<import("@playwright/test").CDPSession>} */
  #slowed = new Set();

  /** @param {string} site @param {import("@playwright/test").Browser} browser @param {Awaited<ReturnType<typeof serve>>} server */
  constructor(site, browser, server) {
    this.site = site;
    this.browser = browser;
    this.server = server;
  }

  /** @param {string} site The folder of a built site. */
  static async start(site) {
    return new Rig(site, await chromium.launch({ executablePath: chromiumPath() }), await serve(site));
  }

  /** Slowing a page keeps a core busy, so it is lifted while another site has its turn. @param {boolean} isSlowed */
  async setSlowed(isSlowed) {
    const rate = isSlowed ? SLOWDOWN : 1;
    for (const devtools of this.#slowed) await devtools.send("Emulation.setCPUThrottlingRate", { rate });
  }

  /** A tablet that has not loaded the app yet. With no units, it is a first visit. */
  async tablet({
    units = 0,
    fighters = 12,
    encounters = 0,
    dice = "2D+1",
    blades = 1,
    slowed = true,
    keptOffline = true,
  } = {}) {
    const weapons = [...Array(blades).fill({ name: "Blade", dice }), { name: "Bow", dice: "1D+2", reach: "ranged" }];
    const origins = units
      ? [{ origin: new URL(this.server.url).origin, localStorage: records({ units, fighters, encounters }, weapons) }]
      : [];
    const context = await this.browser.newContext({
      viewport: { width: 1180, height: 820 },
      hasTouch: true,
      serviceWorkers: keptOffline ? "allow" : "block",
      storageState: { cookies: [], origins },
    });
    await context.addInitScript(instrument);
    const page = await context.newPage();
    page.setDefaultTimeout(120_000);
    const devtools = await context.newCDPSession(page);
    if (slowed) {
      this.#slowed.add(devtools);
      await this.setSlowed(true);
    }
    const open = async (link = "") => {
      await page.goto(this.server.url + link);
      await page.waitForSelector("main .screen");
    };
    const close = () => {
      this.#slowed.delete(devtools);
      return context.close();
    };
    return { page, devtools, open, close };
  }

  /** Any that a part left open when it failed. */
  async closeTablets() {
    this.#slowed.clear();
    for (const context of this.browser.contexts()) await context.close();
  }

  async stop() {
    await this.browser.close();
    await this.server.stop();
  }
}
