// How quickly the app answers a keystroke, a tap or a drag.
import { timeEvents } from "./events.mjs";
import { percentile } from "./rig.mjs";

const REPEATS = 60;

/** @param {import("./rig.mjs").Rig} rig @returns {import("./turns.mjs").Measures} */
export async function* typing(rig) {
  /** @type {[string, string, string, string[]?][]} */
  const actions = [
    ["a length", "#/size?len=4ft", "input[name=len]", ["40 ft", "41 ft", "5 ft", "52 ft"]],
    [
      "a weapon's dice",
      "#/attack?a.size=3.3&d.size=2.4&score=70&d.bp=30&d.dex=50&dmg=1D",
      "input[name=dmg]",
      ["2D", "2D+1", "3D+1", "3D"],
    ],
    ["a target (tap)", "#/fight", ".fighter:not(.attacker) .fighter-main"],
    ["Next (tap)", "#/fight", ".next button"],
    ["a unit's STR, saved", "#/units?unit=1", "input[name=strength]", ["6", "64", "7", "72"]],
    ["a search", "#/units", "input[name=find]", ["unit 1", "unit 12", "unit 1", "unit"]],
  ];
  for (const units of [200, 2000]) {
    const { page, open, close } = await rig.tablet({ units });
    for (const [name, link, selector, texts] of actions) {
      await open(link);
      const { answer, painted } = await page.evaluate(timeEvents, { selector, texts, repeats: REPEATS });
      const figures = [percentile(answer, 0.5), percentile(answer, 0.95), percentile(painted, 0.5)];
      yield [
        `${units} units, ${name}: median, 95th, painted`,
        `${figures.map((time) => time.toFixed(1)).join(", ")} ms`,
      ];
    }
    await close();
  }
}

/** @param {import("./rig.mjs").Rig} rig @returns {import("./turns.mjs").Measures} */
export async function* chart(rig) {
  yield await chartFrames(rig, 0);
  yield await chartFrames(rig, 2000);
}

/** @param {import("./rig.mjs").Rig} rig @param {number} units @returns {Promise<[string, string]>} */
async function chartFrames(rig, units) {
  const { page, open, close } = await rig.tablet({ units });
  await open("#/chart?show=units,library,landmarks&pick=Horse");
  await page.waitForSelector("[data-label=Horse]");
  const frames = await page.evaluate(async () => {
    const times = [];
    let last = await new Promise(requestAnimationFrame);
    for (let frame = 0; frame < 320; frame++) {
      const [deltaX, deltaY] =
        [
          [25, 0],
          [0, 12],
          [-25, 0],
          [0, -12],
        ][Math.floor(frame / 80)] ?? [];
      document
        .querySelector(".stage")
        ?.dispatchEvent(new WheelEvent("wheel", { deltaX, deltaY, clientX: 600, cancelable: true }));
      const now = await new Promise(requestAnimationFrame);
      times.push(now - last);
      last = now;
    }
    return times;
  });
  // Two frames at 60 Hz are 33.3 ms.
  const smooth = frames.filter((time) => time < 33.9).length / frames.length;
  await close();
  return [
    `Chart pan and zoom, ${units ? `${units} units` : "the library"}: frames within 33 ms`,
    `${(100 * smooth).toFixed(1)}%`,
  ];
}

/** @param {import("./rig.mjs").Rig} rig @returns {import("./turns.mjs").Measures} */
export async function* grid(rig) {
  const { page, open, close } = await rig.tablet({ units: 200 });
  await open("#/fight");
  const times = [];
  for (let turn = 0; turn < 9; turn++) {
    await page.getByLabel("Manage the fight").click();
    await page.getByRole("button", { name: "Who wins?" }).click();
    await page.waitForSelector('[data-result="win"]');
    const time = await page.getByText("Who can hurt whom").evaluate(async (button) => {
      const started = performance.now();
      /** @type {HTMLElement} */ (button).click();
      for (let tick = 0; tick < 20; tick++) await null;
      while (document.querySelectorAll(".fight-grid button").length < 2 * 6 * 6)
        await new Promise((next) => setTimeout(next));
      document.body.getBoundingClientRect();
      return performance.now() - started;
    });
    times.push(time);
    await page.keyboard.press("Escape");
    await page.waitForTimeout(300);
  }
  yield [
    "The grid for six different units against six: first, median",
    `${times[0]?.toFixed(0)}, ${percentile(times, 0.5).toFixed(0)} ms`,
  ];
  await close();
}
