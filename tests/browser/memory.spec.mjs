import { DRAGON, KNIGHT } from "./support/cast.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { fight, openWith } from "./support/storage.mjs";

test("screens that have gone leave nothing in the wasm’s memory", async ({ page }) => {
  test.slow();
  await page.addInitScript(() =>
    addEventListener("TrunkApplicationStarted", (event) => {
      window.wasmMemory = event.detail.wasm.memory;
    }),
  );
  await openWith(page, fight([DRAGON, KNIGHT]));
  const bytesAfterTours = async (count) => {
    for (let tour = 0; tour < count; tour++) {
      await page.evaluate(async () => {
        for (const tab of document.querySelectorAll("nav a")) {
          tab.click();
          await new Promise((next) => setTimeout(next, 20));
        }
      });
      // Event handlers are freed when the browser collects them.
      await page.requestGC();
    }
    return page.evaluate(() => window.wasmMemory.buffer.byteLength);
  };
  const warm = await bytesAfterTours(5);
  expect((await bytesAfterTours(30)) - warm).toBeLessThan(400_000);
});
