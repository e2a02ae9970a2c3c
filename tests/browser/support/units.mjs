// What a GM does on the Units screen.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, closeDialog, dialog, download, field } from "./app.mjs";

const rows = (scope, name) =>
  scope.getByRole("button").filter({ has: (scope.page?.() ?? scope).getByText(name, { exact: true }) });

/** The library may have a unit of the same name. */
export const unitRow = (scope, name) => rows(scope, name).filter({ hasNotText: "· library" });
export const libraryRow = (scope, name) => rows(scope, name).filter({ hasText: "· library" });

export async function createUnit(page, name, fields = {}) {
  await button(page, "New unit").tap();
  await expect(field(page, "Name")).toHaveValue("");
  await editUnit(page, { Name: name, ...fields });
}

/** Types into the open unit's fields, given by their labels. */
export async function editUnit(page, fields) {
  for (const [label, text] of Object.entries(fields)) await field(page, label).fill(text);
}

export async function exportFile(page, choice = "Export backup") {
  await button(page, "Back up").tap();
  const text = await download(button(dialog(page), choice));
  await closeDialog(page);
  return text;
}

export async function importFile(page, content) {
  if (!(await dialog(page).isVisible())) await button(page, "Import").tap();
  const file = { name: "file", mimeType: "application/octet-stream", buffer: Buffer.from(content) };
  await page.getByLabel("Or open a file").setInputFiles(file, { timeout: 60_000 });
}

export async function importPasted(page, text) {
  if (!(await dialog(page).isVisible())) await button(page, "Import").tap();
  await page.getByLabel("Paste stat blocks").fill(text);
}

export async function confirmImport(page, units) {
  await button(dialog(page), `Import ${units}`).tap();
  await expect(dialog(page)).toBeHidden();
  await expect(page.getByText(`Imported ${units}.`).first()).toBeVisible();
}

/** One of the files that the readers are tested on. */
export const sample = (name) => readFileSync(new URL(`../../import/files/${name}`, import.meta.url), "utf8");

export function namesInBackup(text) {
  const units = Object.entries(JSON.parse(text).records).filter(([key]) => key.startsWith("unit:"));
  return units.map(([, { name }]) => name);
}
