// Judges a student's output against the task's input beside it.

import { Latest, request } from "./api.js";
import { byId } from "./dom.js";
import { sentence } from "./words.js";

/** @typedef {{verdict: string, text: string}} Report */

const input = byId("task-text", HTMLTextAreaElement);
const output = byId("check-output", HTMLTextAreaElement);
const chooser = byId("check-file", HTMLInputElement);
const asked = new Latest();

/** Call it when either text has changed. */
export function checkOutput() {
  asked.cancel();
  if (!output.value) return show("", "");
  if (!input.value) return show("Now paste the task's input too.", "aside");
  asked.run(
    (options) => request("POST", "checks", { input: input.value, output: output.value }, options),
    /** @param {Report} report */
    ({ verdict, text }) => {
      const [headline, ...details] = text.split("\n");
      show(headline, verdict === "Accepted" ? "good" : "bad", details.join("\n").replace(/^\n/, "").trimEnd());
    },
    (error) => show(sentence(error.message), "bad"),
  );
}

/**
 * @param {string} verdict
 * @param {string} className
 */
function show(verdict, className, details = "") {
  Object.assign(byId("check-verdict"), { textContent: verdict, className });
  Object.assign(byId("check-details"), { textContent: details, hidden: !details });
}

/** @param {File | undefined} file */
function openOutput(file) {
  const LARGEST_MB = 2;
  if (!file) return;
  if (file.size > LARGEST_MB * 2 ** 20)
    return show(`${file.name} is larger than the limit of ${LARGEST_MB} MB: use mines check.`, "bad");
  const reader = new FileReader(); // unlike file.text, it heeds a byte-order mark
  reader.addEventListener("load", () => {
    output.value = `${reader.result}`;
    checkOutput();
  });
  reader.readAsText(file);
}

output.addEventListener("input", checkOutput);
byId("check-choose").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", () => {
  openOutput(chooser.files?.[0]);
  chooser.value = "";
});
// A file that is dropped on this card is an output. Anywhere else it would replace the input.
byId("check").addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  event.stopPropagation();
  byId("dropping").hidden = true;
  openOutput(event.dataTransfer.files[0]);
});
