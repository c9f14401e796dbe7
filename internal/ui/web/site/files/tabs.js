// Lets the tabs of the site hand a game from one to another, with its clock.

/** A tab that is frozen, or was closed, never answers. */
const PATIENCE_MS = 500;

export class Tabs {
  name = crypto.getRandomValues(new BigUint64Array(2)).join("-");
  /** @type {(number: number) => Promise<void>} saves and closes a game that another tab wants */
  letGo = async () => {};

  /** @type {Set<string>} the tabs that have been heard, so that a reload does not wait for its old self */
  #others = new Set();
  /** @type {BroadcastChannel | undefined} */
  #channel;
  #released = () => {};

  constructor() {
    try {
      this.#channel = new BroadcastChannel("mines");
    } catch {
      return; // a browser that refuses this refuses storage too
    }
    this.#channel.onmessage = ({ data }) => this.#hear(data);
    this.#say({ kind: "hello" });
  }

  /**
   * @param {string | undefined} holder
   * @param {number} number of its game
   * @returns {Promise<void>}
   */
  async askToLetGo(holder, number) {
    if (!holder || !this.#others.has(holder)) return;
    return new Promise((resolve) => {
      this.#released = resolve;
      setTimeout(resolve, PATIENCE_MS);
      this.#say({ kind: "wanted", to: holder, number });
    });
  }

  /** @param {{kind: string, from: string, to?: string, number: number}} message */
  async #hear({ kind, from, to, number }) {
    this.#others.add(from);
    if (kind === "hello") this.#say({ kind: "here" });
    if (to !== this.name) return;
    if (kind === "released") return this.#released();
    await this.letGo(number);
    this.#say({ kind: "released", to: from });
  }

  /** @param {object} message */
  #say(message) {
    this.#channel?.postMessage({ ...message, from: this.name });
  }
}
