// What a GM does in a fight.
import { expect } from "@playwright/test";
import { button, closeDialog, dialog, expectResults, field, group, menu } from "./app.mjs";
import { unitRow } from "./units.mjs";

export const chip = (page, name) => page.locator(`[data-fighter="${name}"]`);
export const applyButton = (page) => page.getByRole("button", { name: /^Apply/ });
export const realDice = (page, label) => field(group(page, "Real dice"), label);
export const newRound = (page) => button(page, "New round").tap();
export const chooseWeapon = (page, name) => page.getByRole("button", { name: new RegExp(`^${name} ?\\d`) }).tap();

/** The BP or Discipline of everyone in the fight, by name. */
export const standing = (page) =>
  page
    .locator("[data-fighter]")
    .evaluateAll((chips) => Object.fromEntries(chips.map(({ dataset }) => [dataset.fighter, Number(dataset.left)])));

/** Gives a check that these fighters have changed as stated, and that no one else has. */
export async function keepScore(page, start) {
  const expected = {};
  const expectLeft = (changes = {}) => expect.poll(() => standing(page)).toEqual(Object.assign(expected, changes));
  await expectLeft(start);
  return expectLeft;
}

export async function addToFight(page, name, { count = 1, side = "Party" } = {}) {
  await button(page, "Add to the fight").first().tap();
  await menu(dialog(page), "Side").selectOption({ label: side });
  await field(dialog(page), "Search units").fill(count > 1 ? `${name} x${count}` : name);
  await unitRow(dialog(page), name).tap();
  await button(dialog(page), "Done").tap();
}

export async function aim(page, attacker, target, weapon) {
  await chip(page, attacker).tap();
  if (weapon) await chooseWeapon(page, weapon);
  for (const name of [target].flat()) await chip(page, name).tap();
}

/** Types what the dice showed and applies it. `resists` has a d00 for each target that tries. */
export async function strike(page, { d00, resists = [], roll, limit, shows = {} }) {
  await expectResults(page, shows);
  await realDice(page, "Attack d00").fill(d00);
  for (const [place, rolled] of resists.entries()) await field(page, "Resist d00").nth(place).fill(rolled);
  if (roll) await realDice(page, "Damage roll").fill(String(roll));
  if (limit) await realDice(page, "Hold back to").fill(String(limit));
  await applyButton(page).tap();
}

export async function attack(page, attacker, target, dice) {
  await aim(page, attacker, target, dice.weapon);
  await strike(page, dice);
}

export const tend = (page, role) => button(page, `Hurt, heal or resize the ${role}`).tap();

/** `verb` is Hurt or Heal. */
export async function tendDefender(page, verb, amount) {
  await tend(page, "defender");
  await field(dialog(page), "Amount").fill(String(amount));
  await button(dialog(page), verb).tap();
  await closeDialog(page);
}
