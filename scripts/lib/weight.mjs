// What a first visit downloads.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "./run.mjs";

/** In KB. The tests fail above this. */
export const BUDGET = 505;

/** All HTML, CSS, JS and wasm but the worker that reads files, gzipped, in KB of 1,000 bytes. */
export function siteWeight() {
  const site = join(root, "dist");
  const files = readdirSync(site).filter((name) => /\.(html|css|js|wasm)$/.test(name) && !name.includes("reader"));
  return files.reduce((sum, name) => sum + gzipSync(readFileSync(join(site, name))).length, 0) / 1000;
}
