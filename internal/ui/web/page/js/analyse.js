// The Analyse view: takes in what is pasted or dropped, and hands it to the right tab.

/** @import {Position} from "./types.js" */
import { Latest, request } from "./api.js";
import { byId } from "./dom.js";
import { toast } from "./notices.js";
import {
  allTextSelected,
  loadPosition,
  loadPositionText,
  loadScreenshot,
  readingOptions,
  startPosition,
} from "./position.js";
import { openTask } from "./task.js";

const asked = new Latest();

/** @param {Position} [position] to analyse in place of the last one */
export function openAnalysis(position) {
  if (!position) return startPosition();
  showTab("position");
  loadPosition(position);
}

/**
 * Takes in a whole text, which may be a position or a task's input.
 * @param {string} text
 * @param {string} name of its file
 */
export function openText(text, name = "") {
  const expect = byId("task").hidden ? "position" : "task";
  /** @param {{kind: "position" | "task"}} sorted */
  const open = ({ kind }) => {
    showTab(kind);
    (kind === "task" ? openTask : loadPositionText)(text, name);
  };
  asked.run(
    (options) => request("POST", `texts?${new URLSearchParams({ expect, ...readingOptions() })}`, text, options),
    open,
    (error) => (error.status === 0 ? open({ kind: expect }) : toast(error)),
  );
}

/** @param {File} file */
export function openScreenshot(file) {
  asked.cancel();
  location.hash = "analyse";
  showTab("position");
  loadScreenshot(file);
}

/** @param {"position" | "task"} tab */
function showTab(tab) {
  byId(`${tab}-mode`, HTMLInputElement).checked = true;
  byId("position").hidden = tab !== "position";
  byId("task").hidden = tab !== "task";
}

/**
 * Reports whether a paste is a new text, and no edit of a field.
 * @param {EventTarget | null} target
 */
function replacesAll(target) {
  if (target === byId("position-text")) return allTextSelected();
  return !(target instanceof Element && target.matches("input:not([type=radio], [type=checkbox]), textarea"));
}

byId("position-mode").addEventListener("change", () => showTab("position"));
byId("task-mode").addEventListener("change", () => showTab("task"));
const chooser = byId("screenshot-file", HTMLInputElement);
byId("screenshot-choose").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", () => {
  if (chooser.files?.[0]) openScreenshot(chooser.files[0]);
  chooser.value = "";
});
addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text");
  const picture = [...(event.clipboardData?.files ?? [])].find((file) => file.type.startsWith("image/"));
  // A spreadsheet copies its cells both as lines of text and as a picture.
  if (picture && !text?.trim().includes("\n")) {
    event.preventDefault();
    openScreenshot(picture);
  } else if (text && !byId("analyse").hidden && replacesAll(event.target)) {
    event.preventDefault();
    openText(text);
  }
});
