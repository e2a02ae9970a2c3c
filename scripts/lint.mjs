// Checks formatting, lints and types, with every warning an error.
import { run, say, which } from "./lib/run.mjs";
import { ensureBuildTools, fromConda } from "./lib/toolchain.mjs";

ensureBuildTools();

say("Checking the Rust");
run("cargo", "fmt", "--check");
run("cargo", "clippy", "--locked", "--all-targets", "--", "-D", "warnings");
run("cargo", "clippy", "--locked", "--features", "app", "--target", "wasm32-unknown-unknown", "--", "-D", "warnings");

say("Checking the scripts and styles");
run("npx", "biome", "ci", "--error-on-warnings");
for (const project of ["scripts", "static/tsconfig.json", "static/tsconfig.worker.json"])
  run("npx", "tsc", "--project", project);

if ((which("actionlint") && which("shellcheck")) || fromConda("lint", "actionlint", "shellcheck")) {
  say("Checking the workflows");
  run("actionlint");
  run("shellcheck", ".ci/run");
} else {
  say("Skipping the workflows, which need actionlint and shellcheck on PATH");
}
