// The service worker, each test with a copy of the site that it can change or take down.
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeWorker } from "../../scripts/finish-site.mjs";
import { serve } from "../../scripts/lib/server.mjs";
import { button, expectResults, field, goTo, open, reload, started, undoButton } from "./support/app.mjs";
import { addCampaign } from "./support/campaigns.mjs";
import * as gm from "./support/fight.mjs";
import { test as base, expect } from "./support/fixtures.mjs";
import { SITE } from "./support/site.mjs";
import { besideTheApp, stored, storedNames } from "./support/storage.mjs";
import { createUnit, exportFile, importPasted, unitRow } from "./support/units.mjs";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use, info) => {
    const folder = info.outputPath("site");
    cpSync(SITE, folder, { recursive: true });
    const server = await serve(folder);
    await use({ ...server, folder });
    await server.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});
test.use({ serviceWorkers: "allow" });

async function install(page, link) {
  await open(page, link);
  const state = () => page.evaluate(() => navigator.serviceWorker.controller?.state);
  await expect.poll(state, { timeout: 30_000 }).toBe("activated");
}

/** As on a real host, a file of the old release goes away. */
function deploy(folder, build) {
  const styles = readdirSync(folder).find((name) => name.endsWith(".css"));
  renameSync(join(folder, styles), join(folder, `${build}.css`));
  const html = readFileSync(join(folder, "index.html"), "utf8").replaceAll(styles, `${build}.css`);
  writeFileSync(join(folder, "index.html"), html.replace(/(?<=name="build" content=")\w+/, build));
  writeWorker(folder);
}

const buildOf = (page) => page.locator("meta[name=build]").getAttribute("content");
const cacheNames = (page) => page.evaluate(() => caches.keys());

async function acceptUpdate(page) {
  await expect(button(page, "Update")).toBeVisible({ timeout: 15_000 });
  await Promise.all([page.waitForEvent("load"), button(page, "Update").tap()]);
  await started(page);
}

test("after one visit, every screen loads and works with the network gone", async ({ page, host }) => {
  await install(page);
  await host.stop();
  await reload(page);
  await expectResults(page, { "attack-mod": -30 });
  await goTo(page, "Size");
  await reload(page);
  await field(page, "How long, or how tall?").fill("160 ft");
  await expectResults(page, { size: "4.1" });
  await goTo(page, "Chart");
  await expect(page.locator("use[data-figure]").last()).toBeVisible();
  await goTo(page, "Units");
  await createUnit(page, "Ogre");
  expect(await storedNames(page)).toContain("Ogre");
  await goTo(page, "Rules");
  await button(page, "Print").tap();
  await expect(page.getByRole("heading", { name: "GM screen" })).toBeVisible();

  await goTo(page, "Fight");
  await addCampaign(page, "Reach");
  await button(page, "Try it: the sample fight").tap();
  await gm.tend(page, "Knight", "Hurt", 1);
  await gm.retreat(page);
  await button(page, "Last stage").tap();
  await expect(page.locator('dialog [data-figure="Knight"]').first()).toBeVisible();
});

test("a new release is offered, arrives whole, and keeps the data", async ({ page, host }) => {
  await install(page, "#/units");
  await createUnit(page, "Ogre");
  const [oldBuild, oldCaches] = [await buildOf(page), await cacheNames(page)];
  deploy(host.folder, "next");
  await reload(page);
  expect(await buildOf(page)).toBe(oldBuild);
  await acceptUpdate(page);
  expect(await buildOf(page)).toBe("next");
  await expect(unitRow(page, "Ogre")).toBeVisible();
  await expect(button(page, "Update")).toBeHidden();
  await expect.poll(() => cacheNames(page)).toEqual([expect.not.stringContaining(oldCaches[0])]);
});

test("a release that is only half deployed is not taken", async ({ page, host }) => {
  await install(page);
  const [oldBuild, oldPage] = [await buildOf(page), readFileSync(join(host.folder, "index.html"))];
  deploy(host.folder, "next");
  writeFileSync(join(host.folder, "index.html"), oldPage);
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((settled) => installing.addEventListener("statechange", settled));
    return installing.state;
  });
  expect(outcome).toBe("redundant");
  await reload(page);
  expect(await buildOf(page)).toBe(oldBuild);
  await expect(button(page, "Update")).toBeHidden();
});

test("another app’s keys and caches on the same origin are untouched", async ({ page, host }) => {
  const theirs = { "unit:1": "theirs", settings: "{", "tall-order": "a near miss" };
  await besideTheApp(page);
  await page.evaluate(async (theirs) => {
    Object.assign(localStorage, theirs);
    await (await caches.open("other-app")).put("/theirs", new Response("cached"));
  }, theirs);

  await install(page, "#/units");
  await createUnit(page, "Troll");
  const backup = await exportFile(page);
  expect(backup).not.toContain("theirs");
  await createUnit(page, "Ogre");
  await importPasted(page, backup);
  await button(page, "Replace everything").tap();
  await undoButton(page).tap();
  deploy(host.folder, "next");
  await reload(page);
  await acceptUpdate(page);

  const others = Object.entries(await stored(page)).filter(([key]) => !key.startsWith("tall-order:"));
  expect(Object.fromEntries(others)).toEqual(theirs);
  expect(await cacheNames(page)).toEqual(["other-app", expect.stringMatching(/^tall-order/)]);
  expect(await page.evaluate(async () => (await caches.match("/theirs")).text())).toBe("cached");
});

test("an offline cache that another site deletes is filled again", async ({ page, host }) => {
  await install(page);
  const files = () => page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length);
  const all = await files();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await reload(page);
  await expect.poll(() => cacheNames(page)).toHaveLength(1);
  await expect.poll(files, { timeout: 15_000 }).toBe(all);
  await host.stop();
  await reload(page);
  await expectResults(page, { "attack-mod": -30 });
});
