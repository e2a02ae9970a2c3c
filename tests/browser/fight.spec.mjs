import {
  button,
  chooseRules,
  closeDialog,
  dialog,
  doubleTap,
  field,
  goTo,
  group,
  menu,
  open,
  reload,
  undoButton,
  unfold,
} from "./support/app.mjs";
import { DRAGON, GOBLIN, KNIGHT, melee, RANGER, TWELVE, UNHURT } from "./support/cast.mjs";
import * as gm from "./support/fight.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { fight, openWith, storedTable, storedUnits, unit } from "./support/storage.mjs";

let expectLeft;

test.describe("with twelve in the fight", () => {
  test.beforeEach(async ({ page }) => {
    await openWith(page, fight(TWELVE), "#/fight");
    expectLeft = await gm.keepScore(page, UNHURT);
  });

  test("a modifier and a d00 outlast a change of target or weapon, and go with the action", async ({ page }) => {
    await gm.letAct(page, "Dragon");
    await button(page, "−10").tap();
    await gm.target(page, "Cleric");
    await gm.target(page, "Knight");
    await gm.expectNeeds(page, "40");
    await field(page, "My d00").fill("12");
    await gm.weapon(page, "Breath").tap();
    await expect(field(page, "Dragon’s d00")).toHaveValue("12");
    await gm.damageFields(page).fill("7");
    await button(page, "Hold back").tap();
    await field(page, "Hold back to").fill("5");
    await gm.applyButton(page).tap();
    await expectLeft({ Knight: 27 });

    await gm.letAct(page, "Dragon");
    await expect(gm.weapon(page, "Breath")).toHaveAttribute("aria-pressed", "true");
    await gm.strike(page, "Cleric", { needs: "60", d00: "12", roll: 2 });
    await expectLeft({ Cleric: 12 });
  });

  test("a target added to an area after the roll may still resist, and Undo keeps them all", async ({ page }) => {
    await gm.letAct(page, "Dragon");
    await gm.weapon(page, "Breath").tap();
    await gm.target(page, "Knight");
    await field(page, "My d00").fill("12");
    await gm.damageFields(page).fill("2");
    await gm.target(page, "Ranger");
    await field(page, "Ranger’s d00 to resist").fill("10");
    await gm.applyButton(page).tap();
    await expectLeft({ Knight: 18, Ranger: 17 });
    await undoButton(page).tap();
    await expectLeft({ Knight: 32, Ranger: 25 });
    await expect(gm.turn(page)).toContainText(/2 hits\s*for 14 and 8 damage/);
    await expect(button(page, "Apply to 2")).toBeEnabled();
    await expect(gm.nextButton(page)).toBeDisabled();
  });

  test("an area attack says how many it would drop", async ({ page }) => {
    await gm.letAct(page, "Dragon");
    await gm.weapon(page, "Breath").tap();
    for (const name of ["Knight", "Goblin 1", "Goblin 2"]) await gm.target(page, name);
    await field(page, "My d00").fill("12");
    await gm.damageFields(page).fill("2");
    // 20, less armor: 14 of the knight's 32, and 19 of each goblin's 15
    await expect(gm.turn(page)).toContainText(/3 hits\s*for 14, 19 and 19 damage · 2 down/);
  });

  test("faces are read as dice show them, and impossible ones are refused", async ({ page }) => {
    await gm.target(page, "Wizard");
    await field(page, "My d00").fill("12");
    for (const faces of ["3+5+7", "15+3", "21"]) {
      await gm.damageFields(page).fill(faces);
      await expect(page.locator("[data-error=roll]"), faces).toBeVisible();
      await expect(gm.applyButton(page)).toHaveCount(0);
    }
    await gm.damageFields(page).fill("0+7");
    await expect(button(page, "Apply 19 damage")).toBeEnabled();
  });

  test("each action costs 20 until the count is corrected or a new round starts", async ({ page }) => {
    await gm.strike(page, "Goblin 1", { needs: "65", d00: "90" });
    await gm.strike(page, "Goblin 2", { needs: "45", d00: "90" });
    await gm.manage(page, "Knight");
    await button(dialog(page), "Lower: Actions taken").tap();
    await closeDialog(page);
    await gm.target(page, "Goblin 2");
    await gm.expectNeeds(page, "45");
    for (const _ of TWELVE) await gm.nextButton(page).tap();
    await gm.attack(page, "Knight", "Goblin 2", { needs: "65", d00: "90" });
  });

  test("Next skips the fallen and the stunned, and ends conditions", async ({ page }) => {
    await gm.tend(page, "Ranger", "Hurt", 25);
    await gm.giveCondition(page, "Wizard", "Stunned", "1 turn");
    await gm.giveCondition(page, "Cleric", "Blinded", "2 turns");
    await gm.next(page, "Cleric");
    await expect(gm.row(page, "Wizard")).not.toContainText("Stunned");
    await gm.target(page, "Goblin 1");
    await gm.expectNeeds(page, "25");
    await button(page, "Why?").tap();
    await expect(dialog(page).getByRole("listitem").filter({ hasText: "Blinded" })).toContainText("−30");
    await closeDialog(page);
    await gm.next(page, "Familiar");
    await expect(gm.row(page, "Cleric")).toContainText("Blinded, 1 turn");
    await gm.turnTitle(page).getByRole("button").tap();
    await expect(button(dialog(page), "Ranger")).toHaveCount(0);
  });

  test("a check counts size when it is against someone, and is logged with its roll", async ({ page }) => {
    await gm.chooseKind(page, "Check");
    await button(group(page, "Ability"), "STR").tap();
    await gm.expectNeeds(page, "64");
    await button(group(page, "What for"), "Stealth").tap();
    await gm.target(page, "Dragon");
    await gm.expectNeeds(page, "90"); // DEX 50, and +5 for each of eight steps
    await field(page, "My d00").fill("79");
    await gm.applyButton(page).tap();
    await gm.tend(page, "Cleric", "Hurt", 5);
    await gm.tend(page, "Cleric", "Heal", 50);
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await gm.fightMenu(page, "Log");
    await button(dialog(page), "Copy the log").tap();
    const copied = () => page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(copied).toMatch(/Knight passes .* \(79 against 90\)\.\n5 damage .*\n5 healing/);
  });

  test("a cell of the grid shows the best attack, and opens it", async ({ page }) => {
    await gm.openGrid(page);
    const grid = group(dialog(page), "The foes’ attacks");
    await expect(grid.getByRole("button")).toHaveCount(8 * 4);
    await expect(group(dialog(page), "The party’s attacks").getByRole("button")).toHaveCount(4 * 8);
    const row = grid.getByRole("row").filter({ has: page.getByRole("rowheader", { name: "Dragon" }) });
    const onKnight = row.getByRole("button").first();
    await expect(onKnight).toHaveText(/81% · 14–194\s+Breath\s+1\.\d+ to drop/);
    await onKnight.tap();
    await expect(gm.turnTitle(page)).toHaveText("Dragon out of turn");
    await gm.expectNeeds(page, "80");
  });

  test("a double tap acts once", async ({ page }) => {
    await doubleTap(gm.nextButton(page));
    await gm.expectTurn(page, "Ranger");
    await gm.target(page, "Dragon");
    await doubleTap(button(page, "Roll"));
    await expect(gm.applyButton(page)).toBeEnabled();
    await gm.tend(page, "Knight", "Hurt", 1);
    await gm.tend(page, "Knight", "Hurt", 2);
    await doubleTap(undoButton(page));
    await expectLeft({ Knight: 31 });
    await doubleTap(button(page, "+10"));
    await expect(group(page, "Modifier").getByRole("status")).toHaveText("+20");
  });

  test("Next waits for healing or bids to be applied or canceled", async ({ page }) => {
    async function expectNextToWait() {
      await expect(gm.nextButton(page)).toBeDisabled();
      await button(page, "Cancel").tap();
      await expect(gm.nextButton(page)).toBeEnabled();
    }
    await gm.chooseKind(page, "Heal");
    await gm.target(page, "Wizard");
    await field(page, "Heals by").fill("5");
    await expectNextToWait();
    await expect(field(page, "Heals by")).toHaveValue("");
    await chooseRules(page, "Covenant");
    await gm.target(page, "Dragon");
    await field(page, "Attack bid").fill("3");
    await expectNextToWait();
  });

  test("dice on the table outlast a look at another screen", async ({ page }) => {
    await gm.target(page, "Wizard");
    await field(page, "My d00").fill("12");
    await goTo(page, "Rules");
    await page.goBack();
    await expect(field(page, "Knight’s d00")).toHaveValue("12");
  });

  test("the players’ window follows the fight, and shows no foe’s numbers", async ({ page, context }) => {
    await button(page, "Manage the fight").tap();
    const opening = context.waitForEvent("page");
    await page.getByRole("link", { name: "in a second window" }).tap();
    const players = await opening;
    await closeDialog(page);
    const status = (name) => players.locator(`[data-fighter="${name}"]`);
    await expect(status("Dragon")).toHaveText(/^unhurt$/i, { timeout: 15_000 });
    await gm.tend(page, "Dragon", "Hurt", 17);
    await gm.tend(page, "Knight", "Hurt", 2);
    await gm.giveCondition(page, "Dragon", "Prone");
    await gm.next(page, "Ranger");
    await expect(status("Dragon")).toHaveText(/^badly hurt$/i);
    await expect(status("Knight")).toHaveText("30 BP");
    await expect(players.locator("li[aria-current]")).toContainText("Ranger");
    await expect(players.getByRole("listitem").filter({ hasText: "Dragon" })).toHaveText(/^DragonProne\D+$/);
  });
});

test("growing changes damage, and shrinking back leaves no trace", async ({ page }) => {
  const brute = unit("Brute", "5'10\"", { bp: "30", score: 90, weapons: [melee("Fist", "1D")] });
  await openWith(page, fight([brute, KNIGHT]), "#/fight");
  const saved = await storedUnits(page);
  const resize = async (way) => {
    await gm.manage(page, "Brute");
    await unfold(page, "Grow or shrink");
    await button(dialog(page), way).tap();
    await closeDialog(page);
  };
  await resize("Grow");
  await gm.target(page, "Knight");
  await expect(gm.turn(page)).toContainText("4–94 damage");
  await resize("Shrink");
  await expect(gm.turn(page)).toContainText("0–4 damage");
  expect(JSON.stringify(await storedTable(page))).not.toContain("resized");
  expect(await storedUnits(page)).toEqual(saved);
});

test("forty copies are one row, and the GM sets the BP of any one", async ({ page }) => {
  await openWith(page, fight([KNIGHT, { ...GOBLIN, name: "Robot X9" }]), "#/fight");
  await gm.addToFight(page, "Robot X9");
  await gm.addToFight(page, "Goblin x40");
  await expect(page.locator(".fighter")).toHaveCount(4);
  await gm.manage(page, "Goblin 40");
  await menu(dialog(page), "Which").selectOption({ label: "Goblin 40" });
  await field(dialog(page), "BP left").fill("9");
  await page.keyboard.press("Enter");
  await closeDialog(page);
  await gm.attack(page, "Knight", "Goblin 40", { d00: "12", roll: 6 });
  await reload(page);
  await expect.poll(() => gm.standing(page)).toMatchObject({ "Goblin 39": 15, "Goblin 40": 2 });
});

test("an encounter is prepared mid-fight, and reaches another device with its units", async ({ page, otherDevice }) => {
  await openWith(page, fight([RANGER, DRAGON]), "#/fight");
  await gm.tend(page, "Dragon", "Hurt", 4);
  await gm.fightMenu(page, "Encounters and reinforcements");
  await gm.prepare(page, "Nest", ["Dragon x2", "Wolf"]);
  expect(await gm.standing(page)).toEqual({ Ranger: 25, Dragon: 20 });
  await gm.fightMenu(page, "Encounters and reinforcements");
  await button(page, "Edit Nest").tap();
  await button(page, "Share this encounter").tap();

  await open(otherDevice, await field(dialog(page), "The link").inputValue());
  await expect(otherDevice.getByText(/Nest \(Dragon.×2, Wolf\)/)).toBeVisible();
  expect(await storedTable(otherDevice)).toEqual({});
  await button(otherDevice, "Save the encounter").tap();
  await button(otherDevice, "Start Nest").tap();
  await gm.keepScore(otherDevice, { ...gm.copies("Dragon", 2, 24), Wolf: 22 });
});

test("the log outlasts its fight, and the players see a count of the copies", async ({ page }) => {
  await open(page, "#/fight");
  await button(page, "Try it: the sample fight").tap();
  await gm.tend(page, "Knight", "Hurt", 5);
  await gm.fightMenu(page, "Players’ view");
  await expect(page.getByRole("listitem").filter({ hasText: "Goblin" })).toContainText("2 unhurt");
  await button(page, "GM’s view").tap();
  await gm.fightMenu(page, "End the fight");
  await button(page, "Log").tap();
  await expect(dialog(page).getByRole("listitem")).toHaveText([/fight is over/, /5 damage/, /begins.*Drake’s bridge/]);
});

test("a volley whose copies need different rolls gives the range, and a win offers the end", async ({ page }) => {
  const cultist = unit("Cultist", "6 ft", { bp: "10", score: 45, notes: "Chants.\nMultiattack. Two cuts." });
  await openWith(page, { ...fight([KNIGHT]), "unit:102": cultist }, "#/fight");
  await gm.prepare(page, "Cult", ["Cultist x2"]);
  await button(page, "Start Cult").tap();
  await gm.attack(page, "Cultist 1", "Knight", { needs: "45", d00: "99" });
  await gm.letAct(page, "Cultist ×2");
  await gm.target(page, "Knight");
  await gm.expectNeeds(page, "25–45");
  await page.getByRole("button", { name: /^Notes ?Multiattack. Two cuts. · Chants/ }).tap();
  await expect(dialog(page)).toContainText(/Chants.\s+Multiattack/);
  await closeDialog(page);

  await gm.manage(page, "Cultist 1");
  for (const copy of ["Cultist 1", "Cultist 2"]) {
    await field(dialog(page), copy).fill("0");
    await page.keyboard.press("Enter");
  }
  await closeDialog(page);
  await gm.letAct(page, "Knight");
  await button(gm.turn(page), "End the fight").tap();
  await expect(page.getByRole("heading", { name: "The party" })).toBeVisible();
});

test("an encounter that is begun and left untouched leaves nothing", async ({ page }) => {
  await open(page, "#/fight");
  await button(page, "Prepare an encounter").tap();
  await button(page, "Back to Fight").tap();
  await expect(page.getByText("Encounter 1")).toBeHidden();
  await expect(undoButton(page)).toBeDisabled();

  await button(page, "Prepare an encounter").tap();
  await field(page, "Name").fill("Ambush");
  await button(page, "Back to Fight").tap();
  await expect(page.getByRole("heading", { name: "Ambush" })).toBeVisible();
  await undoButton(page).tap();
  await expect(button(page, "Edit Ambush")).toBeHidden();
  await expect(undoButton(page)).toBeDisabled();
});
