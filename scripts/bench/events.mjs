// Timing a keystroke or a tap.

/**
 * Runs in the page. Times run from the event to the end of layout, with saving included, and then
 * to the end of the next painted frame.
 * @param {{ selector: string, texts?: string[], repeats: number }} action
 */
export async function timeEvents({ selector, texts, repeats }) {
  /** @type {{ answer: number[], painted: number[] }} */
  const times = { answer: [], painted: [] };
  const laidOut = async () => {
    // Leptos's effects run as microtasks.
    for (let tick = 0; tick < 20; tick++) await null;
    document.body.getBoundingClientRect();
    return performance.now();
  };
  for (let turn = 0; turn < repeats; turn++) {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 30)));
    const targets = document.querySelectorAll(selector);
    const target = /** @type {HTMLInputElement} */ (targets[turn % targets.length]);
    const started = performance.now();
    if (texts) {
      target.value = texts[turn % texts.length] ?? "";
      target.dispatchEvent(new Event("input", { bubbles: true }));
    } else target.click();
    times.answer.push((await laidOut()) - started);
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    times.painted.push((await laidOut()) - started);
  }
  return times;
}
