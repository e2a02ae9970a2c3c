// Running other programs from the project's folder.
import { spawn as spawnAsync, spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const isWindows = process.platform === "win32";

/** `npm run tools` keeps standard output for the one line that a shell evaluates. */
const out = process.env.npm_lifecycle_event === "tools" ? process.stderr : "inherit";

/** @param {string} message */
export const say = (message) => console.error(`\n==> ${message}`);

/**
 * On Windows, npm and what it installs are batch files, which need a shell, and a shell needs quotes.
 * @param {string} program @param {string[]} args @param {import("node:child_process").StdioOptions} stdio
 */
function spawn(program, args, stdio) {
  const shell = isWindows && !program.endsWith(".exe") && !which(program);
  const options = { cwd: root, stdio, shell, maxBuffer: Infinity };
  if (!shell) return spawnSync(program, args, options);
  return spawnSync([program, ...args.map((arg) => `"${arg}"`)].join(" "), options);
}

/** @param {string[]} command @param {{ status: number | null, error?: Error }} result */
function stopIfFailed(command, { status, error }) {
  if (status === 0) return;
  console.error(`\n${command.join(" ")} failed${error ? `: ${error.message}` : ""}.`);
  process.exit(status ?? 1);
}

/** Runs a program in view, and stops the script if it fails. @param {string} program @param {...string} args */
export function run(program, ...args) {
  stopIfFailed([program, ...args], spawn(program, args, ["inherit", out, "inherit"]));
}

/** As `run`, but hides the warnings that match. @param {RegExp} harmless @param {string} program @param {...string} args */
export function runIgnoring(harmless, program, ...args) {
  const result = spawn(program, args, ["inherit", out, "pipe"]);
  for (const line of String(result.stderr ?? "").split("\n")) {
    if (line && !harmless.test(line)) console.error(line);
  }
  stopIfFailed([program, ...args], result);
}

/** Runs a program out of view. @param {string} program @param {...string} args */
export const succeeds = (program, ...args) => spawn(program, args, "ignore").status === 0;

/** Starts a program out of view. It ends with this script. @param {string} program @param {...string} args */
export function startBeside(program, ...args) {
  const child = spawnAsync(program, args, { cwd: root, stdio: "ignore" });
  child.unref();
  process.on("exit", () => child.kill());
}

/** What a program prints, or nothing if it is missing or fails. @param {string} program @param {...string} args */
export function output(program, ...args) {
  const { status, stdout } = spawn(program, args, "pipe");
  return status === 0 ? stdout.toString().trim() : "";
}

/** The full path of the first of these programs on PATH. @param {...string} programs */
export function which(...programs) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = programs.flatMap((program) =>
    folders.map((folder) => join(folder, program + (isWindows ? ".exe" : ""))),
  );
  return paths.find((path) => {
    try {
      accessSync(path, constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}
