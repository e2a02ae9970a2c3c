import { button, download, open, started, tabs } from "./support/app.mjs";
import { DRAGON, KNIGHT } from "./support/cast.mjs";
import { failure, reloadWithout } from "./support/failure.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { fight, openWith, storedNames, storedTable } from "./support/storage.mjs";
import { importFile, namesInBackup } from "./support/units.mjs";

const rescue = (page) => download(button(failure(page), "Download my saved data"));

test.beforeEach(({ page }) => openWith(page, fight([DRAGON, KNIGHT])));

test("when the wasm does not load, the save comes out as a backup that restores", async ({
  page,
  errors,
  otherDevice,
  baseURL,
}) => {
  const saved = await storedTable(page);
  await reloadWithout(page, errors, "**/*.wasm");
  const file = await rescue(page);

  await open(otherDevice, `${baseURL}#/units`);
  await importFile(otherDevice, file);
  await button(otherDevice, "Replace everything").tap();
  await expect.poll(() => storedNames(otherDevice)).toEqual(["Dragon", "Knight"]);
  expect(Object.keys(await storedTable(otherDevice)).sort()).toEqual(Object.keys(saved).sort());
});

test("when a script does not load, Reload tries again", async ({ page, errors }) => {
  await reloadWithout(page, errors, "**/tall-order-app-*.js");
  await expect(failure(page)).toBeVisible();
  await page.unrouteAll();
  await button(failure(page), "Reload").tap();
  await started(page);
});

test("a panic gives a plain message, and the save", async ({ page, errors }) => {
  errors.allow(/unreachable|already borrowed/);
  // Leptos unwraps this call, so failing it once is a real panic.
  await page.evaluate(() => {
    document.createElement = () => {
      delete document.createElement;
      throw new Error("No more elements");
    };
  });
  await tabs(page).getByRole("link", { name: "Rules" }).tap();
  await expect(failure(page)).toContainText("panicked");
  await expect(tabs(page)).toBeHidden();
  expect(namesInBackup(await rescue(page)).sort()).toEqual(["Dragon", "Knight"]);
});
