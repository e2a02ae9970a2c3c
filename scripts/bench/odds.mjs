// The distribution of 100D in the wasm, beside icepool's.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { tools } from "../lib/install.mjs";
import { output, run, say, which } from "../lib/run.mjs";
import { percentile } from "./rig.mjs";

const ICEPOOL = join(tools, "icepool");
// icepool caches sums, so each timing has a process of its own.
const TIME_ICEPOOL = `
import json, sys, time
sys.path.insert(0, sys.argv[1])
import icepool
started = time.perf_counter()
die = 100 @ icepool.d10
ms = 1000 * (time.perf_counter() - started)
print(json.dumps({"ms": ms, "version": icepool.__version__, "chances": [float(p) for p in die.probabilities()]}))
`;

/** @param {import("./rig.mjs").Rig} rig @returns {import("./turns.mjs").Measures} */
export async function* odds(rig) {
  if (!which("python3")) return say("Skipping icepool, which needs python3");
  if (!existsSync(ICEPOOL)) run("python3", "-m", "pip", "install", "--quiet", "--target", ICEPOOL, "icepool");
  /** @type {{ ms: number, version: string, chances: number[] }[]} */
  const runs = Array.from({ length: 7 }, () => JSON.parse(output("python3", "-c", TIME_ICEPOOL, ICEPOOL)));

  const { page, open, close } = await rig.tablet({ slowed: false });
  await open();
  const ours = await page.evaluate(() => {
    const batches = Array.from({ length: 7 }, () => {
      const started = performance.now();
      for (let turn = 0; turn < 300; turn++) wasmBindings.diceOdds("100D");
      return (performance.now() - started) / 300;
    });
    return { batches, chances: [...wasmBindings.diceOdds("100D")] };
  });
  await close();

  const [ms, theirs] = [
    percentile(ours.batches, 0.5),
    percentile(
      runs.map(({ ms }) => ms),
      0.5,
    ),
  ];
  const gap = Math.max(
    ...(runs[0]?.chances ?? []).map((chance, place) => Math.abs(chance - (ours.chances[place] ?? 1))),
  );
  yield [
    `100D: wasm, icepool ${runs[0]?.version}`,
    `${ms.toFixed(3)} ms, ${theirs.toFixed(1)} ms (${(theirs / ms).toFixed(0)} times)`,
  ];
  yield ["100D: the largest difference in any chance", gap.toExponential(1)];
}
