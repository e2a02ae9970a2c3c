// What a GM does on the Units screen.
import { button, closeDialog, dialog, download, field } from "./app.mjs";

export const unitRow = (scope, name) =>
  scope.getByRole("button").filter({ has: (scope.page?.() ?? scope).getByText(name, { exact: true }) });

export async function createUnit(page, name, fields = {}) {
  await button(page, "New unit").tap();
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
  await page.getByLabel("A backup or a CSV file").setInputFiles(file);
}

export async function importPasted(page, text) {
  await button(page, "Import").tap();
  await page.getByLabel("Or paste a backup").fill(text);
}

export function namesInBackup(text) {
  const units = Object.entries(JSON.parse(text).records).filter(([key]) => key.startsWith("unit:"));
  return units.map(([, { name }]) => name);
}
