/** A hash of the whole site, and the integrity digest of each of its files. */
declare const RELEASE: { build: string; files: Record<string, string> };
/** What a worker binary's script defines. */
declare const wasm_bindgen: {
  (source: { module_or_path: string }): Promise<unknown>;
  run(...job: unknown[]): void;
  resume?(): boolean;
};
