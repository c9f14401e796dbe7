// Runs long work, such as an analysis or the search for a board, in other workers.
// WebAssembly cannot be interrupted, so only thus can play go on meanwhile, and a
// job be cancelled.

/** @import {Job, JobReply} from "./go.js" */

/** A cancelled job may run on this long: most end by then, and a new worker is dear. */
const GRACE_MS = 250;
/** The spare worker starts once the page has had the processor for its first picture. */
const WARM_UP_MS = 500;

export class JobPool {
  #module;
  /** @type {Worker | undefined} */
  #spare;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
    setTimeout(() => this.#keep(this.#take()), WARM_UP_MS);
  }

  /**
   * @param {Job} job
   * @param {AbortSignal} signal
   * @returns {Promise<JobReply>}
   */
  run(job, signal) {
    const worker = this.#take();
    return new Promise((resolve, reject) => {
      let timer = 0;
      /** @param {string} why */
      const stop = (why) => {
        worker.terminate();
        reject(new Error(`the solver cannot run: ${why}`));
      };
      const cancel = () => {
        timer = setTimeout(() => worker.terminate(), GRACE_MS);
        reject(signal.reason);
      };
      signal.addEventListener("abort", cancel);
      worker.onerror = (event) => stop(event.message ?? "one of its files did not load");
      worker.onmessage = ({ data }) => {
        if (data.stopped) return stop(data.stopped);
        signal.removeEventListener("abort", cancel);
        clearTimeout(timer);
        this.#keep(worker);
        resolve(data);
      };
      worker.postMessage(job, [job.body.buffer]);
    });
  }

  #take() {
    const worker = this.#spare ?? new Worker(new URL("job-worker.js", import.meta.url), { type: "module" });
    if (!this.#spare) worker.postMessage(this.#module);
    this.#spare = undefined;
    return worker;
  }

  /** @param {Worker} worker */
  #keep(worker) {
    this.#spare?.terminate();
    this.#spare = worker;
    worker.onerror = () => {
      this.#spare = undefined;
    };
  }
}
