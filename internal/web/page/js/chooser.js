// Choosing the next game, and the settings that the terminal shares.

/** @import {Input, View} from "./types.js" */
import { byId, field, setPressed, setText } from "./dom.js";
import { count, percent } from "./words.js";

const levels = [...byId("levels").querySelectorAll("button")];
const noGuess = byId("no-guess", HTMLInputElement);
const custom = byId("custom-form", HTMLFormElement);
const shared = byId("shared-settings", HTMLFormElement);
const SHAPE = /** @type {const} */ (["rows", "cols", "mines"]);
const SWITCHES = /** @type {const} */ (["left_chord", "flag_chord", "question_marks"]);

/** @type {View | undefined} */
let shown;

/** @param {(input: Input) => void} send */
export function setUpChooser(send) {
  /** @param {number[]} level */
  const start = ([rows, cols, mines]) =>
    send({ kind: "new", settings: { rows, cols, mines, no_guess: noGuess.checked } });
  const customLevel = () => SHAPE.map((name) => field(custom, name).valueAsNumber);

  for (const button of levels) {
    const level = button.dataset.level?.split(",").map(Number);
    if (level) button.addEventListener("click", () => start(level));
  }
  noGuess.addEventListener("change", () => start(SHAPE.map((name) => shown?.game[name] ?? 0)));
  byId("daily").addEventListener("click", () => send({ kind: "daily" }));

  const describe = () => {
    const [rows, cols, mines] = customLevel();
    field(custom, "mines").max = `${rows * cols - 1}`;
    const density = mines / (rows * cols);
    setText(
      byId("density"),
      density <= 1 ? `${percent(density)} of the cells are mines. Expert has 21%.` : "One cell must be safe.",
    );
  };
  custom.addEventListener("input", describe);
  custom.addEventListener("submit", () => start(customLevel()));
  byId("custom-level").addEventListener("click", () => {
    for (const name of SHAPE) field(custom, name).value = `${shown?.game[name] ?? ""}`;
    describe();
  });

  const code = byId("code-form", HTMLFormElement);
  code.addEventListener("submit", () => {
    send({ kind: "code", code: field(code, "code").value });
    code.reset();
  });

  shared.addEventListener("change", () => {
    send({
      kind: "settings",
      settings: Object.fromEntries(SWITCHES.map((name) => [name, field(shared, name).checked])),
    });
  });
}

/** @param {number} index of a standard level, from 0 */
export function chooseLevel(index) {
  levels[index].click();
}

/** @param {View} view */
export function showChoices(view) {
  shown = view;
  const { game, settings } = view;
  const current = levels.find((button) => button.dataset.level === SHAPE.map((name) => game[name]).join());
  for (const button of levels) setPressed(button, button === (current ?? byId("custom-level")));
  setText(byId("custom-size"), current ? "Any size" : `${game.rows}×${game.cols} · ${count(game.mines, "mine")}`);
  setPressed(byId("daily"), game.daily !== "");
  noGuess.checked = game.known_board ? settings.no_guess : game.no_guess;
  for (const name of SWITCHES) field(shared, name).checked = settings[name];
}
