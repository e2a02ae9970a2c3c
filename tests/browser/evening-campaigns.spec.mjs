// Two campaigns played by turns. Every figure here is worked out from the rules.
import { button, closeDialog, goTo, group, openSettings, reload, undoButton } from "./support/app.mjs";
import { addCampaign, expectCampaign, headerMenu, manageCampaign, switchTo } from "./support/campaigns.mjs";
import { DRAGON, KNIGHT, ranged, TROOPER, WITCH } from "./support/cast.mjs";
import * as gm from "./support/fight.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { openWith, PREFIX, roster, storedTable, unit } from "./support/storage.mjs";

const MEDIC = {
  ...TROOPER,
  name: "Medic",
  weapons: [{ name: "Medkit", kind: "healing", dice: "1D+2", score: 70, uses: 1 }],
};
const DRONE = unit("Drone", "6 ft", { bp: "30", dex: 40, score: 60, weapons: [ranged("Laser", "2D")] });

/** What is stored for the first campaign, or else for the second. The units are in both. */
async function storedFor(page, { isFirst }) {
  const records = Object.entries(await storedTable(page));
  return Object.fromEntries(records.filter(([key]) => key.startsWith(`${PREFIX}campaign:`) !== isFirst));
}

test("a fantasy and a science-fiction campaign are played by turns, and neither changes the other", async ({
  page,
}) => {
  test.slow();
  await gm.seedDice(page);
  await openWith(page, roster([WITCH, KNIGHT, DRAGON, TROOPER, MEDIC, DRONE]), "#/fight");

  // The Vale: the witch entangles the dragon, and the evening ends on her turn.
  await gm.addToParty(page, ["Witch", "Knight"]);
  await gm.prepare(page, "Lair", ["Dragon"]);
  await button(page, "Start Lair").tap();
  await gm.typeInitiative(page, { Dragon: 9, Knight: 6, Witch: 2 });
  await gm.strike(page, "Knight", { needs: "50", d00: "12", roll: 3 }); // 30 - 6
  await gm.next(page, "Knight");
  await gm.strike(page, "Dragon", { needs: "95", d00: "12", roll: 18 }); // A tenth of 18 + 2.
  await gm.next(page, "Witch");
  await gm.cast(page, "Entangle", "Dragon", { needs: "90", d00: "12" });
  await expect(gm.row(page, "Dragon")).toContainText("Grabbed, 2 turns");
  const inTheVale = await gm.keepScore(page, { Witch: 20, Knight: 8, Dragon: 22 });
  await gm.weapon(page, "Mend").tap();
  await gm.target(page, "Knight");
  await page.getByRole("textbox", { name: "My d00" }).fill("12");

  // The Reach has its own game, measures and house rules, and none of the Vale's people.
  await addCampaign(page, "Reach", { rules: "multipliers", renaming: "Vale" });
  let vale = await storedFor(page, { isFirst: true });
  await manageCampaign(page);
  await button(group(page, "Measures"), "Metric").tap();
  await closeDialog(page);
  await goTo(page, "Rules");
  await page.getByRole("button", { name: "Resisting negates" }).tap();
  await goTo(page, "Fight");
  await gm.keepScore(page, {});
  await gm.addToParty(page, ["Trooper", "Medic"]);
  await gm.prepare(page, "Airlock", ["Drone"]);
  await button(page, "Start Airlock").tap();
  await gm.typeInitiative(page, { Drone: 9, Medic: 6, Trooper: 2 });
  await gm.strike(page, "Trooper", { needs: "60", d00: "12", roll: 14 }); // 14 - 4
  await gm.next(page, "Medic");
  await gm.heal(page, "Medkit", "Trooper", { needs: "70", d00: "12", roll: 4 });
  await gm.next(page, "Trooper");
  await gm.strike(page, "Drone", { d00: "12", resists: { Drone: "12" } }); // Negated, in this campaign.
  const inTheReach = await gm.keepScore(page, { Trooper: 21, Medic: 25, Drone: 30 });
  expect(await storedFor(page, { isFirst: true })).toEqual(vale);

  // Back in the Vale, the witch's dice are still on the table. She heals the knight, and they run.
  const reach = await storedFor(page, { isFirst: false });
  await switchTo(page, "Vale");
  await expect(headerMenu(page)).toContainText("size scales");
  await gm.expectTurn(page, "Witch");
  await inTheVale();
  await page.getByRole("textbox", { name: /^Healing, / }).fill("9");
  await gm.applyButton(page).tap();
  await inTheVale({ Knight: 17 });
  await gm.retreat(page);
  await expect(gm.lastRecap(page).first()).toHaveText("The party retreated in round 1.");
  await goTo(page, "Rules");
  await expect(page.getByRole("button", { name: "Resisting halves", pressed: true })).toBeVisible();
  await goTo(page, "Fight");
  expect(await storedFor(page, { isFirst: false })).toEqual(reach);

  // In the Reach, Undo takes back the trooper's shot and nothing of the Vale's.
  vale = await storedFor(page, { isFirst: true });
  await switchTo(page, "Reach");
  await undoButton(page).tap();
  await button(page, "Cancel").tap();
  await gm.strike(page, "Drone", { d00: "12", roll: 11 });
  await inTheReach({ Drone: 19 });
  await reload(page);
  await expectCampaign(page, "Reach");
  await gm.expectTurn(page, "Trooper");
  await expect(page.locator("main")).not.toContainText(/Witch|Dragon/);
  expect(await storedFor(page, { isFirst: true })).toEqual(vale);

  // A week later, the dragon and the knight still have their wounds.
  await switchTo(page, "Vale");
  await button(page, "Start Lair").tap();
  await inTheVale();
  await openSettings(page);
  await expect(group(page, "Campaigns")).toContainText(/in round 1 of Lair.*in round 1 of Airlock/);
});
