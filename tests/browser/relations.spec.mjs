// Riders, climbers and crews, and the heroes' scale, with values worked by hand from the rules.
import {
  button,
  closeDialog,
  dialog,
  expectResults,
  field,
  group,
  menu,
  open,
  openSettings,
  reload,
  tick,
  undoButton,
  unfold,
} from "./support/app.mjs";
import { GIANT, HALFLING, HORSE, KNIGHT, SHIP, TROOPER } from "./support/cast.mjs";
import * as gm from "./support/fight.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { fight, openWith, roster } from "./support/storage.mjs";

async function setHost(page, name, how, host) {
  await gm.manage(page, name);
  await unfold(page, "Riding or aboard");
  await button(group(page, "How"), how).tap();
  await menu(dialog(page), "Host").selectOption({ label: host });
}

test("a knight who is mounted in the party rides into the fight, until the horse falls", async ({ page }) => {
  await openWith(page, { ...roster([KNIGHT, HORSE, GIANT]), ...fight([KNIGHT, HORSE]) }, "#/fight");
  await setHost(page, "Knight", "Aboard", "Horse");
  await expect(dialog(page)).toContainText("Horse is too small for that");
  await button(group(page, "How"), "Riding").tap();
  await expect(dialog(page)).not.toContainText("too small");
  await closeDialog(page);
  await gm.prepare(page, "Pass", ["Giant"]);
  await button(page, "Start Pass").tap();
  await reload(page);

  await gm.letAct(page, "Knight");
  await expect(gm.turn(page)).toContainText("MOV 16");
  await expect(gm.offer(page, "Dismount")).toBeVisible();
  await gm.attack(page, "Giant", "Horse", { needs: "40", d00: "12", roll: 4 });
  await gm.keepScore(page, { Knight: 32, Horse: 0, Giant: 24 });
  await expect(gm.row(page, "Knight")).not.toContainText("Riding");
  await undoButton(page).tap();
  await expect(gm.row(page, "Knight")).toContainText("Riding Horse");
});

test("a halfling climbs a giant, is shaken off, and is then grabbed", async ({ page }) => {
  await openWith(page, fight([HALFLING, GIANT]), "#/fight");
  const expectLeft = await gm.keepScore(page, { Halfling: 16, Giant: 24 });
  await gm.target(page, "Giant");
  await expect(gm.offer(page, "Climb")).toHaveText("Climb 75%");
  await gm.offer(page, "Climb").tap();
  await field(page, "My d00").fill("31");
  await gm.applyButton(page).tap();

  // +20 for size and −20 for a second action. A 7 is 0.7, doubled, past armor, and rounded up.
  await gm.strike(page, "Giant", { needs: "77", d00: "12", roll: 7 });
  await expectLeft({ Giant: 22 });

  // Her STR 32 is at −40 by now.
  await gm.next(page, "Giant");
  await expect(gm.offer(page, "Shake off")).toHaveText("Shake off 99%");
  await gm.offer(page, "Shake off").tap();
  await field(page, "My d00").fill("33");
  await gm.applyButton(page).tap();
  await expect(group(page, "A fall")).toContainText("Halfling falls: 2D damage");
  await expect(button(page, "Next: after the fall")).toBeDisabled();
  await button(page, "Take the fall").tap();
  await gm.damageFields(page).fill("9");
  await gm.applyButton(page).tap();
  await expectLeft({ Halfling: 7 });

  await gm.expectTurn(page, "Giant");
  await gm.target(page, "Halfling");
  await field(page, "My d00").fill("12");
  await button(page, "Grab instead").tap();
  await gm.applyButton(page).tap();
  await expect(gm.row(page, "Halfling")).toContainText("Held by Giant");
  await expectLeft();
});

test("a crew of three fires its ship’s cannon, and is left standing when the ship is destroyed", async ({ page }) => {
  await openWith(page, roster([TROOPER, SHIP, GIANT]), "#/fight");
  await gm.addToParty(page, ["Trooper x3", "Ship"]);
  await setHost(page, "Trooper 1", "Aboard", "Ship");
  await closeDialog(page);
  await gm.prepare(page, "Reef", ["Giant"]);
  await button(page, "Start Reef").tap();
  await gm.typeInitiative(page, { "Trooper ×3": 30, Ship: 20, Giant: 0 });
  const expectLeft = await gm.keepScore(page, { ...gm.copies("Trooper", 3, 25), Ship: 10, Giant: 24 });

  // Their own score of 50, and the ship's Giant damage, less 1 armor.
  const throws = [["50", 5], ["51"], ["10", 3]];
  await gm.volley(page, "Trooper", "Giant", { needs: "50", throws });
  await expectLeft({ Giant: 18 });
  await expect(gm.weapon(page, "Cannon")).toContainText("1 left");

  await gm.next(page, "Giant");
  await gm.target(page, "Trooper 1");
  await expect(gm.turn(page)).toContainText("That target is aboard something");
  await gm.strike(page, "Ship", { needs: "60", d00: "22", roll: 5 });
  await expectLeft({ Ship: 0 });
  await expect(gm.row(page, "Trooper 1")).not.toContainText("Aboard");
});

test("the heroes’ scale restates what is shown and typed, but no named result", async ({ page }) => {
  await openWith(page, fight([HALFLING, GIANT]), "#/fight");
  await expect(gm.row(page, "Giant")).toContainText("of 24 Giant BP");
  await openSettings(page);
  await tick(page, "Show everything on the heroes’ scale").check();
  await closeDialog(page);
  await gm.tend(page, "Giant", "Hurt", 35);
  await expect(gm.row(page, "Giant")).toContainText(/205\s*of 240 BP/);
  await gm.keepScore(page, { Halfling: 16, Giant: 20.5 });

  await open(page, "#/attack?a.size=3.2&d.size=3.2&dmg=1D&d.bp=24&d.armor=1");
  await expect(field(page, "Body points")).toHaveValue("240");
  await field(page, "Armor").fill("20");
  await expect(page.locator(".big.harm")).toHaveText("0–80");
  await expectResults(page, { min: 0, max: 8 });
});

test("an encounter’s riders arrive on their mounts", async ({ page }) => {
  const records = { ...roster([KNIGHT, TROOPER, { ...HORSE, hero: false }]), ...fight([KNIGHT]) };
  await openWith(page, records, "#/fight");
  await gm.prepare(page, "Patrol", ["Trooper x2", "Horse x2"]);
  await button(page, "Edit Patrol").tap();
  await unfold(page, "Mounts and crews");
  await menu(page, "Trooper").selectOption({ label: "Riding Horse" });
  await button(page, "Back to Fight").tap();
  await button(page, "Start Patrol").tap();
  await expect(gm.row(page, "Trooper 1")).toContainText("Riding Horse ×2");
});
