// What has to work before the wasm has loaded, or after it has failed: the theme, the failure
// message, getting the save out, fetching the app's parts, and updates. The app calls it as `tallOrder`.
(() => {
  const PREFIX = "tall-order:";
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const settings = { theme: "device", stayAwake: false };
  let hasStarted = false;
  let hasFetchedTheRest = false;
  let isOutdated = false;
  let hasUnsaved = false;
  let hasAskedToPersist = false;
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  /** @type {WakeLockSentinel | undefined} */
  let wakeLock;
  /** Each loads one part of the app's wasm, unless it is loaded. @type {(() => Promise<unknown>)[]} */
  const parts = [];

  /** @param {string} id @param {boolean} visible */
  const show = (id, visible) => document.getElementById(id)?.toggleAttribute("hidden", !visible);

  const build = () => document.querySelector("meta[name=build]")?.getAttribute("content") ?? "development";

  /** Only iOS has this flag. There, `display-mode: standalone` is false even in an installed app. */
  const isOnHomeScreen = () => "standalone" in navigator && navigator.standalone === true;

  async function applySettings() {
    const isDark = settings.theme === "device" ? dark.matches : settings.theme === "dark";
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", isDark ? "#211c16" : "#fcf8ee");
    await wakeLock?.release();
    if (settings.stayAwake && !document.hidden) {
      wakeLock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    }
  }

  /** @param {string} name @param {BlobPart} content */
  function download(name, content) {
    const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /**
   * An app on an iOS Home Screen may not download at all, so there the share sheet saves the file.
   * @param {string} name @param {BlobPart} content
   */
  async function saveFile(name, content) {
    const files = [new File([content], name, { type: "text/plain" })];
    if (isOnHomeScreen() && navigator.canShare?.({ files })) await navigator.share({ files });
    else download(name, content);
  }

  /** Writes storage out as a backup file. Text that is not JSON is kept as a string. */
  function rescue() {
    /** @type {Record<string, any>} */
    const records = {};
    for (const [key, text] of Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX))) {
      const name = key.slice(PREFIX.length);
      try {
        records[name] = JSON.parse(text);
      } catch {
        records[name.startsWith("kept:") ? name : `kept:${name}`] = text;
      }
    }
    const { format, ...rest } = records;
    const backup = JSON.stringify({ app: "tall-order", version: format?.version ?? 1, records: rest });
    // Closing the share sheet is no failure.
    saveFile("tall-order-rescue.json", backup).catch(() => undefined);
  }

  /** @param {string} detail */
  function fail(detail) {
    document.documentElement.classList.add("failed");
    document.querySelector("dialog")?.remove();
    document.getElementById("failure-detail")?.replaceChildren(detail);
    show("loading", false);
    show("failure", true);
  }

  /** @param {ServiceWorker | null | undefined} worker @param {() => void} settled */
  function whenInstalled(worker, settled) {
    if (worker?.state === "installing") worker.addEventListener("statechange", settled, { once: true });
    else settled();
  }

  /** Reloads, into the newest release if there is one. */
  async function update() {
    if (!registration?.waiting) await registration?.update().catch(() => undefined);
    whenInstalled(registration?.installing, () => {
      if (!registration?.waiting) return location.reload();
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      registration.waiting.postMessage("take over");
    });
  }

  async function goOffline() {
    if (build() === "development") return;
    registration = await navigator.serviceWorker?.register("sw.js").catch(() => undefined);
    const offerUpdate = () => show("update", Boolean(registration?.waiting && registration.active));
    registration?.addEventListener("updatefound", () => whenInstalled(registration?.installing, offerUpdate));
    whenInstalled(registration?.installing, offerUpdate);
  }

  /** Puts the sprite in the page. As a file of its own, it may be fetched again for each figure drawn. */
  async function loadFigures() {
    const response = await fetch("figures.svg").catch(() => undefined);
    if (!response?.ok) return addEventListener("online", loadFigures, { once: true });
    const holder = Object.assign(document.createElement("div"), { hidden: true });
    holder.append(new DOMParser().parseFromString(await response.text(), "image/svg+xml").documentElement);
    document.body.append(holder);
  }

  /**
   * Streaming would insist on `application/wasm`, which not every server sends.
   * @param {Promise<Response>} fetching @param {WebAssembly.Imports} imports
   */
  async function instantiate(fetching, imports) {
    const response = await fetching;
    // Each build has names of its own, so a file that is gone means that another was deployed.
    if (response.status === 404) isOutdated = true;
    if (!response.ok) throw new Error(`Failed to fetch ${response.url}: ${response.status}`);
    return WebAssembly.instantiate(await response.arrayBuffer(), imports);
  }

  /** One at a time, to leave room for whatever the GM asks for. A part that fails is fetched again when needed. */
  async function loadParts() {
    for (const load of parts) await load().catch(() => undefined);
  }

  /** @param {() => unknown} run */
  const afterPaint = (run) => requestAnimationFrame(() => setTimeout(run));

  /** @param {unknown} cause */
  function failToStart(cause) {
    if (hasStarted) return;
    if (document.readyState === "loading") addEventListener("DOMContentLoaded", () => failToStart(cause));
    else {
      fail(String(cause ?? "A file did not arrive."));
      goOffline();
    }
  }

  const api = {
    build,
    fail,
    failToStart,
    instantiate,
    isOnHomeScreen,
    rescue,
    saveFile,
    update,
    later: () => show("update", false),
    started() {
      hasStarted = true;
      document.getElementById("loading")?.remove();
      afterPaint(loadFigures);
    },
    /** @param {() => Promise<unknown>} load */
    addPart: (load) => parts.push(load),
    fetchTheRest() {
      if (!hasFetchedTheRest) afterPaint(() => Promise.all([loadParts(), goOffline()]));
      hasFetchedTheRest = true;
    },
    isOutdated: () => isOutdated,
    hasWakeLock: () => "wakeLock" in navigator,
    /** @param {string} theme @param {boolean} stayAwake */
    applySettings(theme, stayAwake) {
      Object.assign(settings, { theme, stayAwake });
      applySettings();
    },
    /** @param {SVGSVGElement} drawing @param {string} caption */
    sharePicture: async (drawing, caption) => (await import("./picture.js")).share(drawing, caption, download),
    askToPersist() {
      if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => undefined);
      hasAskedToPersist = true;
    },
    /** @param {boolean} isUnsaved */
    warnOfUnsaved(isUnsaved) {
      hasUnsaved = isUnsaved;
      show("all-saved", !isUnsaved);
      show("some-unsaved", isUnsaved);
    },
    forgetsAfterAWeek: () =>
      navigator.vendor.startsWith("Apple") && !isOnHomeScreen() && !matchMedia("(display-mode: standalone)").matches,
  };
  Object.assign(window, { tallOrder: api });

  // Extensions, and some browsers, run scripts of their own in the page. Their errors are not the app's.
  /** @param {unknown} place A file's address, or a stack trace. */
  const isInApp = (place) => /tall-order-app-\w+\.(js|wasm)/.test(String(place));
  addEventListener("unhandledrejection", ({ reason }) => {
    if (isInApp(reason?.stack)) failToStart(reason);
  });
  addEventListener(
    "error",
    (event) => {
      const isStartScript = event.target instanceof HTMLScriptElement && event.target.id === "start";
      if (isStartScript || isInApp(event.filename)) failToStart(event.message);
    },
    true,
  );
  addEventListener("click", ({ target }) => {
    const action = target instanceof HTMLElement && target.dataset.run;
    if (action === "update" || action === "rescue" || action === "later") api[action]();
    // Safari grants a wake lock only just after a tap.
    if (settings.stayAwake && wakeLock?.released !== false) applySettings();
  });
  addEventListener("beforeunload", (event) => hasUnsaved && event.preventDefault());
  // A page that comes back from the browser's cache has missed what other tabs saved.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  document.addEventListener("visibilitychange", () => {
    applySettings();
    if (!document.hidden) registration?.update().catch(() => undefined);
  });
  // The keyboard, or the bar as it grows with the answer, must not cover the field being typed in.
  const keepFieldInView = () => document.querySelector("input[type=text]:focus")?.scrollIntoView({ block: "nearest" });
  visualViewport?.addEventListener("resize", keepFieldInView);
  addEventListener("input", () => requestAnimationFrame(keepFieldInView));
  dark.addEventListener("change", applySettings);
  applySettings();
})();
