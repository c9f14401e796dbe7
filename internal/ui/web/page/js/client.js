// The page's end of the game. Inputs are numbered and wait in one queue
// until the server has had them, so none is lost, doubled or reordered.

/** @import {Input, Snapshot} from "./types.js" */
import { RequestError, request, sendInputs } from "./api.js";
import { showConnection, showSaving, toast } from "./notices.js";
import { recall, remember } from "./remember.js";
import { sentence } from "./words.js";

const MAX_BATCH = 1000;
const FIRST_RETRY_MS = 100;
const LAST_RETRY_MS = 2000;
const [NO_ANSWER, NO_TOKEN, CLOSED, ELSEWHERE, ENDED] = [0, 401, 404, 409, 410];
/** The kinds of input that start a game, and need none to be there. */
const STARTS = ["new", "next", "daily", "code", "play_on"];

/** A key that no other page has. crypto.randomUUID would need HTTPS on a phone. */
const newKey = () => crypto.getRandomValues(new BigUint64Array(2)).join("-");

export class Client {
  /** @type {Snapshot | undefined} the latest that the server sent */
  snapshot;

  #key = newKey();
  #open = false;
  /** @type {{input: Input, time: number}[]} */
  #queue = [];
  /** @type {"" | "ping" | "sync" | "leave"} what to do once the queue is empty */
  #pending = "";
  /** @type {Promise<void> | undefined} */
  #working;
  #listener;

  /** @param {{show: (snapshot: Snapshot) => void, waiting: (waiting: boolean) => void, closed: (taken: boolean) => void, unavailable: (why: string) => void}} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /**
   * @param {Input} input
   * @param {number} time of its event, on the clock of performance.now
   */
  send(input, time = performance.now()) {
    this.#queue.push({ input, time });
    this.#work();
  }

  /** Sends the queue and brings the snapshot up to date, taking up the game again if need be. */
  sync() {
    this.#pending = "sync";
    return this.#work();
  }

  /** Keeps the game held and tests the connection, but takes the game from no other page. */
  ping() {
    if (!this.#open || this.#working) return;
    this.#pending = "ping";
    this.#work();
  }

  /** Lets go of the game, so that another program can go on with it. */
  leave() {
    this.#pending = "leave";
    return this.#work();
  }

  /** Hands over the queue and lets go in one request, for a page that will not be there to make a second. */
  abandon() {
    if (this.#open) this.#post(true).catch(() => {});
    this.#queue = [];
  }

  /**
   * Asks about the game as it stands after all inputs so far.
   * @param {string} method
   * @param {string} route
   * @param {RequestInit} options
   */
  async ask(method, route, options) {
    await this.sync();
    return request(method, `tables/${this.#key}/${route}`, undefined, options);
  }

  #work() {
    this.#working ??= this.#drain();
    return this.#working;
  }

  async #drain() {
    this.#listener.waiting(true);
    try {
      let delay = FIRST_RETRY_MS;
      do {
        if (await this.#step()) continue;
        await new Promise((resolve) => setTimeout(resolve, delay));
        delay = Math.min(2 * delay, LAST_RETRY_MS);
      } while (this.#queue.length > 0 || this.#pending);
    } finally {
      this.#working = undefined;
      this.#listener.waiting(false);
    }
  }

  /** Makes one request, and reports whether the next may follow at once. */
  async #step() {
    const pending = this.#pending;
    const leaving = pending === "leave" && this.#queue.length === 0;
    if (leaving || pending !== "leave") this.#pending = "";
    try {
      await (leaving ? this.#release() : this.#open ? this.#flush() : this.#connect());
      showConnection("");
      return true;
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      return this.#recover(error, pending);
    }
  }

  /**
   * @param {RequestError} error
   * @param {string} pending that was under way
   */
  #recover(error, pending) {
    if (error.status === NO_ANSWER || error.status === NO_TOKEN) {
      showConnection(error.status ? sentence(error.message) : "The connection is lost. Trying again…");
      this.#pending ||= pending === "leave" ? "" : "sync";
      return false;
    }
    showConnection("");
    if (error.status === CLOSED && this.#open) {
      this.#close(pending === "ping");
      if (pending === "sync") this.#pending ||= "sync";
    } else if (!this.#open && [ELSEWHERE, ENDED].includes(error.status)) {
      this.#giveUpOpening(error);
    } else {
      this.#queue = [];
      this.#listener.unavailable(error.message);
    }
    return true;
  }

  /** @param {RequestError} error why the page's game is not to be had */
  #giveUpOpening(error) {
    this.#queue = this.#queue.filter(({ input }) => STARTS.includes(input.kind));
    const fresh = this.#queue.length > 0;
    if (!fresh && error.status === ELSEWHERE) return this.#listener.unavailable(error.message);
    if (!fresh) toast(error);
    remember("tab", "open-request", JSON.stringify({ fresh }));
    this.#pending ||= "sync";
  }

  async #connect() {
    const asked = JSON.parse(recall("tab", "open-request") ?? "{}");
    /** @type {Snapshot} */
    const snapshot = await request("PUT", `tables/${this.#key}`, { ...asked, beginner: true });
    this.#open = true;
    // Either the game was played elsewhere, or a server took inputs and died
    // before it answered. Moves meant for the old picture must not be made now.
    if (this.snapshot && this.snapshot.tiles.join() !== snapshot.tiles.join()) {
      const kept = this.#queue.filter(({ input }) => !input.cell && input.kind !== "undo");
      if (kept.length < this.#queue.length) toast("the game had moved on: this is how it stands");
      this.#queue = kept;
    }
    this.#show(snapshot);
  }

  async #flush() {
    const sent = Math.min(this.#queue.length, MAX_BATCH);
    const snapshot = await this.#post();
    this.#queue.splice(0, sent);
    this.#show(snapshot);
  }

  /**
   * @param {boolean} leave whether to let go of the game afterwards
   * @returns {Promise<Snapshot>}
   */
  #post(leave = false) {
    const now = performance.now();
    const inputs = this.#queue.slice(0, MAX_BATCH).map(({ input, time }) => ({ ...input, age_ms: now - time }));
    const batch = { first: this.snapshot?.next, inputs, leave };
    // Only a request can outlive its page.
    return leave
      ? request("POST", `tables/${this.#key}/inputs`, batch, { keepalive: true })
      : sendInputs(this.#key, batch);
  }

  async #release() {
    if (!this.#open) return;
    const { closed } = await request("DELETE", `tables/${this.#key}`, undefined, { keepalive: true });
    if (closed) this.#close(false);
  }

  /** @param {boolean} taken whether nothing is under way that will take up the game again */
  #close(taken) {
    this.#open = false;
    this.#key = newKey();
    this.#listener.closed(taken);
  }

  /** @param {Snapshot} snapshot */
  #show(snapshot) {
    this.snapshot = snapshot;
    // A game that has not begun is not worth more than one left in the terminal.
    const begun = snapshot.game.game !== 0 || snapshot.opened > 0;
    const asked = begun && {
      from: this.#key,
      game: snapshot.game.result === "playing" ? snapshot.game.game : 0,
      paused: snapshot.paused,
    };
    const remembered = JSON.stringify(asked || {});
    if (recall("tab", "open-request") !== remembered) remember("tab", "open-request", remembered);
    showSaving(snapshot.save_warning ?? "");
    if (snapshot.message && snapshot.message !== snapshot.save_warning) toast(snapshot.message);
    this.#listener.show(snapshot);
  }
}
