// Taps, types, undoes and reloads at random, in two campaigns.
// `MONKEY_STEPS` and `MONKEY_SEED` give a longer or another run.
import { readFileSync } from "node:fs";
import { button, dialog, drawn, field, open, openSettings, reload, started } from "./support/app.mjs";
import { addCampaign, headerMenu } from "./support/campaigns.mjs";
import { failure } from "./support/failure.mjs";
import { addToParty, seedDice, standing } from "./support/fight.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { openOnTheCast } from "./support/views.mjs";

const STEPS = Number(process.env.MONKEY_STEPS ?? 300);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const SCREENS = [
  "fight",
  "attack",
  "units",
  "size",
  "fight",
  "chart",
  "rules",
  "print",
  "fight",
  "forecast?encounter=new",
];
const TEXTS = [
  "",
  "0",
  "7",
  "12",
  "99",
  "-3",
  "2D+1",
  "40 ft",
  "3.3",
  "1e99",
  "Goblin x3",
  "<b>",
  "עוג",
  "9".repeat(40),
];

/** Library units that are fetched after the start, as all but a few are. */
const LIBRARY = readFileSync(new URL("../../static/library.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

function generator(seed) {
  let state = seed * 7919;
  return (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
}

/** Runs in the page: works one of the controls that a finger could reach, and says which. */
function poke({ choice, text }) {
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.querySelector("main");
  const nameOf = (element) => element.ariaLabel ?? element.labels?.[0]?.textContent ?? element.textContent;
  const leavesThePage = (element) => /^(Print|Export|Download|Copy)/.test(nameOf(element));
  const controls = [...scope.querySelectorAll("button, summary, select, input:not([type=file]), textarea")].filter(
    (element) => element.checkVisibility() && !element.readOnly && !leavesThePage(element),
  );
  const control = controls[choice % controls.length];
  if (control.matches("select, textarea, [type=text]")) {
    control.focus();
    control.value = control.options?.[choice % control.options.length]?.value ?? text;
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
    control.blur();
  } else control.click();
  return nameOf(control).slice(0, 40);
}

/** Puts library units on the screen that is open, if it can name any. */
async function pickFromLibrary(page, random) {
  const pick = () => LIBRARY[random(LIBRARY.length)];
  const [screen] = (await page.title()).split(" ");
  if (screen === "Units") await open(page, `#/units?unit=${pick().id}`);
  if (screen === "Chart") await open(page, `#/chart?pick=${pick().id}&versus=${pick().id}`);
  if (screen !== "Attack") return;
  for (const chooser of await page.locator(".side-card > .chooser").all()) {
    const { name } = pick().unit;
    await chooser.click();
    await field(dialog(page), "Search units").fill(name);
    await dialog(page).getByRole("button", { name }).first().click();
  }
}

async function switchCampaign(page, random) {
  await openSettings(page);
  await expect(button(page, "New campaign")).toBeVisible();
  const campaigns = await page.getByRole("group", { name: "Campaigns" }).getByRole("button").all();
  if (campaigns.length > 0) await campaigns[random(campaigns.length)].tap();
  else await page.keyboard.press("Escape");
  await expect(dialog(page)).toBeHidden();
  await drawn(page);
  await started(page);
}

/** What must come back after a reload. */
async function shown(page) {
  const texts = (selector) => page.locator(selector).allTextContents();
  return {
    title: await page.title(),
    campaign: await headerMenu(page).textContent(),
    left: await standing(page),
    turn: await texts(".fight-title, .fighter[aria-current] .fighter-name, .between-part .encounter h3"),
    // "Show more" is not remembered, and half of the twelve lines before it may be headings.
    units: (await texts("main .units .unit-row-name")).slice(0, 6),
    picked: await texts(".side-card > .chooser, .attack .weapon-choice[aria-pressed=true], .compare-sentence"),
    results: await page
      .locator("[data-result]")
      .evaluateAll((all) => all.map(({ dataset }) => `${dataset.result}=${dataset.value}`)),
  };
}

async function expectSameAfterReload(page, message) {
  await page.waitForTimeout(600); // The address is written at most this often.
  const before = await shown(page);
  await reload(page);
  await expect.poll(() => shown(page), message).toEqual(before);
}

test("a monkey meets no panic and no blank screen, and a reload shows what was there", async ({ page }) => {
  test.setTimeout(60_000 + STEPS * 1500);
  const random = generator(SEED);
  const randomUnit = generator(SEED + 1);
  await seedDice(page);
  await openOnTheCast(page);
  await addCampaign(page, "Second");
  await open(page, "#/fight");
  await addToParty(page, ["Witch", "Ranger"]);
  await button(page, "Try it: the sample fight").tap();
  await reload(page); // So that Undo cannot take the second campaign away.
  for (let step = 0; step < STEPS; step++) {
    if (step % 30 === 0) await open(page, `#/${SCREENS[(step / 30) % SCREENS.length]}`);
    if (step % 60 === 0) await switchCampaign(page, random);
    if (step % 90 === 80 && (await page.locator("dialog[open]").count()) === 0) await openSettings(page);
    const key = ["Control+z", "Control+z", "Control+y", "Escape", "Escape"][random(30)];
    const did = key ?? (await page.evaluate(poke, { choice: random(100_000), text: TEXTS[random(TEXTS.length)] }));
    if (key) await page.keyboard.press(key);
    await drawn(page);
    await expect(failure(page), `step ${step}: ${did}`).toBeHidden();
    await expect(page.locator("main .screen"), `step ${step}: ${did}`).toBeVisible();

    if (step % 30 === 29) {
      while ((await page.locator("dialog[open]").count()) > 0) await page.keyboard.press("Escape");
      await expectSameAfterReload(page, `the reload after step ${step}`);
      await pickFromLibrary(page, randomUnit);
      await expectSameAfterReload(page, `the reload with library units after step ${step}`);
    }
  }
});
