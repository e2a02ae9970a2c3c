import { open } from "./support/app.mjs";
import { faultsOf, readCases } from "./support/cases.mjs";
import { expect, test } from "./support/fixtures.mjs";

for (const name of ["published", "typed", "swarms", "other-games"]) {
  test(`the ${name} cases show their answers`, async ({ page }) => {
    const cases = readCases(name);
    expect(cases).not.toHaveLength(0);
    await open(page);
    expect(await faultsOf(cases, (run, link) => page.evaluate(run, link))).toEqual([]);
  });
}
