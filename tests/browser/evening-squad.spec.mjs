// Every figure here is worked out from the rules.
import { button, undoButton } from "./support/app.mjs";
import { ranged, TROOPER } from "./support/cast.mjs";
import * as gm from "./support/fight.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { openWith, roster, unit } from "./support/storage.mjs";

const SERGEANT = {
  ...TROOPER,
  name: "Sergeant",
  weapons: [ranged("Rifle", "2D"), ranged("Rocket", "1D", { magnitude: "3", score: 60, uses: 1 })],
};
const machine = (name, length, bp, armor) =>
  unit(name, length, { written_for: "own", bp, armor, score: 70, weapons: [ranged("Guns", "1D")] });
const CAST = [TROOPER, SERGEANT, machine("Walker", "30 ft", "20", "1"), machine("Starship", "500 ft", "40", "2")];

test("a squad cripples a walker, and then can do nothing to a starship", async ({ page }) => {
  await gm.seedDice(page);
  await openWith(page, roster(CAST), "#/fight");
  await gm.addToParty(page, ["Trooper x4", "Sergeant"]);
  await gm.prepare(page, "Ridge", ["Walker"]);
  await gm.prepare(page, "Orbit", ["Starship"]);

  await button(page, "Start Ridge").tap();
  await gm.typeInitiative(page, { "Trooper ×4": 9, Walker: 6, Sergeant: 2 });
  const squad = { ...gm.copies("Trooper", 4, 25), Sergeant: 25 };
  let expectLeft = await gm.keepScore(page, { ...squad, Walker: 20 });

  // The walker is 3.2: +20 to hit it, and a tenth of the damage, less 1 armor.
  await gm.volley(page, "Trooper", "Walker", { needs: "70", throws: [["12", 15], ["80"], ["45", 20], ["71"]] });
  await expectLeft({ Walker: 18.5 });
  await undoButton(page).tap();
  await expectLeft({ Walker: 20 });
  await gm.applyButton(page).tap(); // Undo gives the dice back.
  await expectLeft({ Walker: 18.5 });

  await gm.next(page, "Walker");
  await gm.strike(page, "Trooper 1", { needs: "50", d00: "50", roll: 3 });
  await expectLeft({ "Trooper 1": 0 }); // 30 - 4

  await gm.next(page, "Sergeant");
  await gm.strike(page, "Walker", { using: "Rocket", needs: "80", d00: "79", roll: 9 });
  await expectLeft({ Walker: 10.5 });
  await expect(gm.weapon(page, "Rocket")).toContainText("0 left");

  await gm.fightMenu(page, "Encounters and reinforcements");
  await button(page, "End this fight and start Orbit").tap();
  await gm.typeInitiative(page, { Starship: 9, Sergeant: 5, "Trooper ×4": 2 });
  expectLeft = await gm.keepScore(page, { ...squad, "Trooper 1": 0, Starship: 40 });

  // The starship is 4.4, which is -130 to hit a trooper.
  await gm.target(page, "Sergeant");
  await expect(page.locator(".needed-roll")).toHaveText("00 only");
  await gm.strike(page, "Sergeant", { d00: "01" });
  await expectLeft();
  await gm.next(page, "Sergeant");
  await expect(gm.weapon(page, "Rifle")).toHaveAttribute("aria-pressed", "true");
  await gm.target(page, "Starship");
  await expect(gm.turn(page)).toContainText(/harm/);
  await gm.next(page, "Trooper ×3");
  await gm.attack(page, "Starship", "Trooper 4", { d00: "00", roll: 1, limit: 20 });
  await expectLeft({ "Trooper 4": 5 }); // 196, held back to 20
});
