// Finds the test browsers, and installs them where it can.
import { run, say, which } from "./run.mjs";

/** Works where the system has apt and there is no password to ask for. @param {...string} packages */
function fromApt(...packages) {
  const isRoot = process.getuid?.() === 0;
  if (!which("apt-get") || !(isRoot || (process.env.CI && which("sudo")))) return false;
  say(`Installing ${packages.join(", ")}`);
  const apt = (/** @type {string[]} */ ...args) =>
    run(isRoot ? "env" : "sudo", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", ...args);
  apt("update");
  apt("install", "--yes", ...packages);
  return true;
}

/** Nothing means Playwright's own download. */
export const chromiumPath = () => process.env.CHROMIUM ?? which("chromium", "google-chrome", "chromium-browser");

export function ensureChromium() {
  if (chromiumPath() || fromApt("chromium")) return;
  say("Installing Playwright's Chromium, unless it is there already");
  run("npx", "playwright", "install", "chromium");
}

/** Whether real WebKit can be driven here. */
export function ensureWebKit() {
  return Boolean(which("WebKitWebDriver") && which("Xvfb")) || fromApt("webkit2gtk-driver", "xvfb");
}
