// The ways to install a build tool. Each puts it under `.tools`, which this puts first on PATH.
import { mkdirSync, renameSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { isWindows, root, run, succeeds, which } from "./run.mjs";

export const tools = join(root, ".tools");
/** Downloads and compiler output. It outlives a failure, so that a second try resumes. */
export const scratch = join(tools, "scratch");
export const toolFolders = ["bin", "rust/bin", "trunk/bin", "binaryen/bin", "lint/bin", "node_modules/.bin"].map(
  (folder) => join(tools, folder),
);
process.env.PATH = [...toolFolders, process.env.PATH].join(delimiter);

/** Git for Windows puts first on PATH a tar that cannot read a zip. */
const TAR = isWindows ? join(process.env.SystemRoot ?? "C:\\Windows", "System32", "tar.exe") : "tar";

/** @param {string} path */
const remove = (path) => rmSync(path, { recursive: true, force: true });

/** @param {string} program */
export const executable = (program) => (isWindows ? `${program}.exe` : program);

/** Where micromamba is at hand, conda-forge has ready-made builds. @param {string} folder @param {...string} packages */
export function fromConda(folder, ...packages) {
  if (!which("micromamba")) return false;
  const prefix = join(tools, folder);
  remove(prefix);
  run("micromamba", "create", "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge", ...packages);
  return true;
}

/**
 * Installs a program from its makers' release, if that can be reached and runs here.
 * @param {object} release
 * @param {string} release.url
 * @param {string} release.program Its path in the archive.
 * @param {string} [release.keep] A folder of the archive, where the program needs the files beside it.
 * @param {string} release.to Where that folder, or else the program, goes under `.tools`.
 */
export function fromRelease({ url, program, keep = program, to }) {
  const archive = join(scratch, "download");
  const unpacked = join(scratch, "unpacked");
  remove(unpacked);
  mkdirSync(unpacked, { recursive: true });
  const patience = ["--retry", "2", "--connect-timeout", "5", "--speed-time", "10"];
  const works =
    succeeds("curl", "--fail", "--location", ...patience, "--output", archive, url) &&
    succeeds(TAR, "-xf", archive, "-C", unpacked) &&
    succeeds(join(unpacked, program), "--version");
  if (!works) return false;
  const destination = join(tools, to);
  remove(destination);
  mkdirSync(dirname(destination), { recursive: true });
  renameSync(join(unpacked, keep), destination);
  return true;
}

/** The tools run for seconds, so it does not pay to spend minutes optimizing them. @param {...string} args */
export function fromSource(...args) {
  const lean = ["debug", "debug-assertions", "incremental"].map((setting) => `--config=profile.dev.${setting}=false`);
  // The app is compiling too, and takes longer.
  const jobs = `--jobs=${Math.ceil(availableParallelism() / 2)}`;
  run("cargo", "install", "--force", "--debug", jobs, ...lean, "--root", tools, "--target-dir", scratch, ...args);
}
