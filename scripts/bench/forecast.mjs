// The forecast: fights a second in the worker and natively, how soon the screen answers, and how time grows.
//
// A baseline is any other simulator of the same fight. It is run as `node SCRIPT FIGHTS < INPUT`, and prints JSON
// with its fights a second in `perSecond`.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { output } from "../lib/run.mjs";
import { percentile } from "./rig.mjs";

const PARTY = "Knight,Wizard,Elf ranger,Dwarf warrior";
const FOES = "Goblin x6";
const SERIES = 7;
const BASELINE_FIGHTS = 100_000;

/** @typedef {import("@playwright/test").Page} Page */

/** @param {number[]} values */
const median = (values) => percentile(values, 0.5);
/** @param {string} path */
const fromCaller = (path) => resolve(process.env.INIT_CWD ?? ".", path);

/** Runs in the page before the app: keeps the last question of who wins that it asks its worker. */
function keepQuestions() {
  const post = Worker.prototype.postMessage;
  /** @this {Worker} @param {any} message */
  Worker.prototype.postMessage = function (message) {
    if (String(message[1]).includes('"topic":"WhoWins"')) document.documentElement.dataset.question = message[1];
    post.call(this, message);
  };
}

/**
 * Has a worker of its own answer the app's question again and again, once the app's has gone quiet.
 * @param {Page} page @param {string} party @param {string} foes
 */
async function timeInWorker(page, party, foes) {
  await page.evaluate((link) => location.assign(link), `#/forecast?party=${party}&foes=${foes}`);
  await page.waitForTimeout(200);
  await page.waitForSelector('[data-result="win"]');
  await page.evaluate(() => location.assign("#/rules"));
  await page.waitForTimeout(500);
  const runs = await page.evaluate(async (series) => {
    const worker = new Worker("reader.js");
    worker.postMessage("tall-order-forecaster");
    const runs = [];
    for (let id = 0; id <= series; id++) {
      const started = performance.now();
      /** @type {{ fights: number, rounds: number }} */
      const tally = await new Promise((done) => {
        worker.onmessage = ({ data }) => {
          const { is_final, tally } = JSON.parse(data)[1].Summary;
          if (is_final) done(tally);
        };
        worker.postMessage([id, document.documentElement.dataset.question]);
      });
      runs.push({ ...tally, ms: performance.now() - started });
    }
    worker.terminate();
    // The first waits for the wasm.
    return runs.slice(1);
  }, SERIES);
  return {
    perSecond: median(runs.map(({ fights, ms }) => (1000 * fights) / ms)),
    microsecondsARound: median(runs.map(({ rounds, ms }) => (1000 * ms) / rounds)),
  };
}

/** Runs in the page: adds a foe, and gives the milliseconds to the first figure, all the fights, and the new curve. */
async function timeOneMoreFoe() {
  /** @param {string} selector */
  const shown = (selector) => document.querySelector(selector)?.outerHTML;
  const fallers = shown(".fallers");
  const curve = shown(".dial-curve polyline");
  const started = performance.now();
  /** @param {() => unknown} hasHappened */
  const when = async (hasHappened) => {
    do await new Promise(requestAnimationFrame);
    while (!hasHappened());
    return performance.now() - started;
  };
  /** @type {HTMLElement} */ (document.querySelector('[aria-label="Raise: How many Goblin"]')).click();
  const [first, all, whole] = await Promise.all([
    when(() => shown(".fallers") !== fallers),
    when(() => shown('[data-result="win"]')),
    when(() => shown(".dial-curve polyline") !== curve),
  ]);
  return { first, all, whole };
}

function nativePerSecond() {
  const pairs = Array(SERIES).fill([PARTY, FOES]).flat();
  const printed = output("cargo", "run", "--quiet", "--profile=speed", "--example=forecast", "--", ...pairs);
  return median([...printed.matchAll(/(\d+) a second/g)].map((match) => Number(match[1])));
}

/** @param {string} script @param {string} [inputFile] */
function baselinePerSecond(script, inputFile) {
  const input = inputFile ? readFileSync(fromCaller(inputFile)) : "";
  const run = () => execFileSync(process.execPath, [fromCaller(script), String(BASELINE_FIGHTS)], { input });
  return median(Array.from({ length: 3 }, () => JSON.parse(String(run())).perSecond));
}

/** @param {string} [baseline] @param {string} [baselineInput] */
export function forecastBeside(baseline, baselineInput) {
  /** @param {import("./rig.mjs").Rig} rig @returns {import("./turns.mjs").Measures} */
  return async function* forecast(rig) {
    const { page, open, close } = await rig.tablet({ slowed: false, keptOffline: false });
    await page.addInitScript(keepQuestions);
    await open();
    const { perSecond } = await timeInWorker(page, PARTY, FOES);
    yield ["Four heroes against six goblins, not slowed: fights a second in the browser", perSecond.toFixed(0)];
    if (baseline) {
      const theirs = baselinePerSecond(baseline, baselineInput);
      yield ["The baseline: fights a second", `${theirs} (ours is ${(perSecond / theirs).toFixed(1)} times)`];
    }

    // Each fighter strikes about as often whatever the size of the fight, so this should stay level.
    const costs = [];
    for (const each of [3, 6, 12, 24, 48]) {
      const { microsecondsARound } = await timeInWorker(page, `Knight x${each}`, `Knight x${each}`);
      costs.push((microsecondsARound / (2 * each)).toFixed(2));
    }
    yield ["6, 12, 24, 48 and 96 knights: µs for one fighter's round", costs.join(", ")];
    await close();

    const slowed = await rig.tablet({ keptOffline: false });
    await slowed.open(`#/forecast?party=${PARTY}&foes=${FOES}`);
    const times = [];
    for (let turn = 0; turn < 5; turn++) {
      await slowed.page.waitForSelector('[data-result="win"]');
      await slowed.page.waitForSelector(".dial-fair");
      times.push(await slowed.page.evaluate(timeOneMoreFoe));
    }
    await slowed.close();
    const medians = [times.map(({ first }) => first), times.map(({ all }) => all), times.map(({ whole }) => whole)];
    yield [
      "One more goblin, the page slowed: first figure, all fights, whole curve",
      `${medians.map((series) => median(series).toFixed(0)).join(", ")} ms`,
    ];
    yield ["Four heroes against six goblins: fights a second, native", nativePerSecond().toFixed(0)];
  };
}
