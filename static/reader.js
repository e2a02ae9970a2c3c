// Runs one of the app's worker binaries, for `src/app/platform/worker.rs`.
// The first message names the binary. Each later one holds the arguments of its `run`, which posts JSON.
// A binary that has a `resume` works in slices, and hears the page between them.

/** @type {Promise<unknown> | undefined} */
let loaded;

/** @param {string} binary */
async function load(binary) {
  importScripts(`${binary}.js`);
  await wasm_bindgen({ module_or_path: `${binary}_bg.wasm` });
}

/** Unlike a timer, a message adds no delay. */
const slices = new MessageChannel();
let isSlicePlanned = false;

function planSlice() {
  if (!isSlicePlanned && wasm_bindgen.resume) slices.port2.postMessage(undefined);
  isSlicePlanned = true;
}

slices.port1.onmessage = () => {
  isSlicePlanned = false;
  try {
    if (wasm_bindgen.resume?.()) planSlice();
  } catch {
    postMessage("stopped");
  }
};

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
      () => {
        wasm_bindgen.run(...data);
        planSlice();
      },
      () => postMessage("not fetched"),
    )
    .catch(() => postMessage("stopped"));
});
