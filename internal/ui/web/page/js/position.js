// The Position tab. Every control makes a new draft, and `refresh` alone turns a draft into what is shown.

/** @import {Draft} from "./draft.js" */
/** @import {Analysis, Cell, Position} from "./types.js" */
import { showAnalysis, showDoubts, showFault, showWaiting } from "./answer.js";
import { Latest, request } from "./api.js";
import { Board } from "./board.js";
import { byId, field } from "./dom.js";
import { Drafts, draftOf, sizeOf, withReading, withRows } from "./draft.js";
import { setUpEditor } from "./editor.js";
import { readScreenshot, showScreenshot, withoutDoubt } from "./screenshot.js";
import { Why } from "./why.js";

const board = new Board(byId("position-board"), "Position");
const shape = byId("shape", HTMLFormElement);
const total = field(shape, "mines");
const text = byId("position-text", HTMLTextAreaElement);
const legend = byId("legend", HTMLInputElement);
const reading = byId("reading", HTMLDetailsElement);
const sides = [...byId("open-sides").querySelectorAll("input")];
const drafts = new Drafts();
const asked = new Latest();
const why = new Why(
  board,
  byId("position-why"),
  (cell, options) => {
    const { rows, mines, open } = drafts.current;
    return request("POST", "answers", { position: rows, mines, open, cell }, options);
  },
  (parts) => byId("cell-answer").replaceChildren(...parts),
);

export function startPosition() {
  if (board.rows === 0) refresh();
}

/** @param {Position} position */
export function loadPosition(position) {
  change(draftOf(position));
}

/**
 * @param {string} text
 * @param {string} name of its file
 */
export function loadPositionText(text, name) {
  change({ ...drafts.current, text, name, unread: "new" });
}

/** @param {File} file */
export function loadScreenshot(file) {
  startPosition();
  showWaiting(board, drafts.current.rows);
  asked.run(
    (options) => readScreenshot(file, options),
    change,
    (error) => showFault(board, error),
  );
}

/** Reports whether what is typed or pasted now would replace the whole text. */
export const allTextSelected = () =>
  !(text.value.slice(0, text.selectionStart) + text.value.slice(text.selectionEnd)).trim();

/** Returns what the user has said about how to read a text. */
export const readingOptions = () => ({ legend: drafts.current.legend, open: drafts.current.open.join() });

/**
 * @param {Draft} draft
 * @param {string} [run] see Drafts.change
 */
function change(draft, run) {
  drafts.change(draft, run);
  refresh();
}

function refresh() {
  const draft = drafts.current;
  why.reset();
  // The rows are not yet the user's position, so a proof from them could be false.
  byId("position-why", HTMLButtonElement).disabled = Boolean(draft.unread || draft.screenshot?.doubts.length);
  byId("cell-answer").replaceChildren();
  showDraft(draft);
  showWaiting(board, draft.rows);
  showScreenshot(draft, put);
  if (draft.unread) read(draft);
  else if (draft.screenshot?.doubts.length) {
    asked.cancel();
    showDoubts(board, draft.screenshot.doubts);
  } else analyse(draft);
}

/**
 * @param {Cell} cell
 * @param {string} tile
 * @param {string} [stroke] see Drafts.change
 */
function put([row, col], tile, stroke) {
  const { rows, screenshot } = drafts.current;
  const draft = withoutDoubt(drafts.current, [row, col]);
  if (rows[row][col] === tile && draft.screenshot?.doubts.length === screenshot?.doubts.length) return;
  change(withRows(draft, rows.with(row, rows[row].slice(0, col) + tile + rows[row].slice(col + 1))), stroke);
}

/** @param {Draft} draft */
function showDraft(draft) {
  /** @type {[HTMLInputElement | HTMLTextAreaElement, string][]} */
  const values = [
    [text, draft.text],
    [legend, draft.legend],
    [field(shape, "rows"), `${draft.rows.length}`],
    [field(shape, "cols"), `${draft.rows[0].length}`],
    [total, `${draft.mines ?? ""}`],
  ];
  for (const [control, value] of values) if (control.value !== value) control.value = value; // or the caret would jump
  for (const side of sides) side.checked = draft.open.includes(side.value);
  reading.open ||= draft.legend !== "" || draft.open.length > 0;
  total.disabled = draft.open.length > 0;
  board.element.classList.toggle("unread", draft.unread !== "");
  byId("undo-edit", HTMLButtonElement).disabled = !drafts.canUndo;
}

/** @param {Draft} draft */
function read(draft) {
  const query = new URLSearchParams({ name: draft.name, ...readingOptions() });
  asked.run(
    (options) => request("POST", `positions?${query}`, draft.text, options),
    /** @param {Position} found */
    (found) => {
      drafts.amend(withReading(draft, found));
      refresh();
    },
    (error) => {
      reading.open = true; // the message may ask for a legend
      showFault(board, error);
    },
  );
}

/** @param {Draft} draft */
function analyse({ rows, mines, open, enteredAt }) {
  const carried = mines !== null && open.length === 0 && enteredAt && enteredAt !== sizeOf(rows);
  const doubt = carried ? `This rests on the total of ${mines} that you entered when the board was ${enteredAt}.` : "";
  asked.run(
    (options) => request("POST", "analyses", { position: rows, mines, open }, options),
    /** @param {Analysis} analysis */
    (analysis) => showAnalysis(board, rows, analysis, doubt),
    (error) => showFault(board, error, doubt),
  );
}

/** @param {Partial<Draft>} changes to the text, or to how it is read */
const reread = (changes) => ({ ...drafts.current, ...changes, unread: drafts.current.unread || "edit" });

function resize() {
  const [rows, cols] = ["rows", "cols"].map((name) => field(shape, name));
  if (!rows.reportValidity() || !cols.reportValidity()) return;
  const width = cols.valueAsNumber;
  const kept = drafts.current.rows.map((row) => row.slice(0, width));
  const tiles = Array.from({ length: rows.valueAsNumber }, (_, row) => (kept[row] ?? "").padEnd(width, "#"));
  change(withRows(drafts.current, tiles));
}

/** @param {boolean} [redo] */
function undo(redo) {
  drafts.undo(redo);
  refresh();
}

board.element.classList.add("ruled");
setUpEditor(board, put);
byId("brushes").addEventListener(
  "change",
  () => byId("position-why").ariaPressed === "true" && byId("position-why").click(),
);
for (const name of ["rows", "cols"]) field(shape, name).addEventListener("change", resize);
total.addEventListener("input", () => {
  if (!total.reportValidity()) return;
  const mines = total.value === "" ? null : total.valueAsNumber;
  change({ ...drafts.current, mines, enteredAt: mines === null ? "" : sizeOf(drafts.current.rows) }, "total");
});
byId("clear").addEventListener("click", () => {
  const covered = drafts.current.rows.map((row) => "#".repeat(row.length));
  change({ ...withRows(drafts.current, covered), screenshot: null });
});
let replacing = false;
text.addEventListener("beforeinput", () => {
  replacing = allTextSelected();
});
text.addEventListener("input", () => {
  const draft = reread({ text: text.value, name: "" });
  change(replacing ? { ...draft, unread: "new" } : draft, "text");
});
legend.addEventListener("input", () => change(reread({ legend: legend.value }), "legend"));
byId("open-sides").addEventListener("change", () =>
  change(reread({ open: sides.filter((side) => side.checked).map((side) => side.value) })),
);
byId("undo-edit").addEventListener("click", () => undo());
addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || !byId("position").checkVisibility()) return;
  if (event.target === text || event.target === legend) return; // which have the browser's own undo
  event.preventDefault();
  undo(key === "y" || event.shiftKey);
});
