// Reads a figure's outlines from an icon package, or from `drawn.svg`.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

/** The markup of a picture named `set:name`. @param {string} source @returns {string} */
function markup(source) {
  const [set, name = ""] = source.split(":");
  const found =
    set === "drawn"
      ? readFileSync(new URL("drawn.svg", import.meta.url), "utf8").match(`<path id="${name}".*/>`)?.[0]
      : require(`@iconify-json/${set}/icons.json`).icons[name]?.body;
  if (!found) throw new Error(`There is no picture called ${source}`);
  return found;
}

/** @param {string} element @param {string} name */
const attribute = (element, name) => element.match(` ${name}="([^"]*)"`)?.[1];

/** @param {string} element */
function pathData(element) {
  const number = (/** @type {string} */ name) => Number(attribute(element, name) ?? attribute(element, "r"));
  const [x, y, rx, ry] = [number("cx"), number("cy"), number("rx"), number("ry")];
  return attribute(element, "d") ?? `M${x - rx} ${y}a${rx} ${ry} 0 0 0 ${2 * rx} 0a${rx} ${ry} 0 0 0 ${-2 * rx} 0z`;
}

/** Each filled shape's path data, without its color, and its own transform. @param {string} source */
export function outlines(source) {
  const elements = markup(source).match(/<(path|circle|ellipse) [^>]*>/g) ?? [];
  return elements
    .filter((element) => attribute(element, "fill") !== "none")
    .map((element) => ({ data: pathData(element), transform: attribute(element, "transform") ?? "" }));
}
