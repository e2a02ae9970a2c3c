// Measures the release build in Chromium with the CPU slowed four times. See `docs/performance.md`.
// Name parts to run only those, as in `npm run bench -- typing chart`.
import { parseArgs } from "node:util";
import { ensureChromium } from "./lib/browsers.mjs";
import { buildSite } from "./lib/toolchain.mjs";
import { siteWeight } from "./lib/weight.mjs";

const { values, positionals } = parseArgs({ options: { "no-build": { type: "boolean" } }, allowPositionals: true });
ensureChromium();
if (!values["no-build"]) buildSite();

// These need the packages that were just installed.
const { Rig, report } = await import("./bench/rig.mjs");
const parts = {
  ...(await import("./bench/response.mjs")),
  ...(await import("./bench/load.mjs")),
  ...(await import("./bench/import.mjs")),
  ...(await import("./bench/odds.mjs")),
};

const { first, whole } = siteWeight();
report("Gzipped: before the first answer, the whole site", `${first.toFixed(0)}, ${whole.toFixed(0)} KB`);
const rig = await Rig.start();
try {
  for (const [name, measure] of Object.entries(parts)) {
    if (positionals.length === 0 || positionals.includes(name)) await measure(rig);
  }
} finally {
  await rig.stop();
}
