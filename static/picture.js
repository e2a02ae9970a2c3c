// Turns a drawing on the page into a PNG, to share or save. Loaded on first use.
// It paints the shapes itself, since an SVG opened as an image loses its sprite and its styles.

const ZOOM = 2;
const FOOTER = 56;
const CREDIT = "Tall Order. Figures: game-icons.net (CC BY 3.0), Twemoji (CC BY 4.0), Noto Emoji.";

/** @param {CanvasRenderingContext2D} canvas @param {Path2D} path @param {CSSStyleDeclaration} style */
function paintPath(canvas, path, style) {
  canvas.setLineDash((style.strokeDasharray.match(/[\d.]+/g) ?? []).map(Number));
  canvas.lineJoin = style.strokeLinejoin === "round" ? "round" : "miter";
  const isStrokeUnder = style.paintOrder.startsWith("stroke");
  if (style.stroke !== "none" && isStrokeUnder) canvas.stroke(path);
  if (style.fill !== "none") canvas.fill(path);
  if (style.stroke !== "none" && !isStrokeUnder) canvas.stroke(path);
}

/** @param {CanvasRenderingContext2D} canvas @param {SVGUseElement} use @param {CSSStyleDeclaration} style */
function paintFigure(canvas, use, style) {
  const symbol = document.getElementById(use.href.baseVal.split("#")[1] ?? "");
  const [, , width = 1, height = 1] = symbol?.getAttribute("viewBox")?.split(" ").map(Number) ?? [];
  canvas.scale(use.width.baseVal.value / width, use.height.baseVal.value / height);
  for (const path of symbol?.children ?? []) paintPath(canvas, new Path2D(path.getAttribute("d") ?? ""), style);
}

/** @param {CanvasRenderingContext2D} canvas @param {SVGTextElement} text @param {CSSStyleDeclaration} style */
function paintText(canvas, text, style) {
  const [left = 0, inset = 0, y = 0] = [text.x, text.dx, text.y].map((lengths) => lengths.baseVal[0]?.value);
  const x = left + inset;
  canvas.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  canvas.textAlign = style.textAnchor === "middle" ? "center" : style.textAnchor === "end" ? "right" : "left";
  canvas.lineJoin = "round";
  if (style.stroke !== "none") canvas.strokeText(text.textContent ?? "", x, y);
  canvas.fillText(text.textContent ?? "", x, y);
}

/** @param {CanvasRenderingContext2D} canvas @param {SVGSVGElement} drawing */
function paintShapes(canvas, drawing) {
  for (const shape of drawing.querySelectorAll("path, use, text")) {
    const style = getComputedStyle(shape);
    if (style.visibility === "hidden") continue;
    const { a, b, c, d, e, f } = /** @type {SVGGraphicsElement} */ (shape).getCTM() ?? new DOMMatrix();
    canvas.save();
    canvas.transform(a, b, c, d, e, f);
    Object.assign(canvas, { fillStyle: style.fill, strokeStyle: style.stroke });
    canvas.globalAlpha = Number(style.fillOpacity);
    canvas.lineWidth = Number.parseFloat(style.strokeWidth);
    if (shape instanceof SVGUseElement) paintFigure(canvas, shape, style);
    else if (shape instanceof SVGTextElement) paintText(canvas, shape, style);
    else paintPath(canvas, new Path2D(shape.getAttribute("d") ?? ""), style);
    canvas.restore();
  }
}

/** @param {SVGSVGElement} drawing @param {string} caption @returns {Promise<Blob | null>} */
async function photograph(drawing, caption) {
  const { width, height } = drawing.getBoundingClientRect();
  const size = { width: width * ZOOM, height: (height + FOOTER) * ZOOM };
  const canvas = Object.assign(document.createElement("canvas"), size).getContext("2d");
  if (!canvas) return null;
  const style = getComputedStyle(drawing);
  const token = (/** @type {string} */ name) => style.getPropertyValue(name);
  canvas.scale(ZOOM, ZOOM);
  canvas.fillStyle = token("--backdrop") || token("--plate");
  canvas.fillRect(0, 0, width, height + FOOTER);
  paintShapes(canvas, drawing);
  canvas.fillStyle = token("--ink");
  canvas.font = `17px ${token("--serif")}`;
  canvas.fillText(caption, 12, height + 22, width - 24);
  canvas.fillStyle = token("--ink-2");
  canvas.font = `10px ${token("--sans")}`;
  canvas.fillText(CREDIT, 12, height + 44, width - 24);
  return new Promise((done) => canvas.canvas.toBlob(done));
}

/**
 * Offers the share sheet on a touch screen, and otherwise saves the file.
 * @param {SVGSVGElement} drawing @param {string} caption @param {(name: string, content: Blob) => void} download
 */
export async function share(drawing, caption, download) {
  const image = await photograph(drawing, caption);
  if (!image) throw new Error("This browser could not make the picture.");
  const name = `tall-order-${drawing.dataset.picture ?? "chart"}.png`;
  const files = [new File([image], name, { type: image.type })];
  if (navigator.maxTouchPoints === 0 || !navigator.canShare?.({ files })) return download(name, image);
  await navigator.share({ files }).catch((error) => error.name === "AbortError" || download(name, image));
}
