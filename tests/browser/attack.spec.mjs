import { button, dialog, expectResults, field, goTo, open, reload, result, unfold } from "./support/app.mjs";
import { DRAGON, KNIGHT } from "./support/cast.mjs";
import { keepScore, seedDice } from "./support/fight.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { fight, openWith, stored } from "./support/storage.mjs";

const side = (page, role) => page.getByRole("region", { name: role, exact: true });

async function choose(page, role, name) {
  await side(page, role).getByRole("button").first().tap();
  await field(dialog(page), "Search units").fill(name);
  await page.keyboard.press("Enter");
}

test("picking, typing and rolling change nothing saved, and one tap takes the pair to a fight", async ({ page }) => {
  await seedDice(page);
  await openWith(page, fight([DRAGON, KNIGHT]), "#/attack");
  const before = await stored(page);
  await choose(page, "Attacker", "Dragon");
  await choose(page, "Defender", "Goblin");
  await expectResults(page, { hit: 0.51, min: 9, max: 99 });
  await field(page, "Damage").fill("5D");
  await expectResults(page, { min: 49 });
  await button(page, "Try a roll").tap();
  await expect(result(page, "damage")).toBeVisible();
  expect(await stored(page)).toEqual(before);

  // What was typed for one pair is not there for the next.
  await button(page, "Swap sides").tap();
  await expect(field(page, "Damage")).toHaveValue("1D+1");
  await choose(page, "Attacker", "Dragon");
  await choose(page, "Defender", "Goblin");
  await expect(field(page, "Damage")).toHaveValue("1D");
  await expectResults(page, { min: 9 });
  await expect(result(page, "damage")).toHaveCount(0);
  await button(page, "Add these to the fight").tap();
  await keepScore(page, { "Dragon 1": 24, "Dragon 2": 24, Knight: 32, Goblin: 15 });
});

test("two typed lengths start a fight", async ({ page }) => {
  await open(page, "#/attack?a.name=Ogre&a.len=9ft&dmg=2D&score=55&d.name=Wall&d.len=30ft&d.bp=12");
  await button(page, "Start a fight with these").tap();
  await expect(page.locator("[data-fighter=Wall]")).toHaveAttribute("data-left", "12");
  await expect(page.locator("[data-fighter=Ogre]")).toBeVisible();
});

test("a hit that can do no harm says what would", async ({ page }) => {
  await open(page, "#/attack?a.size=2.4&d.size=6.1&dmg=2D&score=60");
  await expectResults(page, { max: 0 });
  await expect(page.locator(".warning").filter({ hasText: "harm" })).toContainText(/magnitude/);
});

test("nothing that depends on a bad value is shown, in any wording", async ({ page }) => {
  const main = page.getByRole("main");
  await open(page, "#/attack?a.size=3.3&d.size=2.4&dmg=1D&score=90");
  await unfold(page, "Why?");
  await expect(main).toContainText("×10");
  await expect(main).toContainText("+30");
  await open(page, "#/attack?a.size=3.3&d.size=2.4&dmg=1D&score=90&mag=x");
  await expect(page.locator("[data-error=mag]")).toBeVisible();
  await expect(page.locator(".working")).toContainText("−30");
  await expect(main).not.toContainText("×10");
  await open(page, "#/attack?a.size=3.3&d.size=2.4&dmg=1D&score=90&far=x");
  await expect(page.locator("[data-error=far]")).toBeVisible();
  await expect(page.locator(".working")).toContainText("×10");
  await expect(main).not.toContainText(/[+−]30/);
});

test("Back returns to each attack as it was", async ({ page }) => {
  await open(page, "#/size");
  for (const length of ["40 ft", "2 ft"]) {
    await goTo(page, "Size");
    await field(page, "How long, or how tall?").fill(length);
    await button(page, "Attack with it").tap();
    await expect(field(side(page, "Attacker"), "Length")).toHaveValue(length);
  }
  await page.goBack();
  await expect(page).toHaveTitle(/^Size/);
  await page.goBack();
  await expectResults(page, { "attack-mod": -30 });
});

test("a reload keeps two library units, and their answer even without the library", async ({ page, errors }) => {
  errors.allow(/ERR_FAILED/);
  await open(page, "#/attack");
  for (const [role, name] of [
    ["Attacker", "Tyrannosaurus"],
    ["Defender", "Battle tank"],
  ]) {
    await side(page, role).getByRole("button").first().tap();
    await field(dialog(page), "Search units").fill(name);
    await dialog(page).getByRole("button", { name }).first().tap();
  }
  await expect(page).toHaveURL(/d\.name=Battle/);
  const [link, max] = [page.url(), await result(page, "max").getAttribute("data-value")];
  const weapons = page.getByRole("group", { name: "Weapon", exact: true }).getByRole("button");

  await page.route("**/library.jsonl", (route) => route.abort(), { times: 1 });
  await reload(page);
  await expect(page.getByText("library could not be fetched")).toBeVisible();
  await expectResults(page, { max });
  await reload(page);
  await expect(weapons.first()).toBeVisible();
  await expectResults(page, { max });
  await expect(page).toHaveURL(link);
});
