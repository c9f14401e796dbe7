// Shows a screenshot beside what was read from it, and asks about the cells in doubt.

/** @import {Draft} from "./draft.js" */
/** @import {Cell} from "./types.js" */
import { request } from "./api.js";
import { tileFace, tileName } from "./board.js";
import { byId, make } from "./dom.js";
import { draftOf } from "./draft.js";
import { TILES } from "./editor.js";

/**
 * @typedef {object} Screenshot
 * @property {string} id of its picture
 * @property {number[]} box the board's left, top, width and height in the picture
 * @property {Cell[]} doubts the cells that the user has yet to name
 * @property {string[]} cut the sides that are cut through their cells
 */

/** Only the latest picture is kept, and none outlasts a reload. @type {{id: string, bitmap?: ImageBitmap}} */
let picture = { id: "" };

/**
 * Returns a draft of the position in a picture.
 * @param {File} file
 * @param {RequestInit} options
 * @returns {Promise<Draft>}
 */
export async function readScreenshot(file, options) {
  const { position, doubts, cut, box } = await request("POST", "screenshots", file, options);
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  options.signal?.throwIfAborted();
  picture.bitmap?.close();
  picture = { id: `${Date.now()}`, bitmap };
  return { ...draftOf({ position, mines: null }), open: cut, screenshot: { id: picture.id, box, doubts, cut } };
}

/**
 * Returns a draft in which a cell is no longer in doubt.
 * @param {Draft} draft
 * @param {Cell} cell
 * @returns {Draft}
 */
export function withoutDoubt(draft, cell) {
  const { screenshot } = draft;
  if (!screenshot) return draft;
  return {
    ...draft,
    screenshot: { ...screenshot, doubts: screenshot.doubts.filter((doubt) => `${doubt}` !== `${cell}`) },
  };
}

/**
 * Shows a draft's picture, if it has one, and the choices for its first cell in doubt.
 * @param {Draft} draft
 * @param {(cell: Cell, tile: string) => void} choose
 */
export function showScreenshot({ screenshot, rows }, choose) {
  const card = byId("screenshot");
  card.replaceChildren();
  if (!screenshot) return;
  const [left, top, width, height] = screenshot.box;
  const bitmap = screenshot.id === picture.id ? picture.bitmap : undefined;
  const [doubt] = screenshot.doubts;
  if (bitmap) card.append(make("h2", {}, "Your picture"), crop(bitmap, screenshot.box, "The board in your picture"));
  if (screenshot.cut.length > 0) {
    const note = `It is cut through its cells (${screenshot.cut.join(", ")}), so it counts as part of a larger board.`;
    card.append(make("p", { class: "aside" }, note));
  }
  if (!doubt) return;
  const [across, down] = [width / rows[0].length, height / rows.length];
  const around = [left + (doubt[1] - 1) * across, top + (doubt[0] - 1) * down, 3 * across, 3 * down];
  const choices = [...TILES].map((tile) => {
    const attributes = { type: "button", class: "cell", "data-tile": tile, "aria-label": tileName(tile) };
    const button = make("button", attributes, ...tileFace(tile));
    button.addEventListener("click", () => {
      choose(doubt, tile);
      card.querySelector("button")?.focus({ preventScroll: true });
    });
    return button;
  });
  card.append(
    make("h2", { id: "doubt-question" }, `What is in (${doubt})?`),
    bitmap ? make("div", { class: "close-up" }, crop(bitmap, around, "The cell in doubt, with its neighbours")) : "",
    make("div", { class: "palette", role: "group", "aria-labelledby": "doubt-question" }, ...choices),
  );
}

/**
 * @param {ImageBitmap} bitmap
 * @param {number[]} box
 * @param {string} label
 */
function crop(bitmap, [left, top, width, height], label) {
  const size = { width: `${Math.round(width)}`, height: `${Math.round(height)}` };
  const canvas = make("canvas", { ...size, role: "img", "aria-label": label });
  canvas.getContext("2d")?.drawImage(bitmap, -left, -top);
  return canvas;
}
