/** What `rig.mjs` and Trunk put on the page. */
declare const probe: {
  firstAnswer: number;
  firstScreen: number;
  longest: number;
  inWorker: number;
  memory: WebAssembly.Memory;
};
declare const wasmBindings: { diceOdds(dice: string): Float64Array };
