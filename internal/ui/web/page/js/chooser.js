// Choosing the next game, and the settings that the terminal shares.

/** @import {Client} from "./client.js" */
/** @import {Input, Snapshot} from "./types.js" */
import { byId, field, setPressed, setText } from "./dom.js";
import { count, percent } from "./words.js";

const levels = [...byId("levels").querySelectorAll("button")];
const noGuess = byId("no-guess", HTMLInputElement);
const custom = byId("custom-form", HTMLFormElement);
const shared = byId("shared-settings", HTMLFormElement);
const SHAPE = /** @type {const} */ (["rows", "cols", "mines"]);
const SWITCHES = /** @type {const} */ (["left_chord", "flag_chord", "question_marks"]);

/** @type {Snapshot | undefined} */
let shown;

/**
 * @param {(input: Input) => void} startGame
 * @param {Client} client
 */
export function setUpChooser(startGame, client) {
  /** @param {number[]} level */
  const start = ([rows, cols, mines]) => startGame({ kind: "new", settings: { rows, cols, mines } });
  const customLevel = () => SHAPE.map((name) => field(custom, name).valueAsNumber);

  for (const button of levels) {
    const level = button.dataset.level?.split(",").map(Number);
    if (level) button.addEventListener("click", () => start(level));
  }
  noGuess.addEventListener("change", () => client.send({ kind: "no_guess", settings: { no_guess: noGuess.checked } }));
  byId("daily").addEventListener("click", () => startGame({ kind: "daily" }));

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
    startGame({ kind: "code", code: field(code, "code").value });
    code.reset();
  });

  shared.addEventListener("change", () => {
    client.send({
      kind: "settings",
      settings: Object.fromEntries(SWITCHES.map((name) => [name, field(shared, name).checked])),
    });
  });
}

/** @param {number} index of a standard level, from 0 */
export function chooseLevel(index) {
  levels[index].click();
}

/** @param {Snapshot} snapshot */
export function showChoices(snapshot) {
  shown = snapshot;
  const { game, settings } = snapshot;
  const current = levels.find((button) => button.dataset.level === SHAPE.map((name) => game[name]).join());
  for (const button of levels) setPressed(button, button === (current ?? byId("custom-level")));
  setText(byId("custom-size"), current ? "Any size" : `${game.rows}×${game.cols} · ${count(game.mines, "mine")}`);
  setPressed(byId("daily"), game.daily !== "");
  noGuess.checked = settings.no_guess;
  for (const name of SWITCHES) field(shared, name).checked = settings[name];
}
