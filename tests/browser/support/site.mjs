import { resolve } from "node:path";
import { root } from "../../../scripts/lib/run.mjs";

/** The release build under test. */
export const SITE = resolve(root, process.env.SITE ?? "dist");
