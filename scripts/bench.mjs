// Measures the release build in Chromium with the CPU slowed four times. See `docs/performance.md`.
//
//   npm run bench -- typing chart     runs only those parts
//   npm run bench -- --beside DIR     also measures the built site in DIR, taking turns with this one
//   npm run bench -- --rounds 3       repeats each part, and prints every series
//   npm run bench -- --no-build       takes `dist` as it is
//   npm run bench -- forecast --baseline SCRIPT --baseline-input FILE
//                                     also runs another simulator; see `scripts/bench/forecast.mjs`
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { ensureChromium } from "./lib/browsers.mjs";
import { root } from "./lib/run.mjs";
import { buildSite } from "./lib/toolchain.mjs";

const { values, positionals } = parseArgs({
  options: {
    "no-build": { type: "boolean" },
    beside: { type: "string" },
    rounds: { type: "string", default: "1" },
    baseline: { type: "string" },
    "baseline-input": { type: "string" },
  },
  allowPositionals: true,
});
ensureChromium();
if (!values["no-build"]) buildSite();

// These need the packages that were just installed.
const { Rig } = await import("./bench/rig.mjs");
const { printRow, takeTurns } = await import("./bench/turns.mjs");
const parts = {
  ...(await import("./bench/downloads.mjs")),
  ...(await import("./bench/response.mjs")),
  ...(await import("./bench/stage.mjs")),
  ...(await import("./bench/load.mjs")),
  ...(await import("./bench/import.mjs")),
  ...(await import("./bench/odds.mjs")),
  forecast: (await import("./bench/forecast.mjs")).forecastBeside(values.baseline, values["baseline-input"]),
};
const unknown = positionals.find((name) => !(name in parts));
if (unknown) throw new Error(`There is no part called ${unknown}. Choose from ${Object.keys(parts).join(", ")}.`);

const rigs = [await Rig.start(join(root, "dist"))];
try {
  if (values.beside) {
    rigs.push(await Rig.start(resolve(process.env.INIT_CWD ?? ".", values.beside)));
    printRow("", ["This build", values.beside]);
  }
  for (const [name, part] of Object.entries(parts)) {
    if (positionals.length > 0 && !positionals.includes(name)) continue;
    for (let round = 0; round < Number(values.rounds); round++) await takeTurns(part, rigs);
  }
} finally {
  for (const rig of rigs) await rig.stop();
}
