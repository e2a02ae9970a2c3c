// Runs every test: the engine natively, then the release build in Chromium and in WebKit.
import { ensureChromium, ensureWebKit } from "./lib/browsers.mjs";
import { run, say } from "./lib/run.mjs";
import { buildSite, ensureBuildTools } from "./lib/toolchain.mjs";
import { BUDGET, siteWeight } from "./lib/weight.mjs";

ensureBuildTools();
ensureChromium();
const hasWebKit = ensureWebKit();

say("Testing the engine");
run("cargo", "test", "--locked");

buildSite();
const weight = siteWeight().first;
say(`The first answer takes ${weight.toFixed(1)} KB gzipped, of a budget of ${BUDGET}`);
if (weight > BUDGET) process.exit(1);

say("Testing in Chromium");
run("npx", "playwright", "test", "--config", "tests/browser");

say(hasWebKit ? "Testing in WebKit" : "Skipping WebKit, which needs WebKitWebDriver and Xvfb on PATH");
if (hasWebKit) run("node", "--test", "tests/webkit/main-path.test.mjs");
else if (process.env.CI) process.exit(1);
