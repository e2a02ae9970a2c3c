import AxeBuilder from "@axe-core/playwright";
import { button, dialog, drawn, field, open, openSettings, tick, unfold } from "./support/app.mjs";
import { expectCampaign, headerMenu } from "./support/campaigns.mjs";
import { DRAGON, KNIGHT, WITCH } from "./support/cast.mjs";
import { failure, reloadWithout } from "./support/failure.mjs";
import { applyButton, damageFields, keepScore, lastRecap, row, rowButton, weapon } from "./support/fight.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { fight, openWith } from "./support/storage.mjs";
import { openOnTheCast, tour } from "./support/views.mjs";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

async function violations(page) {
  // The app has no frames, and legacy mode spares axe a second page for each run.
  const axe = new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .withTags(WCAG_22_AA);
  const describe = ({ id, nodes }) => `${id} ×${nodes.length} at ${nodes[0].target}: ${nodes[0].failureSummary}`;
  return (await axe.analyze()).violations.map(describe);
}

const DEVICES = { phone: { width: 390, height: 844 }, tablet: { width: 1180, height: 820 } };

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing on any screen, dialog or error state, in ${colorScheme}`, async ({ page, errors }) => {
    test.setTimeout(360_000);
    const found = [];
    async function check(view) {
      for (const [device, size] of Object.entries(DEVICES)) {
        await page.setViewportSize(size);
        await drawn(page);
        found.push(...(await violations(page)).map((each) => `${view} on a ${device}: ${each}`));
      }
    }
    await page.emulateMedia({ colorScheme });
    await openOnTheCast(page);
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    await tour(page, check);
    await reloadWithout(page, errors, "**/*.wasm");
    await expect(failure(page)).toBeVisible();
    await check("the failure message");
    expect(found).toEqual([]);
  });
}

/** Reaches controls with Tab alone, and checks that the focus shows at each stop. */
function keyboardOf(page) {
  function focusIsMarked() {
    const isOutlined = (element) => getComputedStyle(element).outlineStyle !== "none";
    // Past the last control, the focus is with the browser. A field's ring is drawn around its box.
    const focused = document.activeElement;
    return focused === document.body || [focused, focused.parentElement].some(isOutlined);
  }
  async function tabTo(control) {
    await expect(control).toBeVisible();
    for (let presses = 0; presses < 80; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) break;
      await page.keyboard.press("Tab");
      expect(await page.evaluate(focusIsMarked)).toBe(true);
    }
    await expect(control).toBeFocused();
    await expect(control).toBeInViewport();
  }
  async function activate(control) {
    await tabTo(control);
    await page.keyboard.press("Enter");
  }
  return { tabTo, activate };
}

test("a whole attack can be made by keyboard, with the focus always in sight", async ({ page }) => {
  const { tabTo, activate } = keyboardOf(page);
  await openWith(page, fight([KNIGHT, DRAGON]), "#/fight");
  const expectLeft = await keepScore(page, { Knight: 32, Dragon: 24 });
  await activate(rowButton(page, "Dragon"));
  await expect(rowButton(page, "Dragon")).toBeFocused();
  await tabTo(field(page, "My d00"));
  await page.keyboard.type("41");
  await expect(damageFields(page)).toBeFocused();
  await page.keyboard.type("11");
  await activate(applyButton(page));
  await expectLeft({ Dragon: 22 });
  await expect(button(page, "Roll")).toBeFocused();
});

test("a spell, a retreat and a second campaign need only the keyboard", async ({ page }) => {
  const { tabTo, activate } = keyboardOf(page);
  await openWith(page, fight([WITCH, DRAGON]), "#/fight");
  await activate(weapon(page, "Entangle"));
  await activate(rowButton(page, "Dragon"));
  await tabTo(field(page, "My d00"));
  await page.keyboard.type("41");
  await activate(applyButton(page));
  await expect(row(page, "Dragon")).toContainText("Grabbed");
  for (const name of ["Manage the fight", "The party retreats", "End the fight"]) await activate(button(page, name));
  await expect(lastRecap(page).first()).toContainText("retreated");

  await activate(headerMenu(page));
  await activate(button(page, "New campaign"));
  await tabTo(field(page, "Name"));
  await page.keyboard.type("Reach");
  await page.keyboard.press("Enter");
  await expectCampaign(page, "Reach");
  await expect(headerMenu(page)).toBeFocused();
  await page.keyboard.press("Enter");
  await activate(page.getByRole("button", { name: /^My campaign/ }));
  await expect(lastRecap(page).first()).toBeVisible();
});

test("a dialog gives the focus back when Escape closes it", async ({ page }) => {
  await openWith(page, fight([KNIGHT, DRAGON]), "#/fight");
  await button(page, "Manage the fight").press("Enter");
  await expect(dialog(page).locator(":focus")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(dialog(page)).toBeHidden();
  await expect(button(page, "Manage the fight")).toBeFocused();
});

test("the focus stays in place when the button that had it goes", async ({ page }) => {
  const focused = page.locator("main :focus");
  await open(page, "#/size?len=40ft");
  await button(page, "Save as unit").press("Enter");
  await expect(field(page, "Saved. Name it")).toBeVisible();
  await expect(focused).toBeInViewport();

  await open(page, "#/rules");
  for (const name of ["Add row", "Remove row"]) {
    await button(page, name).first().press("Enter");
    await drawn(page);
    await expect(focused).toBeInViewport();
  }
});

test("a wake lock that is refused at first is asked for again on a tap", async ({ page }) => {
  await page.addInitScript(() => {
    const lock = { released: false, release: async () => Object.assign(lock, { released: true }) };
    async function request() {
      if (!window.isGranted) throw new DOMException("", "NotAllowedError");
      window.lock = Object.assign(lock, { released: false });
      return lock;
    }
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  await open(page, "#/size");
  await openSettings(page);
  await tick(page, "Keep the screen awake").tap();
  await page.evaluate(() => Object.assign(window, { isGranted: true }).isGranted);
  await button(dialog(page), "Close").tap();
  await expect.poll(() => page.evaluate(() => window.lock?.released)).toBe(false);
  await expect(page.locator("input[name=len]")).toHaveJSProperty("autocorrect", false);
});

test("a screen reader hears the result once, and the histogram in words", async ({ page }) => {
  await page.clock.install();
  await open(page, "#/attack?a.size=2.4&d.size=2.4&dmg=1D&score=50");
  const announcer = page.locator("#announcer");
  await expect(announcer).toContainText("1–10");
  await unfold(page, "Why?");
  await expect(page.getByRole("img", { name: /chance of each amount of damage\. 1: \d/ })).toBeVisible();
  await announcer.evaluate((region) => {
    window.heard = [];
    const watcher = new MutationObserver(() => window.heard.push(region.textContent));
    watcher.observe(region, { subtree: true, childList: true, characterData: true });
  });
  // The clock moves by hand, so that a slow machine cannot make a pause in the typing.
  await page.clock.pauseAt(Date.now() + 60_000);
  await field(page, "Damage").selectText();
  for (const key of "12D+34") {
    await page.keyboard.type(key);
    await page.clock.runFor(250);
  }
  await page.clock.runFor(3000);
  expect(await page.evaluate(() => window.heard)).toEqual([expect.stringContaining("46–154")]);
});
