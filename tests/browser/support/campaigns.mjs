// What a GM does with campaigns.
import { expect } from "@playwright/test";
import { button, dialog, field, group, openSettings, unfold } from "./app.mjs";

export const headerMenu = (page) => page.getByRole("button", { name: /^Game and settings/ });
export const expectCampaign = (page, name) => expect(headerMenu(page).locator(".campaign-name")).toHaveText(name);

/** `renaming` is a name for the campaign that is open, where it has none. */
export async function addCampaign(page, name, { rules, renaming } = {}) {
  await openSettings(page);
  await button(page, "New campaign").tap();
  const form = page.getByRole("dialog", { name: "New campaign" });
  await field(form, "Name").fill(name);
  if (rules) await form.getByRole("button", { name: new RegExp(`^(d00Lite · )?${rules}`, "i") }).tap();
  if (renaming) await field(form, "Name for the campaign you have now").fill(renaming);
  await button(form, "Start the campaign").tap();
  await expect(dialog(page)).toHaveCount(0);
  await expectCampaign(page, name);
}

export async function switchTo(page, name) {
  await openSettings(page);
  await group(page, "Campaigns")
    .getByRole("button", { name: new RegExp(`^${name}`) })
    .tap();
  await expectCampaign(page, name);
}

export async function manageCampaign(page) {
  await openSettings(page);
  await unfold(page, "This campaign");
}
