/** A hash of the whole site, and the integrity digest of each of its files. */
declare const RELEASE: { build: string; files: Record<string, string> };
/** What the reader's script defines. */
declare const wasm_bindgen: {
  (source: { module_or_path: string }): Promise<unknown>;
  read(choices: string, file: Uint8Array): void;
};
