// The links with known answers, and how a page is judged against one. WebKit's test shares this.
import { readFileSync } from "node:fs";

export function readCases(name) {
  const text = readFileSync(new URL(`../../cases/${name}.jsonl`, import.meta.url), "utf8");
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Runs in the page: follows a link, and gives the results and messages that it shows. */
export async function answerTo(link) {
  location.hash = link;
  do await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  while (document.querySelector("main")?.textContent.includes("Fetching"));
  const isShown = (element) => element.getClientRects().length > 0;
  const isFolded = (element) => element.closest("details:not([open])") !== null;
  const all = (selector) => [...document.querySelectorAll(selector)];
  return {
    results: all("[data-result]")
      .filter((element) => isShown(element) || isFolded(element))
      .map(({ dataset, textContent }) => ({ name: dataset.result, value: dataset.value, text: textContent })),
    errors: all("[data-error]")
      .filter((element) => isShown(element) && !isFolded(element) && element.textContent.trim())
      .map(({ dataset }) => dataset.error),
  };
}

const CHANCES = ["hit", "drop-1", "drop-3"];
const isNumber = (text) => /^-?\d+(\.\d+)?$/.test(text);

/** The text may group, sign and round the value, or put it in words. */
function showsValue({ name, value, text }) {
  const plain = text.replaceAll(",", "").replaceAll("−", "-");
  if (!isNumber(value)) {
    const letters = (words) => words.toLowerCase().replace(/\bthe\b|[\s-]/g, "");
    return letters(plain).includes(letters(value));
  }
  const [digits, decimals = ""] = plain.match(/-?\d+(?:\.(\d+))?/) ?? [];
  if (digits === undefined) return Number(value) === 0 && /^(no|even)\b/i.test(plain);
  const shown = Number(digits) * (plain.includes("disadvantage") ? -1 : 1);
  const exact = Number(value) * (CHANCES.includes(name) ? 100 : 1);
  const lastPlace = 10 ** -decimals.length;
  return Math.abs(shown - exact) <= (/[<>]/.test(plain) ? lastPlace : lastPlace / 2) + 1e-9;
}

function agrees(value, expected) {
  if (typeof expected !== "number") return value === expected;
  return isNumber(value) && Math.abs(Number(value) - expected) <= 1e-9 * Math.max(1, Math.abs(expected));
}

function faultsIn({ link, expect = {}, error }, { results, errors }) {
  const faults = errors.join() === (error ?? "") ? [] : [`messages at [${errors}], not [${error ?? ""}]`];
  for (const [name, expected] of Object.entries(expect)) {
    const values = results.filter((each) => each.name === name).map(({ value }) => value);
    if (values.length !== 1 || !agrees(values[0], expected)) faults.push(`${name} is [${values}], not ${expected}`);
  }
  for (const { name, value, text } of results.filter((each) => !showsValue(each))) {
    faults.push(`${name} is ${value}, but reads “${text}”`);
  }
  return faults.map((fault) => `${link}: ${fault}`);
}

/** Everything that is wrong, in words. `evaluate` runs a function with one argument in the page. */
export async function faultsOf(cases, evaluate) {
  const faults = [];
  for (const each of cases) faults.push(...faultsIn(each, await evaluate(answerTo, each.link)));
  return faults;
}
