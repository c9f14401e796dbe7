// Works out the server's clocks from its snapshots, for when it does not answer.

/** @import {Snapshot} from "./types.js" */

export class ServerTime {
  /** The server's time less the page's. The largest seen is from the quickest reply. */
  #offset = -Infinity;
  /** When the game's clock showed 0, on the clock of performance.now. */
  #zero = 0;

  /** @param {Snapshot} snapshot */
  hear({ now_ms, elapsed_ms }) {
    this.#offset = Math.max(this.#offset, now_ms - Date.now());
    this.#zero = performance.now() - elapsed_ms;
  }

  /** Returns the server's Unix time in milliseconds, or 0 before the first snapshot. */
  now() {
    return Math.max(0, Date.now() + this.#offset);
  }

  /** Returns what the game's clock shows, if it runs. */
  elapsed() {
    return performance.now() - this.#zero;
  }
}
