// Trunk's build hook. Writes `figures.svg`: one symbol for each figure, cropped tight, facing right
// and with no color of its own. The app stretches each to the proportions of the real thing.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { svgPathBbox } from "svg-path-bbox";
import svgpath from "svgpath";
import { outlines } from "./outlines.mjs";

/**
 * @typedef {object} Art
 * @property {string} from The picture, as `set:name`.
 * @property {boolean} [flip] Whether it faces left.
 * @property {number} [turn] Degrees clockwise, to lay it level or stand it up.
 * @property {number[]} [without] Which of its contours are scenery, counted from 0.
 * @property {number[][]} [crowd] Where copies stand, in its own widths and heights.
 */

/** The longest side of a symbol. Whole numbers at this size are smooth enough, and compress well. */
const SIDE = 800;
const CREDIT =
  "Figures from game-icons.net (Lorc, Delapouite, Skoll, Cathelineau, Caro Asercion, DarkZaitzev, John Colburn and Willdabeast; CC BY 3.0), Twemoji (CC BY 4.0) and Noto Emoji (Apache 2.0), cropped and made one color, and by Tall Order (MIT).";

/** @param {string[]} paths */
function bounds(paths) {
  const [left, top, right, bottom] = svgPathBbox(paths.join(""));
  return { left, top, width: right - left, height: bottom - top };
}

/** @param {Art} art */
function posed({ from, flip, turn = 0, without = [] }) {
  let contour = 0;
  const pose = `scale(${flip ? -1 : 1} 1) rotate(${turn})`;
  const paths = outlines(from).map(({ data, transform }) => {
    const contours = svgpath(data).abs().unarc().transform(`${pose} ${transform}`).toString().split(/(?=M)/);
    return contours.filter(() => !without.includes(contour++)).join("");
  });
  return paths.filter(Boolean);
}

/** @param {string[]} paths @param {number[][]} places */
function repeated(paths, places) {
  const { width, height } = bounds(paths);
  return places.flatMap(([x = 0, y = 0]) => paths.map((path) => `${svgpath(path).translate(x * width, y * height)}`));
}

/** @param {string} key @param {Art} art */
function symbol(key, art) {
  const paths = repeated(posed(art), art.crowd ?? [[0, 0]]);
  const { left, top, width, height } = bounds(paths);
  const zoom = SIDE / Math.max(width, height);
  const cropped = paths.map((path) => svgpath(path).translate(-left, -top).scale(zoom).round(0).rel());
  const viewBox = `0 0 ${Math.round(width * zoom)} ${Math.round(height * zoom)}`;
  const shapes = cropped.map((path) => `<path d="${path}"/>`).join("");
  return `<symbol id="${key}" viewBox="${viewBox}" preserveAspectRatio="none">${shapes}</symbol>`;
}

/** @type {Record<string, Art>} */
const figures = JSON.parse(readFileSync(new URL("art.json", import.meta.url), "utf8"));
const symbols = Object.entries(figures).map(([key, art]) => symbol(key, art));
writeFileSync(
  join(process.env.TRUNK_STAGING_DIR ?? "dist", "figures.svg"),
  `<svg xmlns="http://www.w3.org/2000/svg"><desc>${CREDIT}</desc>\n${symbols.join("\n")}\n</svg>\n`,
);
