// Installs the build tools, and prints the lines that have a shell use them.
import { delimiter } from "node:path";
import { toolFolders } from "./lib/install.mjs";
import { ensureBuildTools } from "./lib/toolchain.mjs";

ensureBuildTools();
console.log(`export PATH="${[...toolFolders, "$PATH"].join(delimiter)}"`);
if (process.env.RUSTUP_TOOLCHAIN) console.log(`export RUSTUP_TOOLCHAIN="${process.env.RUSTUP_TOOLCHAIN}"`);
