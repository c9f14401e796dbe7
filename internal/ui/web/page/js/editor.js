// Drawing a position: with a brush, or by typing at the cursor.

/** @import {Board} from "./board.js" */
/** @import {Cell} from "./types.js" */
import { tileFace, tileName } from "./board.js";
import { byId, make } from "./dom.js";

const TILES = "#F012345678";

/**
 * @param {Board} board
 * @param {(cell: Cell, tile: string) => void} put
 */
export function setUpEditor(board, put) {
  let brush = "1";
  for (const tile of TILES) {
    const radio = make("input", { type: "radio", name: "brush", "aria-label": tileName(tile) });
    radio.checked = tile === brush;
    radio.addEventListener("change", () => {
      brush = tile;
    });
    byId("brushes").append(make("label", { class: "cell", "data-tile": tile }, ...tileFace(tile), radio));
  }

  /** @param {MouseEvent} event */
  const paint = (event) => {
    const cell = board.cellOf(event);
    if (cell && event.buttons > 0) put(cell, event.buttons === 1 ? brush : "#");
  };
  board.element.addEventListener("mousedown", paint);
  board.element.addEventListener("mouseover", paint);
  board.element.addEventListener("contextmenu", (event) => event.preventDefault());
  board.element.addEventListener("keydown", (event) => {
    const tile = { " ": brush, Enter: brush, Backspace: "#", Delete: "#", ".": "0", f: "F" }[event.key] ?? event.key;
    if (![...TILES].includes(tile) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    board.showCursor();
    put(board.cursor, tile);
  });
}
