// Finds the build tools on PATH, and installs those that are missing under `.tools`.
import { existsSync, readFileSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { output, root, run, say, which } from "./run.mjs";

const WASM = "wasm32-unknown-unknown";
const TRUNK = "0.21.14";
const CONDA_RUST = "1.96.0";
const WASM_SPLIT = "0.2.4";
const BINARYEN = "132";
/** Older releases write a page that fails as it loads. */
const OLDEST_WASM_OPT = 116;

export const tools = join(root, ".tools");
export const toolFolders = ["bin", "rust/bin", "trunk/bin", "binaryen/bin", "lint/bin", "node_modules/.bin"].map(
  (folder) => join(tools, folder),
);
process.env.PATH = [...toolFolders, process.env.PATH].join(delimiter);

/** Where micromamba is at hand, conda-forge has ready-made builds. @param {string} folder @param {...string} packages */
export function fromConda(folder, ...packages) {
  if (!which("micromamba")) return false;
  run(
    "micromamba",
    "create",
    "--yes",
    "--quiet",
    "--prefix",
    join(tools, folder),
    "--channel",
    "conda-forge",
    ...packages,
  );
  return true;
}

function ensureWasmTarget() {
  if (existsSync(output("rustc", "--print", "target-libdir", "--target", WASM))) return;
  say("Installing Rust's WebAssembly target");
  if (!fromConda("rust", `rust=${CONDA_RUST}`, `rust-std-${WASM}=${CONDA_RUST}`)) run("rustup", "target", "add", WASM);
}

function ensureTrunk() {
  if (/^trunk 0\.2[1-9]/.test(output("trunk", "--version"))) return;
  say("Installing Trunk");
  if (!fromConda("trunk", `trunk=${TRUNK}`)) run("cargo", "install", "--locked", "--root", tools, `trunk@${TRUNK}`);
}

/** The tools run for seconds, so it does not pay to spend minutes optimizing them. @param {...string} args */
const compile = (...args) => run("cargo", "install", "--debug", "--root", tools, ...args);

function ensureWasmBindgen() {
  const version = readFileSync(join(root, "Cargo.lock"), "utf8").match(/name = "wasm-bindgen"\s+version = "(.+)"/)?.[1];
  if (output("wasm-bindgen", "--version").split(" ")[1] === version) return;
  say(`Compiling wasm-bindgen ${version}, which takes about two minutes`);
  compile("--bin", "wasm-bindgen", `wasm-bindgen-cli@${version}`);
}

function ensureWasmSplit() {
  if (which("wasm-split-cli")) return;
  say("Compiling wasm-split, which takes about a minute");
  compile("--locked", "--features", "build-binary", `wasm_split_cli_support@${WASM_SPLIT}`);
}

function ensureWasmOpt() {
  if (Number(output("wasm-opt", "--version").match(/\d+/)?.[0]) >= OLDEST_WASM_OPT) return;
  say("Installing wasm-opt");
  if (!fromConda("binaryen", `binaryen>=${OLDEST_WASM_OPT}`))
    run("npm", "install", "--prefix", tools, `binaryen@${BINARYEN}`);
}

export function ensureBuildTools() {
  ensureWasmTarget();
  ensureTrunk();
  ensureWasmBindgen();
  ensureWasmSplit();
  ensureWasmOpt();
  ensurePackages();
}

/** The figures are built from npm packages, and the tests run on others. */
function ensurePackages() {
  const installed = statSync(join(root, "node_modules/.package-lock.json"), { throwIfNoEntry: false });
  if (installed && installed.mtimeMs >= statSync(join(root, "package-lock.json")).mtimeMs) return;
  say("Installing the npm packages");
  run("npm", "ci");
}

export function buildSite() {
  ensureBuildTools();
  say("Building the release");
  run("trunk", "build", "--release");
}
