// Every figure here is worked out from the rules.
import { button, field, reload } from "./support/app.mjs";
import { CLERIC, DRAGON, GOBLIN, KNIGHT, melee, RANGER, WIZARD } from "./support/cast.mjs";
import * as gm from "./support/fight.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { openWith, roster, unit } from "./support/storage.mjs";

const BATS = unit("Bats", "6 ft", { swarm: true, bp: "20", score: 50, weapons: [melee("Teeth", "1D")] });

test.use({ viewport: { width: 390, height: 844 } });

test("on a phone, a party meets goblins and a swarm, and then a dragon that calls its guards", async ({ page }) => {
  test.slow();
  await gm.seedDice(page);
  await openWith(page, roster([KNIGHT, RANGER, WIZARD, CLERIC, GOBLIN, BATS, DRAGON]), "#/fight");
  await gm.addToParty(page, ["Knight", "Ranger", "Wizard", "Cleric"]);
  await gm.prepare(page, "Ambush", ["Goblin x6", "Bats"]);
  await gm.prepare(page, "Lair", ["Dragon"]);
  await gm.prepare(page, "Guards", ["Goblins x2"]);

  await button(page, "Start Ambush").tap();
  await gm.typeInitiative(page, { Knight: 10, "Goblin ×6": 8, Bats: 6, Ranger: 5, Wizard: 4, Cleric: 3 });
  const party = { Knight: 32, Ranger: 25, Wizard: 21, Cleric: 28 };
  let expectLeft = await gm.keepScore(page, { ...party, ...gm.copies("Goblin", 6, 15), Bats: 20 });

  await gm.expectTurn(page, "Knight");
  await gm.strike(page, "Bats", { needs: "65", d00: "41", roll: 11 });
  await expectLeft({ Bats: 13 }); // (11 + 2 for STR) / 2 on a swarm, rounded up

  await gm.next(page, "Goblin ×6");
  const throws = [["12", 9], ["90"], ["33", 5], ["41"], ["40", 3], ["75"]];
  await gm.volley(page, "Goblin", "Knight", { needs: "40", throws });
  await expectLeft({ Knight: 22 }); // Less 6 armor from each of 10, 12 (doubles) and 4

  await gm.next(page, "Bats");
  await gm.strike(page, ["Ranger", "Wizard"], { needs: "50", d00: "20", resists: { Ranger: "30" }, roll: 8 });
  await expectLeft({ Ranger: 23, Wizard: 13 }); // 8 / 2 - 2 armor, and 8

  await gm.next(page, "Ranger");
  await gm.strike(page, "Goblin 2", { needs: "50", d00: "50", roll: 9 }); // Resisting was her first action.
  await expectLeft({ "Goblin 2": 5 });
  await gm.next(page, "Wizard");
  await gm.strike(page, "Goblin 2", { needs: "60", d00: "15", roll: "3 5 0" });
  await expectLeft({ "Goblin 2": 0 });

  await gm.next(page, "Cleric");
  await gm.chooseKind(page, "Heal");
  await gm.target(page, "Wizard");
  await field(page, "Heals by").fill("1D");
  await field(page, "Healing, 1D").fill("6");
  await gm.applyButton(page).tap();
  await expectLeft({ Wizard: 19 });

  await gm.fightMenu(page, "Encounters and reinforcements");
  await button(page, "End this fight and start Lair").tap();
  await gm.typeInitiative(page, { Dragon: 9, Knight: 7, Ranger: 6, Wizard: 4, Cleric: 3 });
  expectLeft = await gm.keepScore(page, { Knight: 22, Ranger: 23, Wizard: 19, Cleric: 28, Dragon: 24 });

  await gm.expectTurn(page, "Dragon");
  const breath = { using: "Breath", needs: "80", d00: "60", resists: { Ranger: "12", Wizard: "22" }, roll: 2 };
  await gm.strike(page, ["Knight", "Ranger", "Wizard"], breath);
  await expectLeft({ Knight: 8, Ranger: 15 }); // Of 20, the ranger halves it, and the wizard's doubles negate it.

  await gm.fightMenu(page, "Encounters and reinforcements");
  await button(page, "Send in Guards").tap();
  await gm.typeInitiative(page, { "Goblin ×2": 1 });
  await expectLeft(gm.copies("Goblin", 2, 15));

  await gm.next(page, "Knight");
  await gm.strike(page, "Dragon", { needs: "95", d00: "41", roll: 11 });
  await expectLeft({ Dragon: 22 }); // 1.3 Giant points, rounded up
  await gm.giveCondition(page, "Dragon", "Prone");
  await reload(page);
  await gm.next(page, "Ranger");
  // 70, +30 for size, +10 on the prone, and -20 for having resisted
  await gm.strike(page, "Dragon", { needs: "90", d00: "89", roll: 2 });
  await expectLeft({ Dragon: 21.5 }); // 0.4 is half a point.
  await expect(gm.row(page, "Dragon")).toContainText(/Prone.*21\.5of 24 Giant BP/);

  await gm.fightMenu(page, "End the fight");
  expectLeft = await gm.keepScore(page, { Knight: 8, Ranger: 15, Wizard: 19, Cleric: 28 });
  await button(page, "Rest").tap();
  await expectLeft(party);
});
