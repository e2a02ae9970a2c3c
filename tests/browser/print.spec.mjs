import { button, chooseRules, group, menu, open } from "./support/app.mjs";
import { DRAGON, GOBLIN, KNIGHT, TWELVE } from "./support/cast.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { fight, openWith, roster } from "./support/storage.mjs";

async function expectAtMostPages(page, count) {
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect.soft(pdf.match(/\/Type\s*\/Page\b/g)?.length, `pages on ${format}`).toBeLessThanOrEqual(count);
  }
}

/** Runs in the page: the smallest type in points, and any text that does not fit its box. */
function legibility() {
  const all = [...document.querySelectorAll(".paper :is(th, td, .cell, .card-notes)")];
  return {
    smallest: Math.min(...all.map((element) => Number.parseFloat(getComputedStyle(element).fontSize) * 0.75)),
    cut: all.filter((it) => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 1).length,
  };
}

async function expectLegibleOnPaper(page) {
  await page.setViewportSize({ width: 718, height: 980 });
  await page.emulateMedia({ media: "print" });
  const { smallest, cut } = await page.evaluate(legibility);
  expect(smallest).toBeGreaterThan(7.99);
  expect(cut).toBe(0);
}

for (const rules of ["Size scales", "Multipliers", "Covenant"]) {
  test(`the GM screen for ${rules} is one page, and its turns another`, async ({ page }) => {
    await open(page, "#/rules");
    await chooseRules(page, rules);
    await button(page, "Print").tap();
    await expect(page.getByRole("heading", { name: `GM screen: ${rules}` })).toBeVisible();
    await expectAtMostPages(page, 1);
    await button(page, "Turns").tap();
    await expect(page.getByRole("row", { name: "Stunned" })).toBeVisible();
    await expectAtMostPages(page, 1);
  });
}

test("the grid of thirty fighters is cut into tables that can be read", async ({ page }) => {
  const thirty = Array.from({ length: 30 }, (_, place) => ({ ...TWELVE[place % 12], name: `Quartermaster ${place}` }));
  await openWith(page, fight(thirty), "#/print?sheet=grid");
  await expect(page.locator(".cell")).toHaveCount(2 * 12 * 18, { timeout: 20_000 });
  await expect(group(page, "The party’s attacks")).toHaveCount(3);
  await expect(group(page, "The foes’ attacks")).toHaveCount(2);
  await expectLegibleOnPaper(page);
  await page.emulateMedia({ media: "print" });
  await page.setViewportSize({ width: 700, height: 1000 });
  const cutOff = (cells) => cells.filter((cell) => cell.scrollWidth > cell.clientWidth).length;
  expect(await page.locator(".cell").evaluateAll(cutOff)).toBe(0);
  await expectAtMostPages(page, 10);
});

test("a card prints long notes whole", async ({ page }) => {
  const notes = `${"It hoards gold and grudges. ".repeat(71)}The end.`;
  await openWith(page, roster([{ ...DRAGON, notes }]), "#/print?sheet=cards");
  await expect(page.locator(".card-notes")).toHaveText(notes);
  await expectLegibleOnPaper(page);
  await expectAtMostPages(page, 1);
});

test("a stat card is restated on the chosen scale", async ({ page }) => {
  await openWith(page, roster([DRAGON]), "#/print?sheet=cards");
  await expect(page.getByRole("main")).toContainText(/Giant BP\s*24(?!\d)/);
  await menu(page, "Stats on scale").selectOption("2");
  await expect(page.getByRole("main")).toContainText(/Medium BP\s*240/);
  await expect(page.getByRole("row", { name: "Breath" })).toContainText("2D ×10");
});

test("cards can be printed for the party, or for one encounter", async ({ page }) => {
  const lair = { name: "Lair", members: [{ unit: 102, count: 1, side: "foes" }] };
  const records = { ...roster([KNIGHT, DRAGON, GOBLIN]), ...fight([KNIGHT]), "encounter:200": lair };
  await openWith(page, records, "#/print?sheet=cards");
  const cards = page.getByRole("article").getByRole("heading");
  await expect(cards).toHaveCount(3);
  for (const [label, name] of Object.entries({ "The party": "Knight", Lair: "Dragon" })) {
    await menu(page, "Cards for").selectOption({ label });
    await expect(cards).toHaveText([name]);
  }
});

test("during a fight, the party's cards leave out the foes", async ({ page }) => {
  await openWith(page, fight([KNIGHT, GOBLIN]), "#/print?sheet=cards");
  const cards = page.getByRole("article").getByRole("heading");
  await menu(page, "Cards for").selectOption({ label: "The party" });
  await expect(cards).toHaveText(["Knight"]);
  await menu(page, "Cards for").selectOption({ label: "This fight" });
  await expect(cards).toHaveText(["Goblin", "Knight"]);
});

test("cards can leave their notes out", async ({ page }) => {
  await openWith(page, roster([{ ...KNIGHT, notes: "A spy." }]), "#/print?sheet=cards");
  await expect(page.getByRole("article")).toContainText("A spy.");
  await page.getByLabel("With notes").uncheck();
  await expect(page.getByRole("article")).not.toContainText("A spy.");
});
