// Puts a save in place before the app starts, and reads it back.
import { open } from "./app.mjs";

export const PREFIX = "tall-order:";

export const unit = (name, length, stats = {}) => ({ name, sizes: { length }, ...stats });

/** Records for these units, numbered from 101 to stay clear of the built-in ones. */
export const roster = (units) => Object.fromEntries(units.map((each, place) => [`unit:${101 + place}`, each]));

/** Records for these units, with each of them in the fight, in that order. They are in format 1. */
export function fight(units) {
  const fighter = (each, place) => [
    `fighter:${101 + place}`,
    { unit: 101 + place, side: each.hero ? "party" : "foes" },
  ];
  return { ...roster(units), ...Object.fromEntries(units.map(fighter)) };
}

/** Opens a page on the app's origin that does not start the app. */
export async function besideTheApp(page) {
  const blank = { contentType: "text/html", body: '<link rel="icon" href="data:,">' };
  await page.route("**/blank.html", (route) => route.fulfill(blank), { times: 1 });
  await page.goto("../blank.html");
}

/** A record given as a string is stored as it is, so that it can be damaged. */
export async function openWith(page, records, link = "") {
  await besideTheApp(page);
  const entries = Object.entries({ format: { version: 1 }, ...records }).map(([name, record]) => [
    PREFIX + name,
    typeof record === "string" ? record : JSON.stringify(record),
  ]);
  await page.evaluate((entries) => {
    for (const [key, text] of entries) localStorage.setItem(key, text);
  }, entries);
  await open(page, link);
}

export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** Everything but the settings, which are the device's and have no undo. */
export async function storedTable(page) {
  const { [`${PREFIX}settings`]: _, ...table } = await stored(page);
  return table;
}

export async function storedUnits(page) {
  const units = Object.entries(await stored(page)).filter(([key]) => key.startsWith(`${PREFIX}unit:`));
  return units.map(([, text]) => JSON.parse(text)).sort((a, b) => (a.name ?? "").localeCompare(b.name ?? ""));
}

export const storedNames = async (page) => (await storedUnits(page)).map(({ name }) => name);

/** Takes every last character of the origin's storage, under another app's key. */
export const fillStorage = (page) =>
  page.evaluate(() => {
    let size = 0;
    for (let more = 2 ** 23; more >= 1; more /= 2) {
      try {
        localStorage.setItem("filler", "x".repeat(size + more));
        size += more;
      } catch {
        // That much does not fit, so try half.
      }
    }
  });
