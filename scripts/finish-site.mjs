// Trunk's post-build hook. It splits the app's wasm. For a release it also joins the style sheets,
// minifies them and the scripts, and adds the content security policy and the service worker.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { transformSync } from "esbuild";
import { splitApp } from "./split-app.mjs";

const OLDEST_BROWSER = "safari16.4";

/** @param {string | Buffer} content */
const integrity = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;
/** @param {string} content */
const shortHash = (content) => createHash("sha256").update(content).digest("hex").slice(0, 10);

/** @param {string} code @param {"css" | "js"} loader */
const minified = (code, loader) => transformSync(code, { loader, minify: true, target: OLDEST_BROWSER }).code;

/** @param {string} site */
function minifyScripts(site) {
  for (const name of readdirSync(site)) {
    const file = join(site, name);
    if (name.endsWith(".js")) writeFileSync(file, minified(readFileSync(file, "utf8"), "js"));
  }
}

/** One request in place of one for each file. @param {string} site @param {string} html */
function joinStyles(site, html) {
  const links = html.match(/<link[^>]*rel="?stylesheet[^>]*>/g) ?? [];
  const files = links.map((link) => join(site, link.match(/[\w-]+\.css/)?.[0] ?? ""));
  const css = minified(files.map((file) => readFileSync(file, "utf8")).join("\n"), "css");
  for (const file of files) rmSync(file);
  const name = `style-${shortHash(css)}.css`;
  writeFileSync(join(site, name), css);
  const joined = `<link rel="stylesheet" href="${name}" integrity="${integrity(css)}">`;
  return links.reduce((page, link, place) => page.replace(link, place === 0 ? joined : ""), html);
}

/** @param {string} html */
function policy(html) {
  const inline = [...html.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].flatMap(([, code]) =>
    code ? [`'${integrity(code)}'`] : [],
  );
  return `default-src 'self'; script-src 'self' 'wasm-unsafe-eval' ${inline.join(" ")}; object-src 'none'; base-uri 'none'; form-action 'none'`;
}

/** Trunk names files before wasm-opt runs, so a release is known by its contents. @param {string} site */
export function writeWorker(site) {
  const names = readdirSync(site).filter((name) => name !== "sw.js");
  const files = Object.fromEntries(
    names.map((name) => [name === "index.html" ? "./" : name, integrity(readFileSync(join(site, name)))]),
  );
  const release = JSON.stringify({ build: shortHash(JSON.stringify(files)), files });
  const worker = readFileSync(new URL("../static/sw.js", import.meta.url), "utf8");
  writeFileSync(join(site, "sw.js"), `const RELEASE = ${release};\n${worker}`);
}

/** @param {string} site */
function finish(site) {
  minifyScripts(site);
  const page = join(site, "index.html");
  const html = joinStyles(site, readFileSync(page, "utf8"));
  const head = `<meta http-equiv="Content-Security-Policy" content="${policy(html)}"><meta name="build" content="${shortHash(html)}">`;
  writeFileSync(
    page,
    html.replace(/<meta charset[^>]*>/, (charset) => charset + head),
  );
  writeWorker(site);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { TRUNK_STAGING_DIR: site = "dist", TRUNK_PROFILE: profile = "debug" } = process.env;
  splitApp(site, profile);
  if (profile === "release") finish(site);
}
