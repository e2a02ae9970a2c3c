import { goTo, open } from "./support/app.mjs";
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
