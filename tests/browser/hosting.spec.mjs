import { button, goTo, open, started } from "./support/app.mjs";
import { failure } from "./support/failure.mjs";
import { expect, test } from "./support/fixtures.mjs";

test.use({ serviceWorkers: "allow" });

test("every request stays inside the app’s own folder", async ({ page, context, baseURL }) => {
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  await open(page);
  await page.evaluate(() => navigator.serviceWorker.ready);
  for (const screen of ["Fight", "Size", "Chart", "Units", "Rules"]) await goTo(page, screen);
  expect(requests).toContainEqual(expect.stringMatching(/\.wasm$/));
  expect(requests.filter((url) => !url.startsWith(baseURL))).toEqual([]);
});

test("the content security policy names no other origin, and stops an inline script", async ({ page, errors }) => {
  errors.allow(/Content Security Policy/);
  await open(page);
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toContain("default-src 'self';");
  expect(policy).not.toMatch(/https?:|\*|'unsafe-/);
  const hasRun = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "window.hasRun = true" }));
    return "hasRun" in window;
  });
  expect(hasRun).toBe(false);
});

test("the app has a manifest, icons and a visible version", async ({ page, request }) => {
  await open(page, "#/rules");
  await expect(page.getByText(/Version \d+\.\d+\.\d+ \([0-9a-f]+\)/)).toBeVisible();
  const manifest = await (await request.get(await page.locator("link[rel=manifest]").getAttribute("href"))).json();
  expect(manifest).toMatchObject({
    name: "Tall Order",
    display: "standalone",
    start_url: expect.stringMatching(/^\./),
  });
  expect(manifest.icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
  for (const { src } of manifest.icons) await expect(await request.get(src)).toBeOK();
});

test.describe("with no offline copy", () => {
  test.use({ serviceWorkers: "block" });

  test("an error in someone else’s script does not stop the app from starting", async ({ page, errors }) => {
    errors.allow(/stray/);
    await page.addInitScript(() => {
      addEventListener("DOMContentLoaded", () => {
        Promise.reject(new Error("A stray promise"));
        throw new Error("A stray script");
      });
    });
    await open(page);
    await expect(failure(page)).toBeHidden();
  });

  test("a server that does not know the type of wasm will do", async ({ page }) => {
    await page.route("**/*.wasm", async (route) =>
      route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" }),
    );
    await open(page, "#/rules");
    await expect(page.getByRole("heading", { name: "Credits" })).toBeVisible();
    await page.unrouteAll({ behavior: "ignoreErrors" });
  });

  test("a deploy that takes a screen’s file away asks for a reload", async ({ page, errors }) => {
    errors.allow(/Failed to load resource|Failed to fetch/);
    await page.route("**/part-*", (route) => route.fulfill({ status: 404 }));
    await open(page, "#/rules");
    await expect(page.getByRole("alert")).toContainText("has been updated");
    await page.unrouteAll();
    await Promise.all([page.waitForEvent("load"), button(page, "Reload").tap()]);
    await started(page);
    await expect(page.getByRole("heading", { name: "Credits" })).toBeVisible();
  });
});
