// Sentences in which each cell that is named points at its place on a board.

/** @import {Board} from "./board.js" */
import { make } from "./dom.js";

/**
 * @param {string} text
 * @param {Board} board
 * @returns {(Node | string)[]}
 */
export function prose(text, board) {
  return text.split(/(\(\d+,\d+\))/).map((part, i) => (i % 2 ? place(part, board) : part));
}

/**
 * @param {string} name as in "(3,4)"
 * @param {Board} board
 */
function place(name, board) {
  const [row, col] = name.slice(1, -1).split(",").map(Number);
  const element = make("span", { class: "place" }, name);
  element.addEventListener("mouseenter", () => board.mark({ spot: [[row, col]] }));
  element.addEventListener("mouseleave", () => board.mark({ spot: [] }));
  element.addEventListener("click", () => board.reveal([row, col]));
  return element;
}
