// Reading and working the chart.
import { drawn, field } from "./app.mjs";

export const stage = (page) => page.getByRole("application", { name: "The line-up" });
export const compare = (page) => page.getByRole("region", { name: "Compare" });
export const figure = (page, name) => page.locator(`.stage [data-figure="${name}"]`);

export async function measure(page, name) {
  await drawn(page);
  const { x, y, width, height } = await figure(page, name).evaluate((use) => use.getBoundingClientRect().toJSON());
  return { x: x + width / 2, y: y + height / 2, side: Math.max(width, height) };
}

export async function press(page, key) {
  await stage(page).press(key);
  await drawn(page);
}

export async function find(scope, name) {
  await field(scope, "Search the chart").fill(name);
  await scope.getByRole("button", { name }).first().waitFor();
  await field(scope, "Search the chart").press("Enter");
}

/** Moves fingers in a straight line, each given as its start and its end. */
export async function slide(page, ...fingers) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const at = (share) => fingers.map(([from, to], id) => ({ id, x: from + (to - from) * share, y: 450 }));
  await touch("touchStart", at(0));
  for (const share of [0.25, 0.5, 0.75, 1]) await touch("touchMove", at(share));
  await touch("touchEnd", []);
}

/** The boxes that the browser has drawn. A figure's is that of its ink, so a loose crop would show. */
export const picture = (page) =>
  stage(page).evaluate((stage) => {
    const boxes = (attribute) =>
      [...stage.querySelectorAll(`[${attribute}]`)].map((each) => ({
        name: each.getAttribute(attribute),
        detail: each.lastElementChild?.textContent,
        ...each.getBoundingClientRect().toJSON(),
      }));
    const bands = [...stage.querySelectorAll(".band-start")].map((text) => ({
      start: text.textContent,
      y: text.getCTM().f,
    }));
    const ground = stage.querySelector(".ground").getBBox().y;
    return {
      ...stage.getBoundingClientRect().toJSON(),
      figures: boxes("data-figure"),
      labels: boxes("data-label"),
      bands,
      ground,
    };
  });
