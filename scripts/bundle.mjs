// Packs the release into an archive that works from any static server.
import { run, say } from "./lib/run.mjs";
import { buildSite } from "./lib/toolchain.mjs";

const ARCHIVE = "tall-order-site.tar.gz";

buildSite();
run("tar", "-czf", ARCHIVE, "-C", "dist", ".");
say(`Wrote ${ARCHIVE}`);
