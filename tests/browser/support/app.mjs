// What a GM does on any screen.
import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";

const named = (name) => ({ name, exact: true });
export const escaped = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

export const button = (scope, name) => scope.getByRole("button", named(name));
/** The label of an amount may go on to name its scale, as in "Armor (Giant)". */
export const field = (scope, name) =>
  scope.getByRole("textbox", { name: new RegExp(`^${escaped(name)}( \\(([A-Z][a-z]+|×[\\d.,]+)\\))?$`) });
export const menu = (scope, name) => scope.getByRole("combobox", named(name));
export const tick = (scope, name) => scope.getByRole("checkbox", named(name));
export const group = (scope, name) => scope.getByRole("group", named(name));
export const dialog = (page) => page.getByRole("dialog");
export const result = (page, name) => page.locator(`[data-result="${name}"]`);
export const tabs = (page) => page.getByRole("navigation", named("Screens"));

export async function started(page) {
  await expect(tabs(page)).toBeVisible({ timeout: 15_000 });
  await expect(page.getByText("Fetching this screen")).toBeHidden({ timeout: 15_000 });
}

/** Waits until whatever was just done has been drawn. */
export const drawn = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

export async function open(page, link = "") {
  await page.goto(link.startsWith("http") ? link : `./${link}`);
  await started(page);
  await drawn(page);
}

export async function reload(page) {
  await page.reload();
  await started(page);
}

export async function goTo(page, screen) {
  await tabs(page).getByRole("link", { name: screen }).tap();
  await expect(page).toHaveTitle(`${screen} · Tall Order`);
  await started(page);
}

export const openSettings = (page) => page.getByRole("button", { name: /^Game and settings/ }).tap();

export async function chooseRules(page, name) {
  await openSettings(page);
  await group(page, "Rule set")
    .getByRole("button", { name: new RegExp(`^(d00Lite · )?${name}`, "i") })
    .tap();
}

/** Two taps on one spot, as close together as a slipping finger makes them. */
export async function doubleTap(control) {
  await control.scrollIntoViewIfNeeded();
  const [page, { x, y, width, height }] = [control.page(), await control.boundingBox()];
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await drawn(page);
  await page.evaluate(() => {
    window.nextTapAfter = 150;
  });
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await drawn(page);
}

export const closeDialog = (page) => button(dialog(page), "Close").tap();
export const fold = (page, title) => page.locator("summary", { has: page.getByText(title, { exact: true }) });
export const unfold = (page, title) => fold(page, title).tap();
export const undoButton = (page) => page.getByRole("banner").getByRole("button", { name: /^Undo/ });
export const redoButton = (page) => page.getByRole("banner").getByRole("button", { name: /^Redo/ });

export async function expectResults(page, results) {
  for (const [name, value] of Object.entries(results)) {
    await expect(result(page, name), name).toHaveAttribute("data-value", String(value));
  }
}

/** Taps something that saves a file, and gives the file's text. */
export async function download(control) {
  const [file] = await Promise.all([control.page().waitForEvent("download"), control.tap()]);
  return readFile(await file.path(), "utf8");
}
