// Splits the app's wasm, so that the first answer waits for nothing that it does not need.
// Trunk has no such step, so this redoes its last two (wasm-bindgen and wasm-opt) after wasm-split.
//
// Each `#[wasm_split(name)]` in the app becomes `part-name`, and what several parts share goes into `part-chunk`s.
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { output, run, runIgnoring } from "./lib/run.mjs";

/** What wasm-split calls the script that fetches the parts. */
const LOADER = "__wasm_split.js";

const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];
/** Like functions, left whole and sorted by name, gzip better. */
const SKIPPED_PASSES = ["inlining-optimizing", "merge-similar-functions", "local-cse"];
const OPTIMIZE = [
  // Rebuilding the control flow leaves work for two more rounds, and saves about 1%.
  "--flatten",
  "--rereloop",
  "-Oz",
  "-Oz",
  "--enable-mutable-globals",
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
  "--strip-target-features",
  ...FEATURES.map((feature) => `--enable-${feature}`),
  ...SKIPPED_PASSES.map((pass) => `--skip-pass=${pass}`),
];

/** @param {string} profile */
function linkedWasm(profile) {
  const { target_directory: target } = JSON.parse(output("cargo", "metadata", "--no-deps", "--format-version=1"));
  return join(target, "wasm32-unknown-unknown", profile, "tall-order-app.wasm");
}

/** wasm-opt warns that it skips the names of labels, which are stripped anyway. @param {string} from @param {string} to */
const optimize = (from, to) => runIgnoring(/unknown name subsection/, "wasm-opt", from, "-o", to, ...OPTIMIZE);

/** Edits what a tool wrote, and stops if a new version writes something else. @param {string} text @param {string} from @param {string} to */
function replaced(text, from, to) {
  if (!text.includes(from)) throw new Error(`Expected to find ${from}`);
  return text.replaceAll(from, to);
}

/**
 * Has the loader go through `static/boot.js`, which tells a new release from a bad connection, and
 * fetches every part once the first screen is up.
 * @param {string} loader
 */
function throughBoot(loader) {
  const wrapper = "function wrapAsyncCb(callee) {";
  const listing = replaced(loader, wrapper, `${wrapper}\n    tallOrder.addPart(callee);`);
  return replaced(listing, "WebAssembly.instantiateStreaming(", "tallOrder.instantiate(");
}

/**
 * Starts the two downloads as soon as the page is read. WebKit would fetch a preloaded wasm twice, so
 * a script fetches it, and the one in `Trunk.toml` takes the response.
 * @param {string} html @param {string} wasm @param {string} loader
 */
function fetchingEarly(html, wasm, loader) {
  const script = `<script>window.appWasm = fetch("./${wasm}"); appWasm.catch(() => {})</script>`;
  return replaced(html, "</title>", `</title>${script}<link rel="modulepreload" href="./${loader}">`);
}

/** @param {string} site @param {string} profile */
export function splitApp(site, profile) {
  const script = readdirSync(site).find((name) => /^tall-order-app-\w+\.js$/.test(name));
  if (!script) throw new Error(`Trunk left no app in ${site}`);
  const app = script.replace(".js", "");
  // Trunk's hash goes into every name, so that no cache can mix two builds.
  const hash = app.replace("tall-order-app-", "");

  const work = mkdtempSync(join(tmpdir(), "tall-order-"));
  run("wasm-split-cli", linkedWasm(profile), work, "--out-name", app);
  const options = ["--target=web", "--keep-lld-exports", "--no-demangle", "--no-typescript"];
  run("wasm-bindgen", join(work, `${app}.wasm`), "--out-dir", work, "--out-name", app, ...options);

  /** @param {string} from @param {string} to */
  function placeWasm(from, to) {
    if (profile === "release") optimize(join(work, from), join(site, to));
    else copyFileSync(join(work, from), join(site, to));
  }
  placeWasm(`${app}_bg.wasm`, `${app}_bg.wasm`);

  let loader = throughBoot(readFileSync(join(work, LOADER), "utf8"));
  for (const [, file = "", name] of loader.matchAll(/"\.\/((?:split_)?(\w+)\.wasm)"/g)) {
    const part = `part-${name}-${hash}.wasm`;
    placeWasm(file, part);
    loader = replaced(loader, `"./${file}"`, `"./${part}"`);
  }
  const loaderName = `loader-${hash}.js`;
  writeFileSync(join(site, loaderName), loader);

  // The wasm knows its imports by the loader's old name, so only the path changes.
  const bindings = readFileSync(join(work, script), "utf8");
  writeFileSync(join(site, script), replaced(bindings, `from "./${LOADER}`, `from "./${loaderName}`));
  rmSync(work, { recursive: true });

  const page = join(site, "index.html");
  writeFileSync(page, fetchingEarly(readFileSync(page, "utf8"), `${app}_bg.wasm`, loaderName));
}
