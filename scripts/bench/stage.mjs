// The stage: how quickly it answers a tap, and how smoothly a reveal plays.
import { percentile } from "./rig.mjs";

const REPEATS = 60;

/** @param {import("./rig.mjs").Rig} rig @returns {import("./turns.mjs").Measures} */
export async function* stage(rig) {
  for (const fighters of [12, 100]) {
    const { page, open, close } = await rig.tablet({ units: 200, fighters });
    await open("#/fight");
    await page.waitForFunction((count) => document.querySelectorAll(".fighter").length === count, fighters);
    const { answer, painted } = await page.evaluate(timeTaps, REPEATS);
    const figures = [percentile(answer, 0.5), percentile(answer, 0.95), percentile(painted, 0.5)];
    yield [
      `${fighters} fighters, a tap on the stage: median, 95th, painted`,
      `${figures.map((time) => time.toFixed(1)).join(", ")} ms`,
    ];

    await open("#/fight?view=players");
    await page.waitForSelector(".players [data-figure]");
    const frames = await page.getByRole("button", { name: "Pull back" }).evaluate(timeReveal);
    // Two frames at 60 Hz are 33.3 ms.
    const smooth = frames.filter((time) => time < 33.9).length / frames.length;
    yield [`${fighters} fighters, Reveal: frames within 33 ms`, `${(100 * smooth).toFixed(1)}% of ${frames.length}`];
    await close();
  }
}

/** Runs in the page. Taps two foes by turns, and times each until it is marked. @param {number} repeats */
async function timeTaps(repeats) {
  const foes = [...document.querySelectorAll(".fight-stage .foes[data-figure]")];
  const marked = () => document.querySelector(".fight-stage .mark.defender")?.getAttribute("transform");
  const answer = [];
  const painted = [];
  for (let tap = 0; tap < repeats; tap++) {
    const foe = /** @type {Element} */ (foes.at(tap % 2 ? 0 : -1));
    const { x, y, width, height } = foe.getBoundingClientRect();
    const before = marked();
    const started = performance.now();
    foe.dispatchEvent(new MouseEvent("click", { bubbles: true, clientX: x + width / 2, clientY: y + height / 2 }));
    for (let tick = 0; tick < 20; tick++) await null;
    document.body.getBoundingClientRect();
    answer.push(performance.now() - started);
    if (marked() === before) throw new Error("A tap on the stage marked no new target.");
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    painted.push(performance.now() - started);
    await new Promise((done) => setTimeout(done, 50));
  }
  return { answer, painted };
}

/** Runs in the page. Gives the length of each frame. @param {HTMLElement | SVGElement} button */
async function timeReveal(button) {
  const times = [];
  let last = await new Promise(requestAnimationFrame);
  /** @type {HTMLElement} */ (button).click();
  do {
    const now = await new Promise(requestAnimationFrame);
    times.push(now - last);
    last = now;
  } while (document.querySelector(".revealing"));
  return times;
}
