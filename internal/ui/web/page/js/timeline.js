// Moves through a reviewed game: by hand, from mistake to mistake, or at the speed of play.

/** @import {Move} from "./types.js" */
import { byId, icon, isShortcut, make } from "./dom.js";

/** @type {Partial<Record<Move["grade"], string>>} the colours of the grades that stand out */
const TONES = { forced: "guess", poor: "doubt", needless: "doubt", blunder: "bad" };
/** More plain moves than this would blur into a bar. */
const MOST_TICKS = 400;
const LONGEST_FRAME_MS = 500;

/** @param {Move} move */
export const toneOf = (move) => (move.fatal ? "bad" : (TONES[move.grade] ?? ""));

/** @param {Move} move that is worth a stop: it stands out, and does not only repeat an earlier one */
const isNotable = (move) => toneOf(move) === "bad" || (toneOf(move) !== "" && !move.same_as);

/** Place n is the moment before move n, from 0, and the last place is the end of the game. */
export class Timeline {
  playing = false;
  /** The game's clock, in seconds. A step by hand sets it to the time of the move to come. */
  time = 0;

  /** @type {Move[]} */
  #moves = [];
  #slider = byId("timeline", HTMLInputElement);
  #frame = 0;
  #duration = 0;
  #show;
  #showTime;

  /**
   * @param {(place: number) => void} show
   * @param {() => void} showTime for when only the clock has moved
   */
  constructor(show, showTime) {
    this.#show = show;
    this.#showTime = showTime;
    /** @type {[button: string | null, key: string, action: () => void][]} */
    const controls = [
      ["earlier", "[", () => this.go(this.#previousNotable())],
      ["back", "ArrowLeft", () => this.go(this.place - 1)],
      ["playback", " ", () => this.#toggle()],
      ["forward", "ArrowRight", () => this.go(this.place + 1)],
      ["later", "]", () => this.go(this.#nextNotable())],
      [null, "Home", () => this.go(0)],
      [null, "End", () => this.go(this.#moves.length)],
    ];
    for (const [button, , action] of controls) if (button) byId(button).addEventListener("click", action);
    addEventListener("keydown", (event) => {
      const action = controls.find(([, key]) => key === event.key)?.[2];
      if (!action || !isShortcut(event, byId("review-workspace"))) return;
      event.preventDefault();
      action();
    });
    this.#slider.addEventListener("input", () => this.go(this.place));
    // Or Space, meant for the playback, would press the same button again.
    byId("review-workspace").addEventListener("click", ({ detail, target }) => {
      if (detail > 0 && target instanceof Element && target.closest("button"))
        this.#slider.focus({ preventScroll: true });
    });
  }

  get place() {
    return this.#slider.valueAsNumber;
  }

  /**
   * @param {Move[]} moves of a game
   * @param {number} duration of the game, in seconds
   * @param {number} [place] to show; else the move that lost the game, or its end
   */
  load(moves, duration, place) {
    this.#duration = duration;
    this.#moves = moves;
    this.#slider.max = `${moves.length}`;
    const marks = moves.flatMap((move, i) => {
      if (!toneOf(move) && moves.length > MOST_TICKS) return [];
      const mark = make("i", { "data-tone": toneOf(move) });
      mark.style.setProperty("--at", `${i / moves.length}`);
      return mark;
    });
    byId("marks").replaceChildren(...marks);
    this.go(place ?? moves.length - (moves.at(-1)?.fatal ? 1 : 0));
  }

  /** @param {number} place to stop at */
  go(place) {
    this.#slider.valueAsNumber = place; // which keeps it in range
    this.time = this.#moves[this.place]?.time_s ?? this.#duration;
    this.pause();
  }

  pause() {
    this.#setPlaying(false);
    this.#show(this.place);
  }

  /** @param {number} since when the clock last moved */
  #play(since) {
    this.#frame = requestAnimationFrame((now) => {
      // No frames come while the page is hidden, and that time is not played.
      const passed = Math.min(Math.max(now - since, 0), LONGEST_FRAME_MS);
      this.time += (passed / 1000) * Number(byId("speed", HTMLSelectElement).value);
      const next = this.#moves.findIndex((move, i) => i >= this.place && move.time_s > this.time);
      if (next < 0) return this.go(this.#moves.length);
      this.#play(now);
      if (next === this.place) return this.#showTime();
      this.#slider.valueAsNumber = next;
      this.#show(next);
    });
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    cancelAnimationFrame(this.#frame);
    this.playing = playing;
    byId("playback").replaceChildren(icon(playing ? "pause" : "play"));
    byId("playback").ariaLabel = playing ? "Pause" : "Play";
  }

  #toggle() {
    if (this.playing) return this.pause();
    if (this.place === this.#moves.length) this.go(0);
    this.#setPlaying(true);
    this.#show(this.place);
    this.#play(performance.now());
  }

  #previousNotable() {
    const previous = this.#moves.findLastIndex((move, i) => i < this.place && isNotable(move));
    return Math.max(0, previous);
  }

  #nextNotable() {
    const next = this.#moves.findIndex((move, i) => i > this.place && isNotable(move));
    return next < 0 ? this.#moves.length : next;
  }
}
