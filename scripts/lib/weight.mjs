// What a first visit downloads.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "./run.mjs";

/** In KB, before the first answer. The tests fail above this. */
export const BUDGET = 500;

/** The files that the first answer does not wait for. */
export const FETCHED_LATER =
  /^(screens-|figures|(tall-order-)?reader|picture|library|licenses|sw\.js|icon-\d|manifest)/;

/** Gzipped, in KB of 1,000 bytes. */
export function siteWeight() {
  const site = join(root, "dist");
  const weigh = (/** @type {string[]} */ files) =>
    files.reduce((sum, name) => sum + gzipSync(readFileSync(join(site, name))).length, 0) / 1000;
  const files = readdirSync(site);
  return { first: weigh(files.filter((name) => !FETCHED_LATER.test(name))), whole: weigh(files) };
}
