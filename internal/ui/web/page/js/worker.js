// Carries requests to the Web Worker that answers them on the static site.

/** The folder of the static site's files. mines serve has none. */
export const { release } = document.documentElement.dataset;
export const onStaticSite = release !== undefined;

/** @type {Map<number, {resolve: (reply: string) => void, reject: (error: unknown) => void}>} */
const waiting = new Map();
let lastID = 0;
/** It starts while the rest of the page loads. */
let worker = onStaticSite ? start() : undefined;

function start() {
  const started = new Worker(`${release}/worker.js`, { type: "module" });
  started.onerror = (event) => stop(event.message ?? "one of its files did not load");
  started.onmessage = ({ data }) => {
    if (data.stopped) return stop(data.stopped);
    if (data.taken) return dispatchEvent(new Event("gametaken"));
    waiting.get(data.id)?.resolve(data.reply);
    waiting.delete(data.id);
  };
  return started;
}

/** @param {string} why */
function stop(why) {
  worker?.terminate();
  worker = undefined; // the next request starts another, which finds the game saved
  for (const { reject } of waiting.values()) reject(new Error(`the game cannot run: ${why}`));
  waiting.clear();
}

// A browser may freeze a page that is left, for its Back button. A worker that
// froze in the middle of a transaction would hold up every other tab.
let frozen = false;
addEventListener("pagehide", ({ persisted }) => {
  frozen = persisted;
  if (frozen) stop("the page was left");
});
addEventListener("pageshow", () => {
  frozen = false;
});

/**
 * @param {string} method
 * @param {string} route
 * @param {string | Blob} [body]
 * @param {RequestInit} [options]
 * @returns {Promise<string>} the reply
 */
export function askWorker(method, route, body = "", { signal } = {}) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    if (frozen) throw new Error("the page was left");
    const id = ++lastID;
    waiting.set(id, { resolve, reject });
    worker ??= start();
    worker.postMessage({ id, method, route, body });
    signal?.addEventListener("abort", () => {
      worker?.postMessage({ id, cancel: true });
      reject(signal.reason);
    });
  });
}
