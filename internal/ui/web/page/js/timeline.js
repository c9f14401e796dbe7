// Moves through a reviewed game: by hand, from mistake to mistake, or at the speed of play.

/** @import {Move} from "./types.js" */
import { byId, icon, isShortcut, make } from "./dom.js";

/** @type {Partial<Record<Move["grade"], string>>} the colours of the grades that stand out */
const TONES = { forced: "guess", poor: "doubt", needless: "doubt", blunder: "bad" };
/** More plain moves than this would blur into a bar. */
const MOST_TICKS = 400;
const SHORTEST_STEP_MS = 16;

/** @param {Move} move */
export const toneOf = (move) => (move.fatal ? "bad" : (TONES[move.grade] ?? ""));

/** @param {Move} move that is worth a stop: it stands out, and does not only repeat an earlier one */
const isNotable = (move) => toneOf(move) === "bad" || (toneOf(move) !== "" && !move.same_as);

/** Place n is the moment before move n, from 0, and the last place is the end of the game. */
export class Timeline {
  playing = false;

  /** @type {Move[]} */
  #moves = [];
  #slider = byId("timeline", HTMLInputElement);
  #timer = 0;
  #show;

  /** @param {(place: number) => void} show */
  constructor(show) {
    this.#show = show;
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
  }

  get place() {
    return this.#slider.valueAsNumber;
  }

  /** @param {Move[]} moves of a game, to be shown at the one that lost it or else at its end */
  load(moves) {
    this.#moves = moves;
    this.#slider.max = `${moves.length}`;
    const marks = moves.flatMap((move, i) => {
      if (!toneOf(move) && moves.length > MOST_TICKS) return [];
      const mark = make("i", { "data-tone": toneOf(move) });
      mark.style.setProperty("--at", `${i / moves.length}`);
      return mark;
    });
    byId("marks").replaceChildren(...marks);
    this.go(moves.length - (moves.at(-1)?.fatal ? 1 : 0));
  }

  /**
   * @param {number} place
   * @param {boolean} playing whether to play on from there
   */
  go(place, playing = false) {
    this.#slider.valueAsNumber = place; // which keeps it in range
    const move = this.#moves.at(this.place);
    this.#setPlaying(playing && move !== undefined);
    if (move && playing) {
      const thought = move.time_s - (this.#moves[this.place - 1]?.time_s ?? 0);
      const wait = (1000 * thought) / Number(byId("speed", HTMLSelectElement).value);
      this.#timer = setTimeout(() => this.go(this.place + 1, true), Math.max(wait, SHORTEST_STEP_MS));
    }
    this.#show(this.place);
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    clearTimeout(this.#timer);
    this.playing = playing;
    byId("playback").replaceChildren(icon(playing ? "pause" : "play"));
    byId("playback").ariaLabel = playing ? "Pause" : "Play";
  }

  #toggle() {
    this.go(this.place === this.#moves.length ? 0 : this.place, !this.playing);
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
