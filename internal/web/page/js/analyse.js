// The odds, proofs and best move of a position that is drawn or pasted.

/** @import {RequestError} from "./api.js" */
/** @import {Analysis, Position, Step} from "./types.js" */
import { Latest, request } from "./api.js";
import { Board } from "./board.js";
import { byId, field, make } from "./dom.js";
import { setUpEditor } from "./editor.js";
import { announce } from "./notices.js";
import { prose } from "./prose.js";
import { openTask } from "./task.js";
import { capital, sentence } from "./words.js";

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
let current = JSON.parse(sessionStorage.getItem("position") ?? "null") ?? EXAMPLE;

/** @param {Position} [position] to analyse in place of the last one */
export function openAnalysis(position) {
  if (position) showMode("position");
  if (position || board.rows === 0) edit(position ?? current);
}

/**
 * Reads text as a position or, failing that, as a task's input.
 * @param {string} input
 * @param {string} name of its file
 */
export function openText(input, name = "") {
  openAnalysis(current);
  text.value = input;
  read(name, true);
}

/** @param {"position" | "task"} mode */
function showMode(mode) {
  byId(`${mode}-mode`, HTMLInputElement).checked = true;
  byId("position").hidden = mode !== "position";
  byId("task").hidden = mode !== "task";
}

/**
 * @param {string} name of the text's file
 * @param {boolean} whole whether the text came all at once, and is not being typed
 */
function read(name, whole) {
  const input = text.value;
  asked.run(
    async (options) => {
      // A task goes first: digits in rows are also a position, but nobody means them so.
      const isTask =
        whole && /^[\d\s*.,]+$/.test(input) && (await request("POST", "numbers", input, options).catch(() => false));
      return isTask ? undefined : request("POST", `positions?${new URLSearchParams({ name })}`, input, options);
    },
    /** @param {Position | undefined} position */
    (position) => {
      if (position) {
        const sameSize = position.position.length === board.rows && position.position[0].length === board.cols;
        return analyse({ ...position, mines: position.mines ?? (sameSize && !whole ? current.mines : null) });
      }
      text.value = current.position.join("\n");
      showMode("task");
      openTask(input, name);
    },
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
  sessionStorage.setItem("position", JSON.stringify(position));
  board.draw(position.position);
  field(shape, "rows").value = `${board.rows}`;
  field(shape, "cols").value = `${board.cols}`;
  field(shape, "mines").value = `${position.mines ?? ""}`;
  asked.run((options) => request("POST", "analyses", position, options), showAnalysis, showFault);
}

/** @param {Analysis} analysis */
function showAnalysis({ odds, move, advice, caveat, proofs = [] }) {
  board.draw(current.position, odds);
  board.mark({ played: [move], wrong: [] });
  showAdvice("Best move", advice, caveat && sentence(caveat));
  byId("proofs").append(...proofs.slice(0, LISTED_PROOFS).map(proofItem));
  if (proofs.length > LISTED_PROOFS)
    byId("proofs").append(make("li", {}, `mines solve --explain lists all ${proofs.length} steps.`));
}

/** @param {RequestError} error */
function showFault({ message, cells }) {
  board.draw(current.position);
  board.mark({ played: [], wrong: cells });
  showAdvice("That does not work", sentence(capital(message).replace(/^Input:(\d+):/, "line $1:")));
}

/**
 * @param {string} title
 * @param {string} advice
 */
function showAdvice(title, advice, caveat = "") {
  board.mark({ clue: [], about: [], spot: [] });
  byId("advice-title").textContent = title;
  byId("advice").replaceChildren(...prose(advice, board));
  byId("caveat").textContent = caveat;
  byId("proofs").replaceChildren();
  announce(advice);
}

/**
 * @param {Step} step
 * @param {number} i
 */
function proofItem(step, i) {
  const item = make(
    "li",
    { tabindex: "0" },
    make("small", {}, `Proof ${i + 1} · ${step.depth}`),
    ...prose(step.text, board),
  );
  for (const type of ["mouseenter", "focus"]) {
    item.addEventListener(type, () => board.mark({ clue: step.clues, about: [...step.safe, ...step.mined] }));
  }
  for (const type of ["mouseleave", "blur"]) item.addEventListener(type, () => board.mark({ clue: [], about: [] }));
  return item;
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
text.addEventListener("input", (event) =>
  read("", event instanceof InputEvent && event.inputType === "insertFromPaste"),
);
byId("position-mode").addEventListener("change", () => showMode("position"));
byId("task-mode").addEventListener("change", () => showMode("task"));
// A paste outside any field is meant as a whole new position.
addEventListener("paste", ({ target, clipboardData }) => {
  const inField = target instanceof Element && target.matches("input:not([type=radio]), textarea");
  if (!inField && !byId("analyse").hidden) openText(clipboardData?.getData("text") ?? "");
});
