// Every figure here is worked out from the rules.
import { button, chooseRules, closeDialog, dialog, field, menu, reload, tick } from "./support/app.mjs";
import * as gm from "./support/fight.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { openWith, roster, unit } from "./support/storage.mjs";

const bidder = (name, length, discipline, armor, weapon) =>
  unit(name, length, { discipline, covenant_armor: armor, covenant_weapons: [weapon] });

const CAST = [
  bidder("Aco", "18 in", 40, 0, { name: "Rifle", damage: 40, reach: "ranged" }),
  { ...bidder("Human", "5'10\"", 60, 10, { name: "Sword", damage: 30 }), shield: "50" },
  bidder("Matriarch", "10 ft", 100, 5, { name: "Glaive", damage: 50 }),
  bidder("Scout", "5'10\"", 60, 0, { name: "Knife", damage: 30 }),
];

async function enterBids(page, defender, attack, defense) {
  await gm.target(page, defender);
  await field(page, "Attack bid").fill(String(attack));
  await field(page, "Defense bid").fill(String(defense));
}

async function bid(page, ...bids) {
  await enterBids(page, ...bids);
  await gm.applyButton(page).tap();
}

async function takeStance(page, name, stance) {
  await gm.manage(page, name);
  await menu(dialog(page), "Stance").selectOption(stance);
  await closeDialog(page);
}

test("a prone aco sniper and a human with a shield fight a valka Matriarch, and then her scout", async ({ page }) => {
  await gm.seedDice(page);
  await openWith(page, roster(CAST), "#/fight");
  await chooseRules(page, "Covenant");
  await gm.addToParty(page, ["Aco", "Human"]);
  await gm.prepare(page, "Throne", ["Matriarch"]);
  await gm.prepare(page, "Escape", ["Scout"]);

  await button(page, "Start Throne").tap();
  await gm.fightMenu(page, "Order of turns");
  await button(dialog(page), "Move Matriarch up").tap();
  await button(dialog(page), "Done").tap();
  let expectLeft = await gm.keepScore(page, { Aco: 40, Human: 60, Matriarch: 100 });

  await gm.expectTurn(page, "Aco");
  await takeStance(page, "Aco", "prone");
  await bid(page, "Matriarch", 11, 8); // Half cost, and 40 - 15 for size - 5 armor
  await expectLeft({ Aco: 34, Matriarch: 72 });

  await gm.next(page, "Matriarch");
  await gm.manage(page, "Human");
  await tick(dialog(page), "Shield raised").tap();
  await closeDialog(page);
  await bid(page, "Human", 10, 9); // Double cost, and 50 + 5 for size - 10 armor
  await expectLeft({ Matriarch: 52, Human: 6 });

  await gm.next(page, "Human");
  await enterBids(page, "Matriarch", 13, 3); // At half cost that is 7, and he has 6.
  await expect(gm.applyButton(page)).toBeDisabled();
  await expect(gm.turn(page)).toContainText("can afford 12");
  await bid(page, "Matriarch", 7, 3);
  await expectLeft({ Human: 2, Matriarch: 29 });

  // The aco is still prone, which doubles the cost of its defense. A tie goes to the defender.
  await reload(page);
  await gm.next(page, "Aco");
  await gm.next(page, "Matriarch");
  await bid(page, "Aco", 5, 5);
  await expectLeft({ Matriarch: 19, Aco: 24 });
  await bid(page, "Human", 2, 1);
  await expectLeft({ Matriarch: 15, Human: 0 });
  await expect(gm.row(page, "Human")).toContainText("Down");

  await gm.fightMenu(page, "Encounters and reinforcements");
  await button(page, "End this fight and start Escape").tap();
  expectLeft = await gm.keepScore(page, { Aco: 24, Human: 0, Scout: 60 });
  await takeStance(page, "Aco", "standing");
  await bid(page, "Scout", 9, 4); // Half cost, and 40 - 10 for size
  await expectLeft({ Aco: 19, Scout: 26 });
  await gm.next(page, "Scout");
});
