// The odds, proofs and best move of a position that is drawn or pasted.

/** @import {RequestError} from "./api.js" */
/** @import {Analysis, Phrase, Position, Step} from "./types.js" */
import { Latest, request } from "./api.js";
import { Board } from "./board.js";
import { byId, field, make } from "./dom.js";
import { setUpEditor } from "./editor.js";
import { announce } from "./notices.js";
import { markLine } from "./proof.js";
import { prose } from "./prose.js";
import { recall, remember } from "./remember.js";
import { openTask } from "./task.js";
import { sentence } from "./words.js";

/** @type {Position} */
const EXAMPLE = {
  position: ["0001####", "0002####", "0012####", "001#####", "112#####", "########", "########", "########"],
  mines: 10,
};
const LISTED_PROOFS = 200;

const board = new Board(byId("position-board"), "Position");
const shape = byId("shape", HTMLFormElement);
const text = byId("position-text", HTMLTextAreaElement);
const asked = new Latest();

/** @type {Position} */
let current = JSON.parse(recall("tab", "position") ?? "null") ?? EXAMPLE;

/** @param {Position} [position] to analyse in place of the last one */
export function openAnalysis(position) {
  if (position) showMode("position");
  if (position || board.rows === 0) edit(position ?? current);
}

/**
 * Takes in a whole text. One with no covered cell is no position worth the name, so it is a task's input.
 * @param {string} input
 * @param {string} name of its file
 */
export function openText(input, name = "") {
  openAnalysis(current);
  if (/^[\d\s*.,()]+$/.test(input)) {
    showMode("task");
    openTask(input, name);
  } else {
    text.value = input;
    read(name, null);
  }
}

/** @param {"position" | "task"} mode */
function showMode(mode) {
  byId(`${mode}-mode`, HTMLInputElement).checked = true;
  byId("position").hidden = mode !== "position";
  byId("task").hidden = mode !== "task";
}

/**
 * @param {string} name of the text's file
 * @param {number | null} total to keep if the text gives none
 */
function read(name, total) {
  asked.run(
    (options) => request("POST", `positions?${new URLSearchParams({ name })}`, text.value, options),
    /** @param {Position} found */
    ({ position, mines }) => analyse({ position, mines: mines ?? total }),
    showFault,
  );
}

/** @param {Position} position */
function edit(position) {
  text.value = position.position.join("\n");
  analyse(position);
}

/** @param {Position} position */
function analyse(position) {
  current = position;
  remember("tab", "position", JSON.stringify(position));
  board.draw(position.position);
  field(shape, "rows").value = `${board.rows}`;
  field(shape, "cols").value = `${board.cols}`;
  field(shape, "mines").value = `${position.mines ?? ""}`;
  asked.run((options) => request("POST", "analyses", position, options), showAnalysis, showFault);
}

/** @param {Analysis} analysis */
function showAnalysis({ odds, move, advice, advice_mentions: mentions, caveat, proofs = [] }) {
  board.draw(current.position, odds);
  board.mark({ played: [move], wrong: [] });
  showAdvice("Best move", { text: advice, mentions }, caveat && sentence(caveat));
  byId("proofs").append(...proofs.slice(0, LISTED_PROOFS).map(proofItem));
  if (proofs.length > LISTED_PROOFS)
    byId("proofs").append(make("li", {}, `mines solve --explain lists all ${proofs.length} steps.`));
}

/** @param {RequestError} error */
function showFault({ message, cells }) {
  board.draw(current.position);
  board.mark({ played: [], wrong: cells });
  showAdvice("That does not work", { text: sentence(message) });
}

/**
 * @param {string} title
 * @param {Phrase} advice
 */
function showAdvice(title, advice, caveat = "") {
  markLine(board);
  byId("advice-title").textContent = title;
  byId("advice").replaceChildren(...prose(advice, board));
  byId("caveat").textContent = caveat;
  byId("proofs").replaceChildren();
  announce(advice.text);
}

/**
 * @param {Step} step
 * @param {number} i
 */
function proofItem(step, i) {
  const after = step.after.length > 0 ? ` · after ${step.after.map((place) => place + 1).join(", ")}` : "";
  const lines = step.lines.map((line) => {
    const element = make("p", { tabindex: "0" }, ...prose(line, board));
    element.style.setProperty("--level", `${line.level ?? 0}`);
    for (const type of ["mouseenter", "focus"]) element.addEventListener(type, () => markLine(board, line));
    for (const type of ["mouseleave", "blur"]) element.addEventListener(type, () => markLine(board));
    return element;
  });
  return make("li", {}, make("small", {}, `Proof ${i + 1} · ${step.depth}${after}`), ...lines);
}

/** @param {string[]} kept rows to keep as far as they fit */
function reshape(kept) {
  if (!shape.reportValidity()) return;
  const [rows, cols, mines] = ["rows", "cols", "mines"].map((name) => field(shape, name).valueAsNumber);
  const position = Array.from({ length: rows }, (_, row) => (kept[row] ?? "").slice(0, cols).padEnd(cols, "#"));
  edit({ position, mines: Number.isNaN(mines) ? null : mines });
}

board.element.classList.add("ruled");
setUpEditor(board, ([row, col], tile) => {
  const line = current.position[row];
  if (line[col] === tile) return;
  edit({ ...current, position: current.position.with(row, line.slice(0, col) + tile + line.slice(col + 1)) });
});
shape.addEventListener("change", () => reshape(current.position));
byId("clear").addEventListener("click", () => reshape([]));

text.addEventListener("input", (event) => {
  if (event instanceof InputEvent && event.inputType === "insertFromPaste") openText(text.value);
  else read("", current.mines);
});
byId("position-mode").addEventListener("change", () => showMode("position"));
byId("task-mode").addEventListener("change", () => showMode("task"));
// A paste outside any field is meant as a whole new position.
addEventListener("paste", ({ target, clipboardData }) => {
  const inField = target instanceof Element && target.matches("input:not([type=radio]), textarea");
  if (!inField && !byId("analyse").hidden) openText(clipboardData?.getData("text") ?? "");
});
