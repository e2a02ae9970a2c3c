// Takes the manual's screenshots from the release build.
import { join } from "node:path";
import { chromiumPath, ensureChromium } from "./lib/browsers.mjs";
import { root } from "./lib/run.mjs";
import { buildSite } from "./lib/toolchain.mjs";

ensureChromium();
buildSite();

// These need the packages that were just installed.
const { chromium } = await import("@playwright/test");
const { serve } = await import("./lib/server.mjs");

const server = await serve(join(root, "dist"));
const browser = await chromium.launch({ executablePath: chromiumPath() });
const page = await browser.newPage({ viewport: { width: 1180, height: 820 } });
// The same dice each time.
await page.addInitScript(() => Object.assign(Math, { random: () => 0.25 }));

/** @param {string} name */
async function shoot(name) {
  await page.waitForLoadState("networkidle");
  await page.waitForTimeout(500);
  await page.screenshot({ path: join(root, "docs", `${name}.png`) });
}

await page.goto(server.url);
await shoot("attack");

await page.goto(`${server.url}#/forecast?party=Knight,Wizard,Elf ranger,Dwarf warrior&foes=Fire drake`);
await page.locator("[data-result=win]").waitFor();
await page.getByRole("button", { name: /^Make it fair: / }).waitFor();
await shoot("forecast");

await page.getByRole("link", { name: "Fight" }).click();
await page.getByRole("button", { name: "Try it: the sample fight" }).click();
while (!(await page.locator(".turn-title").innerText()).includes("Knight")) {
  await page.locator(".next button").press("Enter");
}
await page.locator('[data-fighter="Young drake"] .fighter-main').click();
await shoot("fight");

await page.getByRole("link", { name: "Chart" }).click();
await shoot("chart");

await browser.close();
await server.stop();
