// Every figure here is worked out from the rules.
import { button, field, fold, goTo, menu, reload, tick } from "./support/app.mjs";
import { GOBLIN, PARTY, TWELVE, UNHURT } from "./support/cast.mjs";
import { addToFight, aim, attack, chip, keepScore, newRound, strike } from "./support/fight.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { fight, openWith, roster } from "./support/storage.mjs";
import { createUnit } from "./support/units.mjs";

async function addAttack(page, name, dice) {
  const place = await field(page, "Attack name").count();
  await button(page, "Add attack").tap();
  await field(page, "Attack name").nth(place).fill(name);
  await field(page, "Dice").nth(place).fill(dice);
}

async function typeInTheBookDragon(page) {
  await createUnit(page, "Dragon", { Length: "40'", BP: "240", "Attack score": "80" });
  await addAttack(page, "Bite", "10D");
  await addAttack(page, "Breath", "2Dx10");
  await menu(page, "Melee or ranged").last().selectOption("ranged");
  await fold(page, "More").last().tap();
  await tick(page, "Covers an area").last().tap();
  const asInABook = page.getByRole("button", { name: "The character scale" });
  await expect(asInABook).toContainText("240 Medium BP, or 24 Giant BP");
  await asInABook.tap();
}

test("a party and six goblins fight a dragon typed in from a book", async ({ page }) => {
  await openWith(page, roster([...PARTY, GOBLIN]), "#/units");
  await typeInTheBookDragon(page);
  await goTo(page, "Attack");
  for (const { name } of PARTY) await addToFight(page, name);
  await addToFight(page, "Goblin", { count: 6, side: "Others" });
  await addToFight(page, "Dragon", { side: "Foes" });
  const expectLeft = await keepScore(page, { ...UNHURT, Dragon: 240 });

  await attack(page, "Knight", "Dragon", { d00: "41", roll: 11, shows: { "attack-mod": 30, hit: 0.96 } });
  await expectLeft({ Dragon: 227 }); // 11, and 2 for STR
  await attack(page, "Ranger", "Dragon", { d00: "33", roll: 7 });
  await expectLeft({ Dragon: 209 }); // Doubles: (7 + 2) × 2
  await attack(page, "Goblin 1", "Dragon", { d00: "71", shows: { hit: 0.71 } });
  await expectLeft(); // It needed 70.
  await attack(page, "Goblin 2", "Dragon", { d00: "70", roll: 4 });
  await expectLeft({ Dragon: 204 });
  await attack(page, "Familiar", "Dragon", { d00: "50", roll: 8, shows: { "attack-mod": 120 } });
  await expectLeft({ Dragon: 202 }); // (8 + 5) / 10, rounded up

  await aim(page, "Dragon", "Knight");
  await expect(field(page, "Resist d00")).toHaveAttribute("placeholder", "≤ 30"); // His second action
  await strike(page, { d00: "50", resists: ["25"], roll: 55, shows: { "attack-mod": -30, min: 4, max: 94 } });
  await expectLeft({ Knight: 10 }); // 55 / 2 - 6, rounded up

  await newRound(page);
  await aim(page, "Dragon", ["Ranger", "Wizard", "Goblin 1", "Cleric", "Familiar"], "Breath");
  await strike(page, { d00: "60", resists: ["12", "22", "80", "46", "30"], roll: 3, shows: { "attack-mod": 0 } });
  // Of 30, the ranger halves it, the wizard's doubles negate it, and the familiar halves 300 Tiny points.
  await expectLeft({ Ranger: 12, Wizard: 21, "Goblin 1": 0, Cleric: 2, Familiar: 0 });
  await expect(chip(page, "Goblin 1")).toContainText("Down");
  await reload(page);
  await expectLeft();
});

test("on its own scale, two glancing hits cost the dragon one BP, across a reload", async ({ page }) => {
  await openWith(page, fight(TWELVE));
  const expectLeft = await keepScore(page, UNHURT);

  await attack(page, "Goblin 1", "Dragon", { d00: "12", roll: 4, shows: { factor: 0.1 } });
  await expectLeft({ Dragon: 23.5 });
  await reload(page);
  await expect(chip(page, "Dragon")).toContainText(/24 of 24.*½/);
  await attack(page, "Goblin 2", "Dragon", { d00: "12", roll: 1 });
  await expectLeft({ Dragon: 23 });
  await expect(chip(page, "Dragon")).not.toContainText("½");

  await attack(page, "Knight", "Dragon", { d00: "41", roll: 11 });
  await expectLeft({ Dragon: 21 }); // 1.3, rounded up
  await attack(page, "Familiar", "Dragon", { d00: "50", roll: 4 });
  await expectLeft(); // 0.09 is nothing.
  await attack(page, "Familiar", "Dragon", { d00: "50", roll: 5 });
  await expectLeft({ Dragon: 20.5 }); // 0.1 is half a point.
  await attack(page, "Dragon", "Knight", { d00: "12", resists: ["31"], roll: 3 });
  await expectLeft({ Knight: 8 }); // 30 - 6
  await attack(page, "Dragon", ["Cleric", "Ranger"], { weapon: "Breath", d00: "60", resists: ["90", "70"], roll: 2 });
  await expectLeft({ Cleric: 12, Ranger: 17 }); // 20 - 4, and 20 / 2 - 2
});
