// What a GM does in a fight.
import { expect } from "@playwright/test";
import { button, closeDialog, dialog, escaped, field, group, menu } from "./app.mjs";

const exactly = (text) => new RegExp(`^${escaped(text)}$`);

/** The row of a fighter, or of the group that it is a copy in. */
export const row = (page, name) =>
  page
    .locator(".fighter", { has: page.locator(`[data-fighter="${name}"]`) })
    .or(page.locator(`.fighter[data-fighter="${name}"]`));
export const rowButton = (page, name) => row(page, name).locator(".fighter-main");
export const turn = (page) => page.getByRole("region", { name: "The turn" });
export const turnTitle = (page) => turn(page).getByRole("heading", { level: 2 });
export const applyButton = (page) => page.getByRole("button", { name: /^Apply/ });
export const nextButton = (page) => page.getByRole("button", { name: /^Next/ });
/** One of the actor's own weapons, spells, healings or skills. */
export const weapon = (page, name) => group(page, "Action").getByRole("button", { name: new RegExp(`^${name}`) });
export const offer = (page, name) =>
  group(page, "In place of an attack").getByRole("button", { name: new RegExp(`^${name}`) });
export const damageFields = (page) => page.getByRole("textbox", { name: /^Damage, / });
export const condition = (page, name) =>
  group(page, "Conditions").getByRole("button", { name: new RegExp(`^${name}`) });
export const manage = (page, name) => row(page, name).locator(".fighter-tally").tap();

/** `kind` is Check, Heal or Other. */
export async function chooseKind(page, kind) {
  if ((await group(page, "More actions").count()) === 0) await button(turn(page), "More").tap();
  await button(group(page, "More actions"), kind).tap();
}

/** Makes the app's own dice the same on every run. */
export const seedDice = (page) =>
  page.addInitScript(() => {
    Math.random = () => 0.25;
  });

/** The BP or Discipline of everyone in the fight, by name. */
export const standing = (page) =>
  page
    .locator("[data-fighter][data-left]")
    .evaluateAll((all) => Object.fromEntries(all.map(({ dataset }) => [dataset.fighter, Number(dataset.left)])));

/** Gives a check that these fighters have changed as stated, and that no one else has. */
export async function keepScore(page, start) {
  const expected = {};
  const expectLeft = (changes = {}) => expect.poll(() => standing(page)).toEqual(Object.assign(expected, changes));
  await expectLeft(start);
  return expectLeft;
}

export const copies = (name, count, left) =>
  Object.fromEntries(Array.from({ length: count }, (_, place) => [`${name} ${place + 1}`, left]));

export const expectTurn = (page, name) => expect(turnTitle(page)).toHaveText(`${name}’s turn`);
export const expectNeeds = (page, roll) => expect(page.locator(".needed-roll")).toHaveText(`${roll} or under`);

export async function next(page, name) {
  await nextButton(page).tap();
  await expectTurn(page, name);
}

export async function fightMenu(page, choice) {
  await button(page, "Manage the fight").tap();
  await button(dialog(page), choice).tap();
}

/** Picks units in the open dialog, such as "Knight" or "Goblin x6", and closes it. */
async function pickUnits(page, names) {
  for (const name of names) {
    await field(dialog(page), "Search units").fill(name);
    const named = page.getByText(exactly(name.replace(/s? x\d+$/, "")));
    await dialog(page).locator(".unit-list").getByRole("button").filter({ has: named }).first().tap();
  }
  await button(dialog(page), "Done").tap();
}

export async function addToParty(page, names) {
  await button(page, "Add to the party").tap();
  await pickUnits(page, names);
}

export async function addToFight(page, name, side = "Automatic") {
  await button(page, "Add to the fight").tap();
  await menu(dialog(page), "Side").selectOption({ label: side });
  await pickUnits(page, [name]);
}

export async function prepare(page, encounter, names) {
  await button(page, "Prepare an encounter").tap();
  await field(page, "Name").fill(encounter);
  await addToEncounter(page, names);
  await button(page, "Back to Fight").tap();
}

export async function addToEncounter(page, names) {
  await button(page, "Add to the encounter").tap();
  await pickUnits(page, names);
}

export async function openGrid(page) {
  await fightMenu(page, "Who wins?");
  await dialog(page).getByText("Who can hurt whom").tap();
}

export async function typeInitiative(page, numbers) {
  await fightMenu(page, "Order of turns");
  for (const [name, number] of Object.entries(numbers)) {
    await field(dialog(page), `${name}’s initiative`).fill(String(number));
    await page.keyboard.press("Enter");
  }
  await button(dialog(page), "Done").tap();
}

export async function letAct(page, name) {
  await turnTitle(page).getByRole("button").tap();
  await button(dialog(page), name).tap();
}

/** Taps the fighter's row and then, in a group, its own button. */
export async function target(page, name, { isOnly = false } = {}) {
  await rowButton(page, name).tap();
  if ((await row(page, name).getAttribute("data-fighter")) === name) return;
  const copy = group(page, "Which copy").getByRole("button", { name: new RegExp(`^${name},`) });
  if ((await copy.getAttribute("aria-pressed")) === "true") return;
  const first = await group(page, "Which copy")
    .getByRole("button", { pressed: true })
    .first()
    .getAttribute("aria-label");
  await copy.tap();
  // A volley keeps each target that is tapped, so the row's own choice is tapped away.
  const other = group(page, "Which copy").getByRole("button", { name: first, pressed: true });
  if (isOnly && (await other.count()) > 0) await other.tap();
}

/** Types what real dice showed, and applies it. `resists` has the d00 of each target that tries. */
export async function strike(page, targets, { using, needs, d00, resists = {}, roll, limit }) {
  if (using) await weapon(page, using).tap();
  for (const name of [targets].flat()) await target(page, name);
  if (needs) await expectNeeds(page, needs);
  if (d00) await field(page, "My d00").fill(d00);
  for (const [name, rolled] of Object.entries(resists)) await field(page, `${name}’s d00 to resist`).fill(rolled);
  if (roll) await damageFields(page).fill(String(roll));
  if (limit) {
    await button(page, "Hold back").tap();
    await field(page, "Hold back to").fill(String(limit));
  }
  await applyButton(page).tap();
}

/** Casts one of the actor's spells, with the dice that `strike` takes. One that needs no roll has no `d00`. */
export const cast = (page, spell, targets, dice = {}) => strike(page, targets, { using: spell, ...dice });

/** Heals with one of the actor's own actions. */
export async function heal(page, action, targets, { needs, d00, roll } = {}) {
  await weapon(page, action).tap();
  for (const name of [targets].flat()) await target(page, name);
  if (needs) await expectNeeds(page, needs);
  if (d00) await field(page, "My d00").fill(d00);
  if (roll) await page.getByRole("textbox", { name: /^Healing, / }).fill(String(roll));
  await applyButton(page).tap();
}

export async function checkSkill(page, skill, { needs, d00 }) {
  await weapon(page, skill).tap();
  if (needs) await expectNeeds(page, needs);
  await field(page, "My d00").fill(d00);
  await applyButton(page).tap();
}

/** An attack out of turn. */
export async function attack(page, attacker, targets, dice) {
  await letAct(page, attacker);
  await strike(page, targets, dice);
}

/** `throws` has each copy's d00 and, if that hits, its damage roll. */
export async function volley(page, name, defender, { needs, throws }) {
  await target(page, defender, { isOnly: true });
  await expectNeeds(page, needs);
  for (const [place, [d00, roll]] of throws.entries()) {
    await field(page, place === 0 ? "My d00" : `${name} ${place + 1}’s d00`).fill(d00);
    if (roll)
      await page
        .locator(".throw")
        .nth(place)
        .getByRole("textbox", { name: /^Damage/ })
        .fill(String(roll));
  }
  await applyButton(page).tap();
}

/** `verb` is Hurt or Heal. */
export async function tend(page, name, verb, amount) {
  await manage(page, name);
  await field(dialog(page), "Amount").fill(String(amount));
  await button(dialog(page), verb).tap();
  await closeDialog(page);
}

export async function giveCondition(page, name, conditionName, lasts = "Until removed") {
  await manage(page, name);
  await condition(page, conditionName).tap();
  await menu(dialog(page), `${conditionName} lasts`).selectOption({ label: lasts });
  await closeDialog(page);
}

/** `how` is Flee, Surrender, Sit this fight out, Sit the next fight out or Come back. `copy` picks one of a group. */
export async function withdraw(page, name, how, { copy = false } = {}) {
  await manage(page, name);
  if (copy) await menu(dialog(page), "Which").selectOption({ label: name });
  await button(dialog(page), how).tap();
}

/** The whole party flees, and the fight is ended. */
export async function retreat(page) {
  await fightMenu(page, "The party retreats");
  await expect(turn(page)).toContainText("The party has retreated.");
  await button(turn(page), "End the fight").tap();
}

/** Between fights: the three lines of the last one's recap, and an encounter's row. */
export const lastRecap = (page) => page.getByRole("region", { name: "The last fight" }).locator(".recap > p");
export const encounterRow = (page, name) =>
  page.locator(".encounter", { has: page.getByText(name, { exact: true }) }).first();
