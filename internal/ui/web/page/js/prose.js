// Sentences in which each cell that is named points at its place on a board.

/** @import {Board} from "./board.js" */
/** @import {Cell, Phrase} from "./types.js" */
import { make } from "./dom.js";

/**
 * @param {Phrase} phrase
 * @param {Board} board
 * @returns {(Node | string)[]}
 */
export function prose({ text, mentions = [] }, board) {
  let done = 0;
  const parts = mentions.flatMap(({ cell, start, end }) => {
    const before = text.slice(done, start);
    done = end;
    return [before, cellName(cell, board)];
  });
  return [...parts, text.slice(done)];
}

/**
 * @param {Cell} cell
 * @param {Board} board
 */
export function cellName(cell, board) {
  const element = make("span", { class: "place" }, `(${cell})`);
  element.addEventListener("mouseenter", () => board.mark({ spot: [cell] }));
  element.addEventListener("mouseleave", () => board.mark({ spot: [] }));
  element.addEventListener("click", () => board.reveal(cell));
  return element;
}
