import { button, dialog, download, field, goTo, menu, open, openSettings, reload, undoButton } from "./support/app.mjs";
import { addCampaign, expectCampaign, headerMenu, manageCampaign, switchTo } from "./support/campaigns.mjs";
import { DRAGON, KNIGHT } from "./support/cast.mjs";
import * as gm from "./support/fight.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { fight, openWith, storedNames, storedTable } from "./support/storage.mjs";
import { exportFile, importFile } from "./support/units.mjs";

/** Vale, with a fight, and Reach, which is open and has a party of one. */
async function openTwo(page) {
  await openWith(page, fight([DRAGON, KNIGHT]), "#/fight");
  await gm.tend(page, "Knight", "Hurt", 5);
  await gm.tend(page, "Dragon", "Hurt", 4);
  await addCampaign(page, "Reach", { rules: "multipliers", renaming: "Vale" });
  await gm.addToParty(page, ["Knight"]);
}
const expectStanding = (page, standing) => expect.poll(() => gm.standing(page)).toEqual(standing);
const VALE = { Dragon: 20, Knight: 27 };
const REACH = { Knight: 32 };

test("each tab keeps its own campaign, and its players’ view shows that one", async ({ page, context }) => {
  await openTwo(page);
  const second = await context.newPage();
  await open(second, "#/fight");
  await expectCampaign(second, "Reach");
  await switchTo(page, "Vale");
  await reload(second);
  await expectStanding(second, REACH);
  await expectStanding(page, VALE);

  await addCampaign(second, "Third");
  await button(page, "Manage the fight").tap();
  const link = page.getByRole("link", { name: "Players’ view in a second window" });
  const [players] = await Promise.all([context.waitForEvent("page"), link.tap()]);
  await expect(players.locator('[data-figure="Dragon"]').first()).toBeVisible({ timeout: 15_000 });

  await switchTo(second, "Vale");
  await manageCampaign(second);
  await button(second, "Delete this campaign").tap();
  await expect(page.getByText("Another tab has removed Vale, so this is now Reach.").first()).toBeVisible();
  await expectCampaign(players, "Reach");
  await expect(undoButton(players)).toBeHidden();
});

test("a campaign is exported, deleted and restored alone, each with undo", async ({ page }) => {
  await openTwo(page);
  await switchTo(page, "Vale");
  const before = await storedTable(page);
  await manageCampaign(page);
  const file = await download(button(page, "Export this campaign"));
  await button(page, "Delete this campaign").tap();
  await expectStanding(page, REACH);
  await expect(headerMenu(page)).not.toContainText("Reach");
  expect(await storedNames(page)).toEqual(["Dragon", "Knight"]);
  await undoButton(page).tap();
  await expectStanding(page, VALE);
  expect(await storedTable(page)).toEqual(before);

  await manageCampaign(page);
  await button(page, "Delete this campaign").tap();
  await goTo(page, "Units");
  await importFile(page, file);
  await expect(dialog(page)).toContainText(/It adds 1 campaign: .Vale/);
  await button(page, "Add the campaign").tap();
  await expectCampaign(page, "Vale");
  await expect.poll(() => storedTable(page)).toEqual(before);
  await undoButton(page).tap();
  await goTo(page, "Fight");
  await expectStanding(page, REACH);
});

test("one campaign is taken out of a backup of everything", async ({ page, otherDevice, baseURL }) => {
  await openTwo(page);
  await goTo(page, "Units");
  const file = await exportFile(page);
  await open(otherDevice, `${baseURL}#/units`);
  await importFile(otherDevice, file);
  await menu(otherDevice, "Restore").selectOption({ label: "Only Reach" });
  await button(otherDevice, "Add the campaign").tap();
  await expect(headerMenu(otherDevice)).toContainText("Multipliers");
  expect(await storedNames(otherDevice)).toEqual(["Knight"]);
  await goTo(otherDevice, "Fight");
  await expectStanding(otherDevice, REACH);
});

test("a new campaign needs a name of its own", async ({ page }) => {
  await openTwo(page);
  await openSettings(page);
  await button(page, "New campaign").tap();
  const form = page.getByRole("dialog", { name: "New campaign" });
  for (const [name, message] of [
    ["  ", "Give the new campaign a name."],
    ["vale ", "Another campaign has that name."],
  ]) {
    await field(form, "Name").fill(name);
    await button(form, "Start the campaign").tap();
    await expect(form.getByRole("alert")).toHaveText(message);
  }
});
