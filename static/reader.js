// The worker that reads files. The page sends `[choices, file]`, and `src/reader.rs` replies.

importScripts("tall-order-reader.js");
const loaded = wasm_bindgen({ module_or_path: "tall-order-reader_bg.wasm" });

/** @param {string} message */
const refuse = (message) => postMessage(JSON.stringify({ Refused: message }));

addEventListener("message", (event) => {
  const [choices, file] = /** @type {MessageEvent} */ (event).data;
  loaded
    .then(
      () => wasm_bindgen.read(choices, file),
      () => refuse("The reader could not be fetched. Try again when you are online."),
    )
    .catch(() => refuse("The reader stopped on this file. Try a smaller part of it."));
});
