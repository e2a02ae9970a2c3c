// Trunk's build hook. Writes `licenses.txt`: the notices that must travel with the site's art and crates.
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { output, root } from "./lib/run.mjs";

/**
 * @typedef {object} Crate
 * @property {string} name
 * @property {string} version
 * @property {string | null} source
 * @property {string | null} license
 * @property {string | null} repository
 * @property {string[]} authors
 * @property {string} manifest_path
 */

const WASM = "wasm32-unknown-unknown";
const APACHE = "Apache 2.0, https://www.apache.org/licenses/LICENSE-2.0, whose text is below";
const ART = `Figures, which are cropped, posed, stretched and made one color:

game-icons.net, by Lorc, Delapouite, Skoll, Cathelineau, Caro Asercion, DarkZaitzev,
  John Colburn and Willdabeast, https://game-icons.net
  CC BY 3.0, https://creativecommons.org/licenses/by/3.0/
Twemoji, by Twitter, Inc. and other contributors, https://github.com/jdecked/twemoji
  CC BY 4.0, https://creativecommons.org/licenses/by/4.0/
Noto Emoji, by Google, https://github.com/googlefonts/noto-emoji
  ${APACHE}

The other figures are Tall Order's own. Icons, which are simplified:

Material Design Icons, by Pictogrammers, https://pictogrammers.com/library/mdi/
  ${APACHE}`;

/** @param {string} file */
const read = (file) => readFileSync(file, "utf8").replaceAll("\r", "").trimEnd();

/** @param {...string} args */
function cargo(...args) {
  const printed = output("cargo", ...args, "--features=app");
  if (!printed) throw new Error(`cargo ${args.join(" ")} failed`);
  return printed;
}

/** Macros, build scripts and tests put no crate in the wasm. */
function linkedCrates() {
  const linked = cargo("tree", `--target=${WASM}`, "--edges=normal,no-proc-macro", "--prefix=none").split("\n");
  /** @type {Crate[]} */
  const crates = JSON.parse(cargo("metadata", `--filter-platform=${WASM}`, "--format-version=1")).packages;
  return crates.filter(({ name, version, source }) => source && linked.includes(`${name} v${version}`));
}

/** @param {string} folder @param {RegExp} [names] @returns {string[]} */
function licenseTexts(folder, names = /licen[sc]e|^(copying|copyright|notice)/i) {
  const paths = readdirSync(folder)
    .filter((name) => names.test(name))
    .sort()
    .map((name) => join(folder, name));
  return paths.flatMap((path) => (statSync(path).isDirectory() ? licenseTexts(path, /./) : read(path)));
}

/** @param {Crate} crate */
function credit({ name, version, license, authors, repository }) {
  const by = authors.map((author) => author.replace(/\s*<.*/, "")).join(", ") || `the ${name} authors`;
  return [`${name} ${version} (${license})`, `by ${by}`, repository].filter(Boolean).join(", ");
}

const own = read(join(root, "LICENSE"));
const mitTerms = `These crates come with no license file. Copyright is held by their authors, named above.\n\n${own.slice(own.indexOf("Permission"))}`;
const crates = linkedCrates();

/** Texts that differ only in spacing are one. @type {Map<string, { text: string, names: Set<string> }>} */
const notices = new Map();
for (const crate of crates) {
  const texts = licenseTexts(dirname(crate.manifest_path));
  if (texts.length === 0 && crate.license?.includes("MIT")) texts.push(mitTerms);
  for (const text of texts) {
    const key = text.replace(/\s/g, "");
    const notice = notices.get(key) ?? { text, names: new Set() };
    notice.names.add(crate.name);
    notices.set(key, notice);
  }
}

const sections = [
  `Tall Order\n\n${own}`,
  ART,
  `Crates, besides Rust's standard library (MIT OR Apache-2.0):\n\n${crates.map(credit).join("\n")}`,
  ...[...notices.values()].map(({ text, names }) => `For ${[...names].join(", ")}:\n\n${text}`),
];
// The byte order mark tells a browser the encoding where the server does not.
writeFileSync(
  join(process.env.TRUNK_STAGING_DIR ?? "dist", "licenses.txt"),
  `\uFEFF${sections.join(`\n\n${"=".repeat(80)}\n\n`)}\n`,
);
