// Real WebKit on a display of its own, and as much of WebDriver as the test needs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { root } from "../../scripts/lib/run.mjs";

const SCREENSHOTS = join(root, "test-results", "webkit");
const PATIENCE_MS = 20_000;

/** Tries until `attempt` stops throwing, and gives what it returns. */
export async function eventually(attempt) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class WebKit {
  #programs = [];
  #address = "";
  #hasSession = false;

  /** Each program leads a process group, so that stopping it also stops whatever it started. */
  async #launch(program, args, options) {
    const child = spawn(program, args, { detached: true, stdio: "ignore", ...options });
    await once(child, "spawn");
    this.#programs.unshift(child);
    return child;
  }

  async #send(method, path, body) {
    const request = { method, body: body && JSON.stringify(body), signal: AbortSignal.timeout(2 * PATIENCE_MS) };
    const response = await fetch(this.#address + path, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message} (${path} ${request.body ?? ""})`);
    return value;
  }

  async start() {
    const screen = ["-displayfd", "1", "-screen", "0", "1400x1100x24", "-nolisten", "tcp"];
    const xvfb = await this.#launch("Xvfb", screen, { stdio: ["ignore", "pipe", "ignore"] });
    const [display] = await once(xvfb.stdout, "data", { signal: AbortSignal.timeout(PATIENCE_MS) });
    const port = await freePort();
    const env = { ...process.env, DISPLAY: `:${String(display).trim()}`, GDK_BACKEND: "x11" };
    await this.#launch("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { env });
    this.#address = `http://127.0.0.1:${port}`;
    await eventually(() => this.#send("GET", "/status"));
    // With no browser named, the driver starts its own MiniBrowser with --automation.
    const { sessionId } = await this.#send("POST", "/session", { capabilities: {} });
    this.#address += `/session/${sessionId}`;
    this.#hasSession = true;
    await this.#send("POST", "/window/rect", { width: 1180, height: 860 });
  }

  async stop() {
    if (this.#hasSession) await this.#send("DELETE", "").catch(() => undefined);
    for (const child of this.#programs) {
      if (child.exitCode !== null || child.signalCode !== null) continue;
      process.kill(-child.pid);
      await once(child, "exit");
    }
  }

  open = (url) => this.#send("POST", "/url", { url });
  reload = () => this.#send("POST", "/refresh", {});
  evaluate = (run, ...args) => this.#send("POST", "/execute/sync", { script: `return (${run})(...arguments)`, args });

  /** Finds the element afresh on each try, as the app may redraw it. */
  #act(xpath, action, body) {
    return eventually(async () => {
      const [id] = Object.values(await this.#send("POST", "/element", { using: "xpath", value: xpath }));
      await this.#send("POST", `/element/${id}/${action}`, body);
    });
  }

  click = (xpath) => this.#act(xpath, "click", {});
  press = (name) => this.click(`//*[self::button or self::a][normalize-space()="${name}" or @aria-label="${name}"]`);
  type = (label, text) => this.#act(`//input[@id=//label[.="${label}"]/@for]`, "value", { text });
  paste = (text) => this.#act("//dialog[@open]//textarea", "value", { text });

  async screenshot(name) {
    mkdirSync(SCREENSHOTS, { recursive: true });
    writeFileSync(join(SCREENSHOTS, `${name}.png`), await this.#send("GET", "/screenshot"), "base64");
  }
}
