// The choices that belong to this browser: the theme and the size of a cell.

import { byId, setPressed } from "./dom.js";
import { recall, remember } from "./remember.js";

const theme = byId("theme", HTMLSelectElement);
const cellSize = byId("cell-size", HTMLSelectElement);

function apply() {
  document.documentElement.dataset.theme = theme.value;
  byId("play").style.setProperty("--chosen-cell", cellSize.value);
  const zoomed = recall("browser", "zoom") === "on";
  byId("play").classList.toggle("zoomed", zoomed);
  setPressed(byId("zoom"), zoomed);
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

/** Switches between the usual cells and larger ones that fit a finger. */
export function toggleZoom() {
  remember("browser", "zoom", recall("browser", "zoom") === "on" ? "" : "on");
  apply();
}
