// The choices that belong to this browser: the theme and the size of a cell.

import { byId, setPressed } from "./dom.js";
import { recall, remember } from "./remember.js";

const ZOOMED = "40px";
const theme = byId("theme", HTMLSelectElement);
const cellSize = byId("cell-size", HTMLSelectElement);

function apply() {
  document.documentElement.dataset.theme = theme.value;
  byId("play").style.setProperty("--chosen-cell", cellSize.value);
  setPressed(byId("zoom"), cellSize.value !== "");
}

function save() {
  for (const select of [theme, cellSize]) remember("browser", select.id, select.value);
  apply();
}

export function setUpPreferences() {
  for (const select of [theme, cellSize]) {
    select.value = recall("browser", select.id) ?? "";
    select.addEventListener("change", save);
  }
  apply();
}

/** Switches between cells that fit the window and cells that fit a finger. */
export function toggleZoom() {
  cellSize.value = cellSize.value ? "" : ZOOMED;
  save();
}
