// Every figure here is worked out from the rules.
import { button, closeDialog, dialog, redoButton, undoButton } from "./support/app.mjs";
import { melee, ranged } from "./support/cast.mjs";
import { aim, attack, chip, keepScore, newRound, strike, tend } from "./support/fight.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { fight, openWith, storedUnits, unit } from "./support/storage.mjs";

const HERO = unit("Hero", "5'10\"", {
  hero: true,
  strength: 60,
  str_magnitude: "3",
  score: 60,
  weapons: [melee("Punch", "2D"), ranged("Glare", "2D")],
});
const vessel = (name, length, bp) =>
  unit(name, length, { written_for: "own", bp, score: 60, weapons: [ranged("Guns", "1D")] });

test("a hero with Giant STR fights a Massive cruiser and a Lunar station", async ({ page }) => {
  await openWith(page, fight([HERO, vessel("Cruiser", "500 ft", "40"), vessel("Station", "5,000 mi", "50")]));
  const saved = await storedUnits(page);
  const expectLeft = await keepScore(page, { Hero: 30, Cruiser: 40, Station: 50 });

  await attack(page, "Hero", "Cruiser", { d00: "50", roll: 14, shows: { "attack-mod": 130, factor: 0.1 } });
  await expectLeft({ Cruiser: 38 }); // (14 + 1) / 10, rounded up
  await attack(page, "Hero", "Cruiser", { weapon: "Glare", d00: "50", roll: 12, shows: { factor: 0.01 } });
  await expectLeft({ Cruiser: 37.5 }); // A ranged attack is on the hero's own scale.
  await attack(page, "Hero", "Station", { weapon: "Punch", d00: "11", roll: 20, shows: { max: 0, best: 0 } });
  await expectLeft();

  await attack(page, "Station", "Hero", { d00: "01", shows: { hit: 0.01 } });
  await expectLeft();
  await aim(page, "Cruiser", "Hero");
  await expect(
    page
      .getByRole("main")
      .getByText(/only .*00/i)
      .first(),
  ).toBeVisible();
  await strike(page, { d00: "00", roll: 1, shows: { "attack-mod": -130 } });
  await expectLeft({ Hero: 10 }); // 00 is doubles: 1 × 10 × 2 Giant points

  await newRound(page);
  await aim(page, "Hero", "Cruiser", "Glare");
  await tend(page, "attacker");
  await button(dialog(page), "Grow a scale").tap();
  await closeDialog(page);
  await expect(chip(page, "Hero")).toContainText("3.4");
  await expectLeft();
  await strike(page, { d00: "50", roll: 12, shows: { "attack-mod": 40, factor: 0.1 } });
  await expectLeft({ Cruiser: 35.5 });

  // Meant for the station. The STR magnitude was set, so it has not grown.
  await attack(page, "Hero", "Cruiser", { weapon: "Punch", d00: "50", roll: 6, shows: { factor: 0.1 } });
  await expectLeft({ Cruiser: 35 });
  await expect(undoButton(page)).toHaveAccessibleName(/^Undo (0\.5|½) damage to Cruiser$/);
  await undoButton(page).tap();
  await expectLeft({ Cruiser: 35.5 });
  await expect(chip(page, "Cruiser")).toContainText(/36 of 40.*½/);
  await redoButton(page).tap();
  await expectLeft({ Cruiser: 35 });
  await undoButton(page).tap();
  await attack(page, "Hero", "Station", { d00: "50", roll: 6, shows: { "attack-mod": 470 } });
  await expectLeft({ Cruiser: 35.5 });
  expect(await storedUnits(page)).toEqual(saved);
});
