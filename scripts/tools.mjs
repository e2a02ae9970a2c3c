// Installs the build tools, and prints the line that puts them on a shell's PATH.
import { delimiter } from "node:path";
import { ensureBuildTools, toolFolders } from "./lib/toolchain.mjs";

ensureBuildTools();
console.log(`export PATH="${[...toolFolders, "$PATH"].join(delimiter)}"`);
