// Builds the release and serves it. Arguments go to Trunk, as in `npm start -- --port 9000`.
import { run, say } from "./lib/run.mjs";
import { prepareRelease } from "./lib/toolchain.mjs";

prepareRelease();
say("Building and serving Tall Order (up to three minutes)");
// The release's content security policy would block Trunk's reload script.
run("trunk", "serve", "--release", "--no-autoreload", ...process.argv.slice(2));
