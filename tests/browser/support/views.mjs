// Every screen and dialog, for the checks that must hold on all of them.
import { expect } from "@playwright/test";
import { button, chooseRules, dialog, drawn, field, open, openSettings, undoButton } from "./app.mjs";
import { addCampaign, manageCampaign, switchTo } from "./campaigns.mjs";
import { DRAGON, GOBLIN, KNIGHT, melee, RANGER, WITCH } from "./cast.mjs";
import * as gm from "./fight.mjs";
import { fight, openWith, unit } from "./storage.mjs";
import { importPasted, sample, unitRow } from "./units.mjs";

const LONG_NAME = "Her Most Tremendous Majesty Wilhelmina, Devourer of Worlds!!";
/** Its critical hit on a human runs to thirteen digits. */
const WORLD_EATER = unit(LONG_NAME, "50,000 mi", { written_for: "own", bp: "40", weapons: [melee("Maw", "10Dx100")] });

export const openOnTheCast = (page) => openWith(page, fight([DRAGON, KNIGHT, RANGER, GOBLIN, WORLD_EATER, WITCH]));

const screen = (link, then) => async (page) => {
  await open(page, link);
  await then?.(page);
};

const openFolds = (page) =>
  page.locator("details").evaluateAll((folds) => {
    for (const fold of folds) fold.open = true;
  });

const tapping = (name) => (page) => button(page, name).first().tap();

const SCREENS = {
  Attack: screen("#/attack", async (page) => {
    await button(page, "Try a roll").tap();
    await openFolds(page);
  }),
  "an area attack": screen("#/fight", async (page) => {
    await gm.weapon(page, "Breath").tap();
    for (const name of ["Knight", "Ranger"]) await gm.target(page, name);
    await field(page, "My d00").fill("12");
    await gm.damageFields(page).fill("7");
  }),
  "an attack with thirteen-digit damage": screen("#/fight", async (page) => {
    await button(page, "Cancel").tap();
    await gm.letAct(page, LONG_NAME);
    await gm.target(page, "Knight");
    await field(page, "My d00").fill("00");
    await gm.damageFields(page).fill("100");
    await expect(button(page, "Apply 1,999,999,999,994 damage")).toBeVisible();
  }),
  "a climb and a fall": screen("#/fight", async (page) => {
    await button(page, "Cancel").tap();
    await gm.letAct(page, "Ranger");
    await gm.target(page, "Dragon");
    await gm.offer(page, "Climb").tap();
    await field(page, "My d00").fill("01");
    await gm.applyButton(page).tap();
    await gm.letAct(page, "Dragon");
    await gm.offer(page, "Shake off").tap();
    await field(page, "My d00").fill("98");
    await gm.applyButton(page).tap();
    await button(page, "Take the fall").tap();
  }),
  "a check": screen("#/fight", async (page) => {
    await button(page, "No harm").tap();
    await gm.chooseKind(page, "Check");
  }),
  "a spell": screen("#/fight", async (page) => {
    await gm.letAct(page, "Witch");
    await gm.weapon(page, "Entangle").tap();
    await gm.target(page, "Goblin");
    await field(page, "My d00").fill("12");
  }),
  "a healing": screen("#/fight", async (page) => {
    await button(page, "Cancel").tap();
    await gm.weapon(page, "Mend").tap();
    await gm.target(page, "Knight");
    await field(page, "My d00").fill("12");
  }),
  "a Covenant turn": screen("#/fight", async (page) => {
    await button(page, "Cancel").tap();
    await chooseRules(page, "Covenant");
    await gm.letAct(page, "Dragon");
    await gm.target(page, LONG_NAME);
  }),
  "between fights": screen("#/fight", async (page) => {
    await chooseRules(page, "Size scales");
    await gm.fightMenu(page, "End the fight");
  }),
  "the players’ view": screen("#/fight", async (page) => {
    await undoButton(page).tap();
    await gm.fightMenu(page, "Players’ view");
  }),
  "an attack with errors": screen("#/attack?a.len=tall&d.size=2.4&dmg=2Q&mod=x&far=no"),
  "a Covenant attack": screen(
    `#/attack?rules=covenant&a.name=${encodeURIComponent(LONG_NAME)}&a.size=6&d.size=5&dmg=50&d.cover=50&a.bid=9&d.bid=4&d.bp=60`,
  ),
  "a forecast": screen("#/forecast?party=Knight,Wizard&foes=Goblin%20x3", async (page) => {
    await expect(page.locator('[data-result="win"]')).toBeVisible({ timeout: 20_000 });
    await openFolds(page);
  }),
  "an encounter": screen("#/forecast?encounter=new", async (page) => {
    await field(page, "Name").fill(LONG_NAME);
    await gm.addToEncounter(page, [LONG_NAME, "Goblin x6"]);
  }),
  Size: screen("#/size?len=50000mi&str=30&dmg=10D"),
  "the chart with a card": screen("#/chart?pick=105&versus=102"),
  "the chart’s table": screen("#/chart?view=table"),
  Units: screen("#/units"),
  "selected units": screen("#/units", async (page) => {
    for (const name of ["Select", "Select all"]) await button(page, name).tap();
  }),
  "a unit’s editor": screen("#/units", async (page) => {
    await unitRow(page, LONG_NAME).tap();
    await field(page, "STR").fill("strong");
    await openFolds(page);
  }),
  "a spellcaster’s editor": screen("#/units", async (page) => {
    await unitRow(page, "Witch").tap();
    await openFolds(page);
  }),
  Rules: screen("#/rules"),
  "the GM screen": screen("#/print"),
  "stat cards": screen("#/print?sheet=cards"),
};

const DIALOGS = {
  "adding to the fight": screen("#/fight", tapping("Add to the fight")),
  "a search that finds nothing": screen("#/fight", async (page) => {
    await tapping("Add to the fight")(page);
    await field(page, "Search units").fill(`Not ${LONG_NAME}`);
  }),
  "a new unit": screen("#/chart", async (page) => {
    await field(page, "Search the chart").fill("Zorblax");
    await button(page, "New").tap();
    await expect(field(dialog(page), "STR")).toBeVisible();
  }),
  "sharing a fight": screen("#/fight", async (page) => {
    await tapping("Share")(page);
    await expect(button(page, "Copy this fight’s log")).toBeVisible();
    await openFolds(page);
  }),
  "the fight’s menu": screen("#/fight", tapping("Manage the fight")),
  "the order": screen("#/fight", (page) => gm.fightMenu(page, "Order of turns")),
  "the grid": screen("#/fight", gm.openGrid),
  "a fighter": screen("#/fight", async (page) => {
    await gm.giveCondition(page, LONG_NAME, "Frightened", "2 turns");
    await gm.manage(page, LONG_NAME);
    await openFolds(page);
  }),
  "the log": screen("#/fight", (page) => gm.fightMenu(page, "Log")),
  "adding to an encounter": screen("#/forecast?encounter=new", tapping("Add to the encounter")),
  "choosing a side": screen("#/attack", (page) => page.locator("button.chooser").last().tap()),
  "the games": screen("#/attack", openSettings),
  "a rule": screen("#/size?len=40ft", (page) =>
    page
      .getByRole("button", { name: /^(Ruling|Printed)/ })
      .first()
      .tap(),
  ),
  "choosing a shape": screen("#/size", tapping("Shape")),
  sharing: screen("#/units", tapping("Share")),
  "sharing a unit": screen("#/units?unit=101", tapping("Share this unit")),
  "a bigger copy": screen("#/units?unit=105", tapping("Make a bigger or smaller copy")),
  tagging: screen("#/units", async (page) => {
    for (const name of ["Select", "Select all", "Tag"]) await button(page, name).tap();
  }),
  "a stat block’s review": screen("#/units", async (page) => {
    await importPasted(page, sample("troll-2014.txt"));
    await expect(field(dialog(page), "STR")).toBeVisible();
  }),
  "backing up": screen("#/units", tapping("Back up")),
  "a spreadsheet’s preview": screen("#/units", async (page) => {
    await importPasted(page, `name\tlength\n${LONG_NAME}\t3 m\nGhost\tunknown`);
    await expect(button(page, "Import 1 unit")).toBeVisible();
  }),
  "a backup’s preview": screen("#/units", async (page) => {
    await importPasted(page, '{"app":"tall-order","version":1,"records":{"unit:1":7}}');
    await expect(button(page, "Merge")).toBeVisible();
  }),
  // It ends the fight, so it follows the others that need one.
  "a recap": screen("#/fight", async (page) => {
    await gm.fightMenu(page, "The party retreats");
    await gm.fightMenu(page, "End the fight");
    await button(page, "Last stage").tap();
  }),
  "healing between fights": screen("#/fight", async (page) => {
    await gm.tend(page, "Knight", "Hurt", 25);
    await gm.manage(page, "Knight");
    await page.getByRole("button", { name: /^Witch’s Mend/ }).tap();
  }),
  campaigns: screen("#/fight", async (page) => {
    await addCampaign(page, LONG_NAME);
    await manageCampaign(page);
  }),
  "a new campaign": screen("#/fight", async (page) => {
    await switchTo(page, "My campaign");
    await openSettings(page);
    await button(page, "New campaign").tap();
    await button(page, "Start the campaign").tap();
  }),
};

/** Shows each view in turn, and calls `check` with its name while it is there. */
export async function tour(page, check) {
  for (const [name, show] of Object.entries({ ...SCREENS, ...DIALOGS })) {
    await show(page);
    await expect(dialog(page).last()).toBeVisible({ visible: name in DIALOGS });
    await drawn(page);
    await check(name);
    await page.keyboard.press("Escape");
  }
}
