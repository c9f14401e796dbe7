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
  /** @param {string} why */
  const stop = (why) => {
    started.terminate();
    worker = undefined; // the next request starts another, which finds the game saved
    for (const { reject } of waiting.values()) reject(new Error(`the game cannot run: ${why}`));
    waiting.clear();
  };
  started.onerror = (event) => stop(event.message ?? "one of its files did not load");
  started.onmessage = ({ data }) => {
    if (data.stopped) return stop(data.stopped);
    waiting.get(data.id)?.resolve(data.reply);
    waiting.delete(data.id);
  };
  return started;
}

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
