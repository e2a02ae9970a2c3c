// Finds each build tool at its pinned version, or else installs that.
import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { executable, fromConda, fromRelease, fromSource, scratch, tools } from "./install.mjs";
import { isWindows, output, root, run, say, startBeside, succeeds, which } from "./run.mjs";

/** The byte limit was measured with these, and the code is clean under this Clippy. `test.yml` names the same Rust. */
export const RUST = "1.96.0";
const BINARYEN = "121";
const TRUNK = "0.21.14";
const WASM_SPLIT = "0.2.4";
const WASM_BINDGEN = readFileSync(join(root, "Cargo.lock"), "utf8").match(
  /name = "wasm-bindgen"\s+version = "(.+)"/,
)?.[1];

const WASM = "wasm32-unknown-unknown";

/** What this kind of machine is called in Rust programs' releases, and in Binaryen's. */
const [HOST, BINARYEN_HOST] =
  {
    "linux x64": ["x86_64-unknown-linux-musl", "x86_64-linux"],
    "linux arm64": ["aarch64-unknown-linux-gnu", "aarch64-linux"],
    "darwin x64": ["x86_64-apple-darwin", "x86_64-macos"],
    "darwin arm64": ["aarch64-apple-darwin", "arm64-macos"],
    "win32 x64": ["x86_64-pc-windows-msvc", "x86_64-windows"],
  }[[process.platform, process.arch].join(" ")] ?? [];

/** The first number that the program gives as its version. @param {string} program */
const versionOf = (program) => output(program, "--version").match(/\d[\d.]*/)?.[0];

/** Installs a tool unless `isPinned`. @param {string} name @param {() => boolean} isPinned @param {() => void} install */
function ensure(name, isPinned, install) {
  if (isPinned()) return;
  say(`Installing ${name}`);
  install();
  if (isPinned()) return;
  say(`Another version hides ${name}. Delete ${tools}, and try again`);
  process.exit(1);
}

const hasWasmTarget = () => existsSync(output("rustc", "--print", "target-libdir", "--target", WASM));
const hasPinnedRust = () => versionOf("rustc") === RUST && hasWasmTarget();

/** Has rustup run the pinned Rust for the rest of this script, if it has that. Its default is left alone. */
function selectWithRustup() {
  if (output("rustup", "toolchain", "list").includes(`${RUST}-`)) process.env.RUSTUP_TOOLCHAIN = RUST;
}

function ensureRust() {
  selectWithRustup();
  if (hasPinnedRust()) return;
  say(`Installing Rust ${RUST}, with its WebAssembly target (about a minute)`);
  if (!fromConda("rust", `rust=${RUST}`, `rust-std-${WASM}=${RUST}`)) {
    const parts = ["--profile=minimal", "--component=clippy,rustfmt", `--target=${WASM}`];
    if (succeeds("rustup", "toolchain", "install", RUST, "--no-self-update", ...parts)) selectWithRustup();
  }
  if (hasPinnedRust()) return;
  if (process.env.CI || !hasWasmTarget()) {
    say(`Rust ${RUST} could not be installed. That takes rustup or micromamba, and a connection`);
    process.exit(1);
  }
  say(`Going on with Rust ${versionOf("rustc")}, whose lints and sizes may differ from those of ${RUST}`);
}

function installTrunk() {
  if (fromConda("trunk", `trunk=${TRUNK}`)) return;
  const archive = `trunk-${HOST}.${isWindows ? "zip" : "tar.gz"}`;
  const url = `https://github.com/trunk-rs/trunk/releases/download/v${TRUNK}/${archive}`;
  const program = executable("trunk");
  if (HOST && fromRelease({ url, program, to: `bin/${program}` })) return;
  say("No download could be used, so compiling Trunk (up to ten minutes)");
  // GCC 16 rejects the AVX-512 code in the libdeflate that Trunk locks.
  const without = ["AVX512VNNI", "VPCLMULQDQ"].map((code) => `-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_${code}`);
  process.env.CFLAGS = [process.env.CFLAGS, ...without].join(" ");
  fromSource("--locked", `trunk@${TRUNK}`);
}

function installWasmBindgen() {
  const folder = `wasm-bindgen-${WASM_BINDGEN}-${HOST}`;
  const url = `https://github.com/wasm-bindgen/wasm-bindgen/releases/download/${WASM_BINDGEN}/${folder}.tar.gz`;
  const program = executable("wasm-bindgen");
  if (HOST && fromRelease({ url, program: `${folder}/${program}`, to: `bin/${program}` })) return;
  say("No download could be used, so compiling wasm-bindgen (up to four minutes)");
  // The default features are TLS, for a test runner that is not installed.
  fromSource("--no-default-features", "--bin", "wasm-bindgen", `wasm-bindgen-cli@${WASM_BINDGEN}`);
}

/** It cannot print its version, so this reads the record that `cargo install` keeps beside it. */
function hasPinnedWasmSplit() {
  const program = which("wasm-split-cli");
  if (!program) return false;
  const record = join(dirname(program), "..", ".crates.toml");
  return existsSync(record) && readFileSync(record, "utf8").includes(`"wasm_split_cli_support ${WASM_SPLIT} `);
}

function installWasmSplit() {
  say("It has no ready-made build, so compiling it (about a minute)");
  fromSource("--locked", "--features", "build-binary", `wasm_split_cli_support@${WASM_SPLIT}`);
}

function installWasmOpt() {
  if (fromConda("binaryen", `binaryen=${BINARYEN}`)) return;
  const folder = `binaryen-version_${BINARYEN}`;
  const url = `https://github.com/WebAssembly/binaryen/releases/download/version_${BINARYEN}/${folder}-${BINARYEN_HOST}.tar.gz`;
  const program = `${folder}/bin/${executable("wasm-opt")}`;
  if (BINARYEN_HOST && fromRelease({ url, program, keep: folder, to: "binaryen" })) return;
  say("No download could be used, so taking the slower build from npm");
  run("npm", "install", "--prefix", tools, `binaryen@${BINARYEN}.0.0`);
}

/** The figures are built from npm packages, and the tests run on others. */
function ensurePackages() {
  const installed = statSync(join(root, "node_modules/.package-lock.json"), { throwIfNoEntry: false });
  if (installed && installed.mtimeMs >= statSync(join(root, "package-lock.json")).mtimeMs) return;
  say("Installing the npm packages");
  run("npm", "ci");
}

export function ensureBuildTools() {
  ensureRust();
  ensure(`Trunk ${TRUNK}`, () => versionOf("trunk") === TRUNK, installTrunk);
  ensure(`wasm-bindgen ${WASM_BINDGEN}`, () => versionOf("wasm-bindgen") === WASM_BINDGEN, installWasmBindgen);
  ensure(`wasm-split ${WASM_SPLIT}`, hasPinnedWasmSplit, installWasmSplit);
  ensure(`wasm-opt ${BINARYEN}`, () => versionOf("wasm-opt") === BINARYEN, installWasmOpt);
  ensurePackages();
  rmSync(scratch, { recursive: true, force: true });
}

/**
 * Compiles the app while the tools install, and all its programs at once, which Trunk would not.
 * Trunk's own build then waits for this one, and reports any error.
 */
export function prepareRelease() {
  ensureRust();
  startBeside("cargo", "build", "--release", "--features=app", `--target=${WASM}`);
  ensureBuildTools();
}

export function buildSite() {
  prepareRelease();
  say("Building the release (up to three minutes)");
  run("trunk", "build", "--release");
}
