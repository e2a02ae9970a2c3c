// Every test gets a served site, and fails on an error in any of its pages.
import { test as base, expect } from "@playwright/test";
import { serve } from "../../../scripts/lib/server.mjs";
import { SITE } from "./site.mjs";

export { expect };

/** Runs in the page. Tests tap faster than people, so each tap is stamped a second after the last. */
function paceTaps() {
  let now = 0;
  const stamp = (event) => {
    now += window.nextTapAfter ?? 1000;
    window.nextTapAfter = undefined;
    Object.defineProperty(event, "timeStamp", { value: now });
  };
  addEventListener("click", stamp, true);
}

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve(SITE);
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],

  baseURL: ({ server }, use) => use(server.url),

  context: async ({ context }, use) => {
    await context.addInitScript(paceTaps);
    await use(context);
  },

  /** A test that causes a fault on purpose calls `errors.allow` with what that fault prints. */
  errors: [
    async ({ context }, use) => {
      const [seen, allowed] = [[], []];
      const watch = (watched) => {
        watched.on("console", (message) => message.type() === "error" && seen.push(message.text()));
        watched.on("weberror", (event) => seen.push(String(event.error())));
      };
      watch(context);
      await use({ watch, allow: (pattern) => allowed.push(pattern) });
      const unexpected = seen.filter((text) => !allowed.some((pattern) => pattern.test(text)));
      expect(unexpected, "console and page errors").toEqual([]);
    },
    { auto: true },
  ],

  /** Someone else's device, with storage of its own. */
  otherDevice: async ({ browser, errors }, use) => {
    const context = await browser.newContext({ viewport: { width: 390, height: 844 }, hasTouch: true });
    errors.watch(context);
    await context.addInitScript(paceTaps);
    await use(await context.newPage());
    await context.close();
  },
});
