// The position being edited, with the steps that led to it. It is plain data, and outlasts a reload.

/** @import {Screenshot} from "./screenshot.js" */
/** @import {Position} from "./types.js" */
import { recall, remember } from "./remember.js";

/**
 * @typedef {object} Draft
 * @property {string} text as the user left it, mistakes and all
 * @property {string} name of the text's file
 * @property {string[]} rows of tiles: the text's, unless it is unread
 * @property {"" | "edit" | "new"} unread whether the text has changed since, and if so whether it is another one
 * @property {number | null} mines
 * @property {number | null} stated the total in the text
 * @property {string} enteredAt the board's size when the user entered the total; "" if it came with the position
 * @property {string} legend
 * @property {string[]} open the sides at which the board goes on
 * @property {Screenshot | null} screenshot that the rows were read from
 */

const EXAMPLE = {
  position: ["0001####", "0002####", "0012####", "001#####", "112#####", "########", "########", "########"],
  mines: 10,
};
const MOST_STEPS = 200;

/** @param {string[]} rows */
export const sizeOf = (rows) => `${rows.length}×${rows[0].length}`;

/**
 * Returns a draft that holds a position and nothing else.
 * @param {Position} position
 * @returns {Draft}
 */
export function draftOf({ position: rows, mines }) {
  return {
    text: rows.join("\n"),
    name: "",
    rows,
    unread: "",
    mines,
    stated: null,
    enteredAt: "",
    legend: "",
    open: [],
    screenshot: null,
  };
}

/**
 * Returns a draft with other tiles, which replace its text.
 * @param {Draft} draft
 * @param {string[]} rows
 * @returns {Draft}
 */
export function withRows(draft, rows) {
  // Left in place, a legend could give the new text's symbols other meanings.
  return {
    ...draft,
    ...totalFor(draft, rows),
    rows,
    text: rows.join("\n"),
    name: "",
    unread: "",
    stated: null,
    legend: "",
    screenshot: sizeOf(rows) === sizeOf(draft.rows) ? draft.screenshot : null,
  };
}

/**
 * Returns a draft with what was read in its text.
 * @param {Draft} draft
 * @param {Position} read
 * @returns {Draft}
 */
export function withReading(draft, { position: rows, mines: stated }) {
  const restated = stated !== null && (stated !== draft.stated || draft.unread === "new");
  return {
    ...draft,
    ...(restated ? { mines: stated, enteredAt: "" } : totalFor(draft, rows)),
    rows,
    stated,
    unread: "",
    screenshot: draft.unread !== "new" && sizeOf(rows) === sizeOf(draft.rows) ? draft.screenshot : null,
  };
}

/**
 * A total that belongs to another board gives false proofs. So one that came with
 * a position goes with it, or with its size. One that the user entered may be meant
 * for the next text, but not for a third size after that.
 * @param {Draft} draft
 * @param {string[]} rows that take the place of the draft's
 */
function totalFor({ mines, enteredAt, unread, rows: old }, rows) {
  const resized = sizeOf(rows) !== sizeOf(old);
  const stale = enteredAt ? unread === "new" && resized && enteredAt !== sizeOf(old) : unread === "new" || resized;
  return stale ? { mines: null, enteredAt: "" } : { mines, enteredAt };
}

export class Drafts {
  /** @type {Draft} */
  current = { ...draftOf(EXAMPLE), ...JSON.parse(recall("tab", "draft") ?? "{}") };

  /** @type {Draft[]} */
  #earlier = [];
  /** @type {Draft[]} */
  #undone = [];
  #run = "";

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /**
   * Makes a step that can be undone.
   * @param {Draft} draft
   * @param {string} run names steps that are undone as one while they follow each other, such as typed letters
   */
  change(draft, run = "") {
    if (!run || run !== this.#run) this.#earlier = [...this.#earlier.slice(1 - MOST_STEPS), this.current];
    [this.#run, this.#undone] = [run, []];
    this.amend(draft);
  }

  /** @param {Draft} draft that completes the latest step */
  amend(draft) {
    this.current = draft;
    remember("tab", "draft", JSON.stringify(draft));
  }

  /** @param {boolean} redo whether to go the other way */
  undo(redo = false) {
    const [from, to] = redo ? [this.#undone, this.#earlier] : [this.#earlier, this.#undone];
    const draft = from.pop();
    if (!draft) return;
    to.push(this.current);
    this.#run = "";
    this.amend(draft);
  }
}
