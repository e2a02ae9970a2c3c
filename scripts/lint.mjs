// Checks formatting, lints and types, with every warning an error.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fromConda } from "./lib/install.mjs";
import { root, run, say, which } from "./lib/run.mjs";
import { ensureBuildTools, RUST } from "./lib/toolchain.mjs";

ensureBuildTools();

say("Checking the Rust");
run("cargo", "fmt", "--check");
run("cargo", "clippy", "--locked", "--all-targets", "--", "-D", "warnings");
run("cargo", "clippy", "--locked", "--features", "app", "--target", "wasm32-unknown-unknown", "--", "-D", "warnings");

say("Checking the scripts and styles");
run("npx", "biome", "ci", "--error-on-warnings");
for (const project of ["scripts", "static/tsconfig.json", "static/tsconfig.worker.json"])
  run("npx", "tsc", "--project", project);

if (!readFileSync(join(root, ".github/workflows/test.yml"), "utf8").includes(`RUSTUP_TOOLCHAIN: ${RUST}\n`)) {
  say(`test.yml must name Rust ${RUST}, as scripts/lib/toolchain.mjs does`);
  process.exit(1);
}

if ((which("actionlint") && which("shellcheck")) || fromConda("lint", "actionlint", "shellcheck")) {
  say("Checking the workflows");
  run("actionlint");
  run("shellcheck", ".ci/run");
} else {
  say("Skipping the workflows, which need actionlint and shellcheck on PATH");
}
