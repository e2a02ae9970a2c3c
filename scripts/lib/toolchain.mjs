// Finds the build tools on PATH, and installs those that are missing under `.tools`.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, join } from "node:path";
import { isWindows, output, root, run, say, startBeside, succeeds, which } from "./run.mjs";

const WASM = "wasm32-unknown-unknown";
const TRUNK = "0.21.14";
const CONDA_RUST = "1.96.0";
const WASM_SPLIT = "0.2.4";
const BINARYEN = "132";
/** Older releases write a page that fails as it loads. */
const OLDEST_WASM_OPT = 116;

/** What the makers of Trunk and wasm-bindgen call this kind of machine in their releases. */
const HOST = {
  "linux x64": "x86_64-unknown-linux-musl",
  "linux arm64": "aarch64-unknown-linux-gnu",
  "darwin x64": "x86_64-apple-darwin",
  "darwin arm64": "aarch64-apple-darwin",
  "win32 x64": "x86_64-pc-windows-msvc",
}[[process.platform, process.arch].join(" ")];

export const tools = join(root, ".tools");
/** Downloads and compiler output. It outlives a failure, so that a second try resumes. */
const scratch = join(tools, "scratch");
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

/**
 * Installs a program from its makers' release, if that can be reached and runs here.
 * @param {string} program @param {string} url @param {string} [folder] Where the archive keeps it.
 */
function fromRelease(program, url, folder = "") {
  if (!HOST) return false;
  const file = program + (isWindows ? ".exe" : "");
  // GNU tar would take a drive letter for a host, so it is given relative paths.
  const archive = `.tools/scratch/${program}.archive`;
  const unpacked = join(scratch, folder, file);
  for (const made of [scratch, join(tools, "bin")]) mkdirSync(made, { recursive: true });
  const works =
    succeeds("curl", "--fail", "--location", "--connect-timeout", "5", "--speed-time", "10", "-o", archive, url) &&
    succeeds("tar", "-xf", archive, "-C", ".tools/scratch") &&
    succeeds(unpacked, "--version");
  if (works) renameSync(unpacked, join(tools, "bin", file));
  return works;
}

/** The tools run for seconds, so it does not pay to spend minutes optimizing them. @param {...string} args */
function compile(...args) {
  const lean = ["debug", "debug-assertions", "incremental"].map((setting) => `--config=profile.dev.${setting}=false`);
  // The app is compiling too, and takes longer.
  const jobs = `--jobs=${Math.ceil(availableParallelism() / 2)}`;
  run("cargo", "install", "--force", "--debug", jobs, ...lean, "--root", tools, "--target-dir", scratch, ...args);
}

function ensureWasmTarget() {
  if (existsSync(output("rustc", "--print", "target-libdir", "--target", WASM))) return;
  say("Installing Rust's WebAssembly target (under a minute)");
  if (!fromConda("rust", `rust=${CONDA_RUST}`, `rust-std-${WASM}=${CONDA_RUST}`)) run("rustup", "target", "add", WASM);
}

function ensureTrunk() {
  if (/^trunk 0\.2[1-9]/.test(output("trunk", "--version"))) return;
  say("Downloading Trunk (a few seconds)");
  const archive = `trunk-${HOST}.${isWindows ? "zip" : "tar.gz"}`;
  const url = `https://github.com/trunk-rs/trunk/releases/download/v${TRUNK}/${archive}`;
  if (fromConda("trunk", `trunk=${TRUNK}`) || fromRelease("trunk", url)) return;
  say("No download could be used, so compiling Trunk (up to ten minutes)");
  // GCC 16 rejects the AVX-512 code in the libdeflate that Trunk locks.
  const without = ["AVX512VNNI", "VPCLMULQDQ"].map((code) => `-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_${code}`);
  process.env.CFLAGS = [process.env.CFLAGS, ...without].join(" ");
  compile("--locked", `trunk@${TRUNK}`);
}

function ensureWasmBindgen() {
  const version = readFileSync(join(root, "Cargo.lock"), "utf8").match(/name = "wasm-bindgen"\s+version = "(.+)"/)?.[1];
  if (output("wasm-bindgen", "--version").split(" ")[1] === version) return;
  say("Downloading wasm-bindgen (a few seconds)");
  const name = `wasm-bindgen-${version}-${HOST}`;
  const url = `https://github.com/wasm-bindgen/wasm-bindgen/releases/download/${version}/${name}.tar.gz`;
  if (fromRelease("wasm-bindgen", url, name)) return;
  say("No download could be used, so compiling wasm-bindgen (up to four minutes)");
  // The default features are TLS, for a test runner that is not installed.
  compile("--no-default-features", "--bin", "wasm-bindgen", `wasm-bindgen-cli@${version}`);
}

function ensureWasmSplit() {
  if (which("wasm-split-cli")) return;
  say("Compiling wasm-split (about a minute)");
  compile("--locked", "--features", "build-binary", `wasm_split_cli_support@${WASM_SPLIT}`);
}

function ensureWasmOpt() {
  if (Number(output("wasm-opt", "--version").match(/\d+/)?.[0]) >= OLDEST_WASM_OPT) return;
  say("Installing wasm-opt (a few seconds)");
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
  rmSync(scratch, { recursive: true, force: true });
}

/** The figures are built from npm packages, and the tests run on others. */
function ensurePackages() {
  const installed = statSync(join(root, "node_modules/.package-lock.json"), { throwIfNoEntry: false });
  if (installed && installed.mtimeMs >= statSync(join(root, "package-lock.json")).mtimeMs) return;
  say("Installing the npm packages (a few seconds)");
  run("npm", "ci");
}

/**
 * Compiles the app while the tools install, and both its programs at once, which Trunk would not.
 * Trunk's own build then waits for this one, and reports any error.
 */
export function prepareRelease() {
  ensureWasmTarget();
  startBeside("cargo", "build", "--release", "--features=app", `--target=${WASM}`);
  ensureBuildTools();
}

export function buildSite() {
  prepareRelease();
  say("Building the release (up to three minutes)");
  run("trunk", "build", "--release");
}
