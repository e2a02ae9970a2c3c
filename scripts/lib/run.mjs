// Running other programs from the project's folder.
import { spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
const isWindows = process.platform === "win32";

/** `npm run tools` keeps standard output for the one line that a shell evaluates. */
const out = process.env.npm_lifecycle_event === "tools" ? process.stderr : "inherit";

/** @param {string} message */
export const say = (message) => console.error(`\n==> ${message}`);

/** Runs a program in view, and stops the script if it fails. @param {string} program @param {...string} args */
export function run(program, ...args) {
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    stdio: ["inherit", out, "inherit"],
    shell: isWindows,
  });
  if (status !== 0) {
    console.error(`\n${[program, ...args].join(" ")} failed${error ? `: ${error.message}` : ""}.`);
    process.exit(status ?? 1);
  }
}

/** What a program prints, or nothing if it is missing or fails. @param {string} program @param {...string} args */
export function output(program, ...args) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: "utf8", shell: isWindows });
  return status === 0 ? stdout.trim() : "";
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
