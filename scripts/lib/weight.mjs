// What a first visit downloads.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "./run.mjs";

/** In KB, before the first answer. The tests fail above this. */
export const BUDGET = 500;

/** Whether the first answer waits for this file of the site. A browser test checks that it needs no other. @param {string} name */
export const isFetchedFirst = (name) => /^(index\.html|icon\.svg|(boot|loader|tall-order-app)-.*|.*\.css|)$/.test(name);

/** Gzipped, in KB of 1,000 bytes. @param {string} site @param {string[]} files */
export const weigh = (site, files) =>
  files.reduce((sum, name) => sum + gzipSync(readFileSync(join(site, name))).length, 0) / 1000;

export function siteWeight(site = join(root, "dist")) {
  const files = readdirSync(site);
  return { first: weigh(site, files.filter(isFetchedFirst)), whole: weigh(site, files) };
}
