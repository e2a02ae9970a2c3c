import jsQR from "jsqr";
import { PNG } from "pngjs";
import {
  button,
  closeDialog,
  dialog,
  expectResults,
  field,
  goTo,
  group,
  open,
  result,
  unfold,
} from "./support/app.mjs";
import { DRAGON, KNIGHT, melee } from "./support/cast.mjs";
import { attack, fightMenu, openGrid, row } from "./support/fight.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { fight, openWith, storedTable, unit } from "./support/storage.mjs";
import { unitRow } from "./support/units.mjs";

const sharedLink = (page) => field(dialog(page), "The link").inputValue();

async function share(page, subject) {
  if (subject === "Units") {
    await goTo(page, "Units");
    for (const name of ["Select", "Select all", "Share the selected units"]) await button(page, name).tap();
  } else {
    await button(page, "Share").tap();
    // Rules has only the house rules to share.
    if (subject !== "House rules") await button(group(page, "What to share"), subject).tap();
  }
  return sharedLink(page);
}

async function scanCode(page) {
  const { data, width, height } = PNG.sync.read(await page.getByRole("img", { name: "QR code" }).screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

test.describe("from the GM’s tablet", () => {
  // A tablet's own pixels, which are what a phone's camera sees.
  test.use({ deviceScaleFactor: 2, colorScheme: "dark" });
  test.beforeEach(({ page }) =>
    openWith(
      page,
      fight([DRAGON, KNIGHT]),
      "#/attack?a.name=Dragon&a.size=3.3&dmg=1D&score=80&d.size=2.4&d.bp=32&d.armor=6",
    ),
  );

  test("an attack’s QR code gives a phone the same numbers", async ({ page, otherDevice }) => {
    const link = await share(page, "This attack");
    expect(await scanCode(page)).toBe(link);
    await open(otherDevice, link);
    const drop = await result(page, "drop-1").getAttribute("data-value");
    await expectResults(otherDevice, { hit: 0.51, min: 4, max: 94, "drop-1": drop });
  });

  test("in a fight, Share offers the fight’s own things", async ({ page, otherDevice }) => {
    await goTo(page, "Fight");
    await button(page, "Share").tap();
    await unfold(page, "This encounter as a link");
    await open(otherDevice, await sharedLink(page));
    await expect(otherDevice.getByText(/Shared with you: .*Dragon/)).not.toContainText("Knight");
    await button(dialog(page), "Players’ view").tap();
    await expect(page).toHaveURL(/view=players/);
    await expect(dialog(page)).toBeHidden();
  });

  test("a link to units fits a QR code", async ({ page }) => {
    const link = await share(page, "Units");
    expect(await scanCode(page)).toBe(link);
  });

  test("house rules can be pasted inside the app, and are saved only by choice", async ({
    page,
    otherDevice,
    baseURL,
  }) => {
    await goTo(page, "Rules");
    await page.getByRole("button", { name: "Count the steps outside" }).tap();
    const link = await share(page, "House rules");
    await open(otherDevice, baseURL);
    const before = await storedTable(otherDevice);
    await button(otherDevice, "Share").tap();
    await field(otherDevice, "Or paste a link to open it").fill(link);
    await button(dialog(otherDevice), "Open").tap();
    await expect(otherDevice.getByText("differ from yours in: Attacks across scales")).toBeVisible();
    expect(await storedTable(otherDevice)).toEqual(before);
    await button(otherDevice, "Save these house rules").tap();
    await goTo(otherDevice, "Attack");
    await expectResults(otherDevice, { "attack-mod": -60 });
  });

  for (const subject of ["This attack", "Units"]) {
    test(`a cut-off link to ${subject.toLowerCase()} says so`, async ({ page, otherDevice }) => {
      await open(otherDevice, (await share(page, subject)).slice(0, -25));
      await expect(otherDevice.getByRole("alert").filter({ hasText: "cut off" })).toBeVisible();
      await expect(otherDevice.getByText("Dragon", { exact: true })).toHaveCount(0);
    });
  }
});

test("markup in a name stays text everywhere", async ({ page }) => {
  const name = "<blink>Imp</blink> &amp; co";
  async function expectAsText(scope = page.getByRole("main")) {
    await expect(scope).toContainText(name);
    await expect(page.locator("blink")).toHaveCount(0);
  }
  await openWith(page, fight([unit(name, "3 ft", { notes: name, weapons: [melee(name, "1D")] }), KNIGHT]), "#/fight");
  await attack(page, name, "Knight", { d00: "12", roll: 9 });
  await expectAsText(row(page, name));
  for (const openDialog of [() => fightMenu(page, "Log"), () => openGrid(page)]) {
    await openDialog();
    await expectAsText(dialog(page));
    await closeDialog(page);
  }
  await open(page, await share(page, "Units"));
  await expectAsText(page.getByRole("list", { name: "Units to add" }));
  await expectAsText(unitRow(page, name));
  for (const link of [
    "#/chart?show=units&view=table",
    "#/print?sheet=cards",
    `#/attack?a.size=2.4&d.size=2.4&a.name=${encodeURIComponent(name)}`,
  ]) {
    await open(page, link);
    await expectAsText();
  }
});
