// Spells, healing and skills: made in the editor, and used in a fight.
import { button, field, group, menu, reload } from "./support/app.mjs";
import { GOBLIN, KNIGHT, WITCH } from "./support/cast.mjs";
import * as gm from "./support/fight.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { fight, openWith, roster } from "./support/storage.mjs";
import { unitRow } from "./support/units.mjs";

test("a witch entangles, strikes with no roll, heals and checks a skill from one row", async ({ page }) => {
  await openWith(page, fight([WITCH, KNIGHT, GOBLIN]), "#/fight");
  const expectLeft = await gm.keepScore(page, { Witch: 20, Knight: 32, Goblin: 15 });
  await gm.expectTurn(page, "Witch");
  await gm.weapon(page, "Entangle").tap();
  await expect(gm.turn(page)).toContainText("Gives Grabbed for 2 turns: −20 to its checks, +10 to hit it.");
  await gm.cast(page, "Entangle", "Goblin", { needs: "60", d00: "12", resists: { Goblin: "31" } });
  await expect(gm.row(page, "Goblin")).toContainText("Grabbed, 2 turns");

  await gm.tend(page, "Knight", "Hurt", 10);
  await gm.heal(page, "Mend", "Knight", { needs: "40", d00: "12", roll: 7 });
  await expectLeft({ Knight: 29 });
  await expect(gm.weapon(page, "Mend")).toContainText("1 left");

  await gm.cast(page, "Dart", "Goblin", { roll: 6 });
  await expectLeft({ Goblin: 9 });
  await gm.checkSkill(page, "Lore", { needs: "10", d00: "09" });
  await expect(page.locator(".last-line")).toContainText("Witch passes a Lore check");
});

test("a spell takes two taps to make, and keeps what is then changed", async ({ page }) => {
  await openWith(page, roster([KNIGHT]), "#/units");
  await unitRow(page, "Knight").tap();
  await expect(menu(page, "Resisted with")).toHaveCount(0);
  await button(page, "Add action").tap();
  await button(page, "Entangle").tap();
  const spell = group(page, "Action 2");
  await field(spell, "Action name").fill("Befuddle");
  await menu(spell, "Gives").selectOption({ label: "Dazed" });
  await menu(spell, "Resisted with").selectOption({ label: "WIL" });
  await reload(page);
  await expect(spell).toContainText("Gives Dazed for 2 turns: −20 to its checks. Resisted with WIL.");
});

test("Enter after a spell’s d00 leaves its target the chance to resist", async ({ page }) => {
  await openWith(page, fight([WITCH, GOBLIN]), "#/fight");
  await gm.weapon(page, "Entangle").tap();
  await gm.target(page, "Goblin");
  await field(page, "My d00").pressSequentially("12");
  await expect(field(page, "Goblin’s d00 to resist")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(gm.applyButton(page)).toBeVisible();
  await expect(gm.row(page, "Goblin")).not.toContainText("Grabbed");
});

test("between fights, a hurt hero’s sheet offers the healer’s own action", async ({ page }) => {
  await gm.seedDice(page);
  await openWith(page, roster([WITCH, KNIGHT]), "#/fight");
  await gm.addToParty(page, ["Witch", "Knight"]);
  await gm.tend(page, "Knight", "Hurt", 25);
  await gm.manage(page, "Knight");
  await button(page, "Witch’s Mend: 60 · heals 2D · 2 left").tap();
  await expect(page.locator(".party-healing").getByRole("status")).toContainText("against 60");
  await expect(button(page, "Witch’s Mend: 60 · heals 2D · 1 left")).toBeVisible();
  await page.keyboard.press("Control+z");
  await expect(page.locator(".party-healing").getByRole("status")).toBeEmpty();
});
