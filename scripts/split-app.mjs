// Splits the app's wasm in two, so that the first answer does not wait for the other screens.
// Trunk has no such step, so this redoes its last two (wasm-bindgen and wasm-opt) after wasm-split.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { output, run } from "./lib/run.mjs";

/** What wasm-split calls the second file, and the script that fetches it. */
const [SECOND, LOADER] = ["split_screens.wasm", "__wasm_split.js"];

const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];
/** Like functions, left whole and sorted by name, gzip better. */
const SKIPPED_PASSES = ["inlining-optimizing", "merge-similar-functions", "local-cse"];
const OPTIMIZE = [
  "-Oz",
  "--enable-mutable-globals",
  "--reorder-functions-by-name",
  "--strip-debug",
  ...FEATURES.map((feature) => `--enable-${feature}`),
  ...SKIPPED_PASSES.map((pass) => `--skip-pass=${pass}`),
];

/** @param {string} profile */
function linkedWasm(profile) {
  const { target_directory: target } = JSON.parse(output("cargo", "metadata", "--no-deps", "--format-version=1"));
  return join(target, "wasm32-unknown-unknown", profile, "tall-order-app.wasm");
}

/** @param {string} site @param {string} profile */
export function splitApp(site, profile) {
  const [, app = "", hash] =
    readdirSync(site)
      .join()
      .match(/(tall-order-app-(\w+))\.js/) ?? [];
  // Trunk's hash goes into every name, so that no cache can mix two builds.
  const [second, loader] = [`screens-${hash}.wasm`, `loader-${hash}.js`];
  const work = mkdtempSync(join(tmpdir(), "tall-order-"));
  run("wasm-split-cli", linkedWasm(profile), work, "--out-name", app);
  const options = ["--target=web", "--keep-lld-exports", "--no-demangle", "--no-typescript"];
  run("wasm-bindgen", join(work, `${app}.wasm`), "--out-dir", work, "--out-name", app, ...options);

  /** @param {string} from @param {string} to */
  function placeWasm(from, to) {
    if (profile === "release") run("wasm-opt", join(work, from), "-o", join(site, to), ...OPTIMIZE);
    else writeFileSync(join(site, to), readFileSync(join(work, from)));
  }
  /** @param {string} from @param {string} to */
  function placeScript(from, to) {
    const script = readFileSync(join(work, from), "utf8");
    // The wasm knows its imports by the loader's old name, so only the path changes.
    writeFileSync(join(site, to), script.replace(SECOND, second).replaceAll(`from "./${LOADER}`, `from "./${loader}`));
  }
  placeWasm(`${app}_bg.wasm`, `${app}_bg.wasm`);
  placeWasm(SECOND, second);
  placeScript(`${app}.js`, `${app}.js`);
  placeScript(LOADER, loader);
  rmSync(work, { recursive: true });

  const page = join(site, "index.html");
  const preload = `<link rel="modulepreload" href="./${loader}">`;
  writeFileSync(page, readFileSync(page, "utf8").replace(/<link[^>]*modulepreload/, `${preload}$&`));
}
