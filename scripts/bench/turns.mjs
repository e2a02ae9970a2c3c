// Runs one part of the benchmark on each site, a measure at a time, so that a busy spell slows them alike.

/** @typedef {import("./rig.mjs").Rig} Rig */
/** A part yields each measure's name, and its figures. @typedef {AsyncGenerator<[string, string]>} Measures */

/** @param {string} measure @param {string[]} figures */
export const printRow = (measure, figures) =>
  console.log([measure.padEnd(72), ...figures.map((figure) => figure.padEnd(26))].join(" ").trimEnd());

let turnsTaken = 0;

/** @param {(rig: Rig) => Measures} part @param {Rig[]} rigs */
export async function takeTurns(part, rigs) {
  const sites = rigs.map((rig) => ({ rig, measures: part(rig), figure: "" }));
  for (;;) {
    let name = "";
    // Neither site always goes first.
    for (const site of turnsTaken++ % 2 ? sites.toReversed() : sites) {
      await site.rig.setSlowed(true);
      const next = await site.measures.next().catch((error) => {
        console.error(`${part.name} failed on ${site.rig.site}: ${error.message}`);
        process.exitCode = 1;
      });
      await site.rig.setSlowed(false);
      site.figure = "–";
      if (next && !next.done) [name, site.figure] = next.value;
    }
    if (!name) break;
    printRow(
      name,
      sites.map((site) => site.figure),
    );
  }
  for (const rig of rigs) await rig.closeTablets();
}
