// Runs one of the app's worker binaries, for `src/app/platform/worker.rs`.
// The first message names the binary. Each later one holds the arguments of its `run`, which posts JSON.

/** @type {Promise<unknown> | undefined} */
let loaded;

/** @param {string} binary */
async function load(binary) {
  importScripts(`${binary}.js`);
  await wasm_bindgen({ module_or_path: `${binary}_bg.wasm` });
}

addEventListener("message", (event) => {
  const { data } = /** @type {MessageEvent} */ (event);
  if (!loaded) {
    loaded = load(data);
    // A failure is reported when there is a job to refuse.
    loaded.catch(() => undefined);
    return;
  }
  loaded
    .then(
      () => wasm_bindgen.run(...data),
      () => postMessage("not fetched"),
    )
    .catch(() => postMessage("stopped"));
});
