// Numbers the boards of a task's input.

/** @import {Numbered} from "./types.js" */
import { Latest, request } from "./api.js";
import { Board } from "./board.js";
import { checkOutput } from "./check.js";
import { byId, make } from "./dom.js";
import { count, sentence } from "./words.js";

const EXAMPLE = "2\n5\n0 1\n2 2\n3 2\n5 6\n7 0\n4\n1 1\n1 6\n4 4\n6 3\n";
const INVITATION = "They appear here as you type.";

const text = byId("task-text", HTMLTextAreaElement);
const save = byId("save-output", HTMLAnchorElement);
const asked = new Latest();

/**
 * @param {string} input
 * @param {string} name of its file, for messages
 */
export function openTask(input, name = "") {
  text.value = input;
  number(name);
}

function number(name = "") {
  asked.cancel();
  checkOutput();
  if (!text.value && !name) return show(INVITATION);
  asked.run(
    (options) => request("POST", `numbers?${new URLSearchParams({ name })}`, text.value, options),
    /** @param {Numbered} numbered */
    (numbered) => {
      const some = numbered.boards.length < numbered.count ? `; ${numbered.boards.length} drawn here` : "";
      save.download = outputName(name, numbered.format);
      show(`${count(numbered.count, "board")} in the ${numbered.format} format${some}.`, numbered);
    },
    (error) => show(sentence(error.message)),
  );
}

/**
 * Names the output after the input's file, or else after its task.
 * @param {string} name
 * @param {string} format
 */
function outputName(name, format) {
  return `${name.replace(/\.[^.]*$/, "") || (format === "boards" ? "mine" : format)}.out`;
}

/**
 * @param {string} status
 * @param {Numbered} [numbered]
 */
function show(status, numbered) {
  Object.assign(byId("task-status"), {
    textContent: status,
    className: numbered || status === INVITATION ? "aside" : "bad",
  });
  byId("task-boards").replaceChildren(...(numbered?.boards ?? []).map(figure));
  byId("task-done").hidden = !numbered;
  const output = numbered?.output ?? "";
  byId("task-output", HTMLTextAreaElement).value = output;
  URL.revokeObjectURL(save.href);
  save.href = URL.createObjectURL(new Blob([output], { type: "text/plain" }));
}

/**
 * @param {string[]} tiles
 * @param {number} i
 */
function figure(tiles, i) {
  const board = new Board(make("div"), `Board ${i + 1}`);
  board.draw(tiles);
  board.element.classList.remove("wide"); // an answer is never shown on its side
  return make("figure", {}, make("figcaption", {}, `Board ${i + 1}`), board.element);
}

text.addEventListener("input", () => number());
byId("task-example").addEventListener("click", () => openTask(EXAMPLE));
number();
