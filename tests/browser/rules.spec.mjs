import { button, chooseRules, dialog, expectResults, field, goTo, open, reload, unfold } from "./support/app.mjs";
import { GOBLIN, KNIGHT } from "./support/cast.mjs";
import { expectNeeds, giveCondition, target } from "./support/fight.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { fight, openWith } from "./support/storage.mjs";

const switches = (page) => page.getByRole("group", { name: /^House rule:/ });

test("each house rule has both readings, is kept, and is restored in one tap", async ({ page }) => {
  const expectOnSecond = async (pressed) => {
    for (const each of await switches(page).all()) {
      await expect(each.getByRole("button").last()).toHaveAttribute("aria-pressed", String(pressed));
    }
  };
  await open(page, "#/rules");
  await expect(switches(page)).toHaveCount(7);
  await expect(button(page, "Restore defaults")).toBeDisabled();
  for (const each of await switches(page).all()) await each.getByRole("button", { pressed: false }).tap();
  await chooseRules(page, "Covenant");
  await expect(switches(page)).toHaveCount(1);
  await switches(page).getByRole("button", { pressed: false }).tap();
  await reload(page);
  await expectOnSecond(true);
  await chooseRules(page, "Size scales");
  await expect(switches(page)).toHaveCount(7);
  await expectOnSecond(true);
  await goTo(page, "Attack");
  await expectResults(page, { "attack-mod": -60, hit: 0.31 });

  await goTo(page, "Rules");
  await button(page, "Restore defaults").tap();
  await expectOnSecond(false);
  await goTo(page, "Attack");
  await expectResults(page, { "attack-mod": -30 });
});

test("an edited house table changes the answers", async ({ page }) => {
  await open(page, "#/rules");
  await field(page, "MOV rating").nth(2).fill("11");
  await goTo(page, "Size");
  await field(page, "How long, or how tall?").fill("40'");
  await expectResults(page, { move: 110 });
});

test("an origin tag leads to its rule", async ({ page }) => {
  await open(page);
  await unfold(page, "Why?");
  await page.getByRole("listitem").filter({ hasText: "−30" }).getByRole("button", { name: "Ruling" }).tap();
  await button(dialog(page), "See it in Rules").tap();
  await expect(page).toHaveTitle(/^Rules/);
  await expect(page.getByRole("group", { name: "House rule: Attacks across scales" })).toBeInViewport();
});

test("an edited condition changes the fight", async ({ page }) => {
  await openWith(page, fight([KNIGHT, GOBLIN]), "#/rules");
  await field(page, "Attacks on it").first().fill("25");
  await goTo(page, "Fight");
  await giveCondition(page, "Goblin", "Prone");
  await target(page, "Goblin");
  await expectNeeds(page, "90");
});

test("the rules can be searched", async ({ page }) => {
  await open(page, "#/rules");
  await field(page, "Search the rules").fill("Volley");
  await expect(page.locator(".rule")).toHaveCount(1);
});
