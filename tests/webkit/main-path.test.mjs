// The published cases and a GM's main path in real WebKit, the nearest thing here to an iPad.
import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import { serve } from "../../scripts/lib/server.mjs";
import { faultsOf, readCases } from "../browser/support/cases.mjs";
import { SITE } from "../browser/support/site.mjs";
import { eventually, WebKit } from "./webdriver.mjs";

const webkit = new WebKit();
let server;
let wasmAtStart;

const read = (selector, attribute) =>
  webkit.evaluate((selector, name) => document.querySelector(selector)?.getAttribute(name), selector, attribute);
const expectAttribute = (selector, attribute, expected) =>
  eventually(async () => assert.equal(await read(selector, attribute), expected, selector));
const expectResult = (name, value) => expectAttribute(`[data-result="${name}"]`, "data-value", value);
const expectKnightHas = (left) => expectAttribute("[data-fighter=Knight]", "data-left", left);

/** WebDriver has no console, so the page keeps its errors. A fault before this stops the app starting. */
async function watchOnceStarted() {
  await expectAttribute("nav", "aria-label", "Screens");
  await webkit.evaluate(() => {
    window.errorsSeen = [];
    console.error = (...parts) => window.errorsSeen.push(parts.join(" "));
    for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
      addEventListener(kind, (event) => console.error(kind, event.message ?? event.reason ?? event.violatedDirective));
    }
  });
}

const expectNoErrors = async () => assert.deepEqual(await webkit.evaluate(() => window.errorsSeen), []);

before(async () => {
  server = await serve(SITE);
  await webkit.start();
  await webkit.open(server.url);
  await watchOnceStarted();
  wasmAtStart = server.requests.filter((path) => path.endsWith(".wasm"));
});

afterEach(expectNoErrors);

after(async () => {
  await webkit.stop();
  await server?.stop();
});

test("the app’s wasm is fetched only once", () => {
  assert.equal(wasmAtStart.filter((path) => path.includes("tall-order-app")).length, 1);
});

test("size, save, attack, apply, reload and chart", async () => {
  await webkit.press("Size");
  await webkit.type("How long, or how tall?", "40'");
  await expectResult("size", "3.3");
  await webkit.press("Save as unit");
  await webkit.type("Saved. Name it", "Dragon");
  await webkit.screenshot("1-size");

  await webkit.press("Attack with it");
  await expectResult("hit", "0.26");
  await webkit.screenshot("2-attack");
  await webkit.press("Start a fight with these");
  await webkit.click('//h2[@class="turn-title"]/button');
  await webkit.click('//dialog[@open]//button[.="Dragon"]');
  await webkit.click('//li[@data-fighter="Knight"]/button[2]');
  await webkit.type("My d00", "12");
  await webkit.type("Damage, 1D", "3");
  await webkit.screenshot("2-fight");
  // 3 Giant points are 30 on the knight's scale, less armor 6.
  await webkit.press("Apply 24 damage");
  await expectKnightHas("8");

  await expectNoErrors();
  await webkit.reload();
  await watchOnceStarted();
  await expectKnightHas("8");
  await webkit.screenshot("3-reloaded");

  await webkit.evaluate(() => location.assign("#/chart?pick=Dragon&versus=Knight"));
  const words = () => webkit.evaluate(() => document.querySelector("main").textContent);
  await eventually(async () => assert.match(await words(), /6\.9 times as long as/));
  const drawnWidth = () =>
    webkit.evaluate(() => document.querySelector("use[data-figure=Dragon]").getBoundingClientRect().width);
  await eventually(async () => assert.ok((await drawnWidth()) > 50));
  await webkit.screenshot("4-chart");

  await webkit.press("Units");
  await webkit.click('//button[.//*[.="Dragon"]]');
  await webkit.screenshot("5-units");
  await webkit.press("Rules");
  await webkit.screenshot("6-rules");
});

test("a stat block is read in the worker, and saved", async () => {
  await webkit.press("Units");
  await webkit.press("Import");
  await webkit.paste("Cave Wyrm STR 120 DEX 45, BP 240, DR 6\nBite - 65% 10D\nIt is about 40 feet long.");
  await webkit.press("Import 1 unit");
  const saved = () => webkit.evaluate(() => Object.values(localStorage).join());
  await eventually(async () => assert.match(await saved(), /"Cave Wyrm".*"40 ft"/));
});

test("a second campaign has a spell, a forecast and a retreat, and leaves the first alone", async () => {
  const words = () => webkit.evaluate(() => document.querySelector("main").textContent);
  const expectWords = (pattern) => eventually(async () => assert.match(await words(), pattern));
  const openMenu = () => webkit.click('//button[@class="rules-menu"]');
  await webkit.press("Fight");
  await openMenu();
  await webkit.press("New campaign");
  await webkit.type("Name", "Reach");
  await webkit.press("Start the campaign");
  await webkit.press("Try it");
  await expectWords(/\d+%/);
  await webkit.click('//h2[@class="turn-title"]/button');
  await webkit.click('//dialog[@open]//button[.="Wizard"]');
  await webkit.click('//*[@aria-label="Action"]//button[contains(., "Entangle")]');
  await webkit.click('//li[@data-fighter="Young drake"]/button[2]');
  await webkit.type("My d00", "01");
  await webkit.screenshot("7-spell");
  await webkit.click('//button[starts-with(normalize-space(), "Apply")]');
  await expectWords(/Grabbed/);
  for (const name of ["Manage the fight", "The party retreats", "End the fight"]) await webkit.press(name);
  await expectWords(/The party retreated in round 1/);
  await webkit.screenshot("8-recap");
  await openMenu();
  await webkit.click('//dialog[@open]//button[contains(., "My campaign")]');
  await expectKnightHas("8");
});

test("the published cases show their answers", async () => {
  const cases = readCases("published");
  assert.notEqual(cases.length, 0);
  assert.deepEqual(await faultsOf(cases, webkit.evaluate), []);
});
