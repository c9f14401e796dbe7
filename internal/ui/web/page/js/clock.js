// Shows the server's clock, and counts on between its replies.

/** @import {Snapshot} from "./types.js" */
import { setText } from "./dom.js";

export class Clock {
  #element;
  #timer = 0;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
  }

  /** @param {Snapshot} snapshot */
  show({ elapsed_ms, running, game }) {
    this.stop();
    const zero = performance.now() - elapsed_ms;
    /** @param {number} elapsed */
    const tick = (elapsed) => {
      setText(this.#element, game.result === "playing" ? `${Math.floor(elapsed / 1000)}` : game.time_s.toFixed(2));
      if (running) this.#timer = setTimeout(() => tick(performance.now() - zero), 1000 - (elapsed % 1000));
    };
    tick(elapsed_ms);
  }

  stop() {
    clearTimeout(this.#timer);
  }
}
