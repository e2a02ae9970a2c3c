// Every figure here is worked out from the rules.
import { button, chooseRules, expectResults, field, group, menu, reload } from "./support/app.mjs";
import { aim, applyButton, chip, keepScore } from "./support/fight.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { fight, openWith, unit } from "./support/storage.mjs";

const bidder = (name, length, discipline, armor, weapon) =>
  unit(name, length, { discipline, covenant_armor: armor, covenant_weapons: [weapon] });

const CAST = [
  bidder("Aco", "18 in", 40, 0, { name: "Rifle", damage: 40, reach: "ranged" }),
  bidder("Human", "5'10\"", 60, 10, { name: "Sword", damage: 30 }),
  bidder("Matriarch", "10 ft", 100, 5, { name: "Glaive", damage: 50 }),
];

async function bid(page, attack, defense, shows) {
  await field(page, "Attack bid").fill(String(attack));
  await field(page, "Defense bid").fill(String(defense));
  await expectResults(page, shows);
  await applyButton(page).tap();
}

test("a prone aco sniper and a human with a shield fight a valka Matriarch", async ({ page }) => {
  await openWith(page, fight(CAST));
  await chooseRules(page, "Covenant");
  const expectLeft = await keepScore(page, { Aco: 40, Human: 60, Matriarch: 100 });

  await aim(page, "Aco", "Matriarch");
  await menu(page, "Attacker is").selectOption("prone");
  await bid(page, 11, 8, { "attack-mod": 5, "a.cost": 6, "d.cost": 8, winner: "attacker", damage: 20 });
  await expectLeft({ Aco: 34, Matriarch: 72 });

  await aim(page, "Matriarch", "Human");
  await button(group(page, "Defender’s cover or shield"), "50%").tap();
  await bid(page, 10, 9, { "attack-mod": -2, "a.cost": 20, "d.cost": 9, damage: 45 });
  await expectLeft({ Matriarch: 52, Human: 6 });

  // The aco is still prone, and has no share in the human's shield. A tie goes to the defender.
  await reload(page);
  await aim(page, "Matriarch", "Aco");
  await bid(page, 5, 5, { "attack-mod": -3, "defense-mod": -2, "d.cost": 10, winner: "defender" });
  await expectLeft({ Matriarch: 42, Aco: 24 });

  await aim(page, "Human", "Matriarch");
  await bid(page, 7, 3, { "attack-mod": 1, "a.cost": 4, damage: 20 });
  await expectLeft({ Human: 2, Matriarch: 19 });

  await aim(page, "Matriarch", "Human");
  await bid(page, 2, 1, { "attack-mod": -2 });
  await expectLeft({ Matriarch: 15, Human: 0 });
  await expect(chip(page, "Human")).toContainText("Down");
});
