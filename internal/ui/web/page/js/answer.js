// Shows the odds, the best move and the proofs of the position in Analyse.

/** @import {RequestError} from "./api.js" */
/** @import {Board} from "./board.js" */
/** @import {Analysis, Cell, Phrase, Step} from "./types.js" */
import { byId, make } from "./dom.js";
import { announce } from "./notices.js";
import { markLine } from "./proof.js";
import { prose } from "./prose.js";
import { guessList } from "./why.js";
import { sentence } from "./words.js";

const LISTED_PROOFS = 200;

/**
 * Draws tiles that have no answer yet. The last answer fades, as it is about other tiles.
 * @param {Board} board
 * @param {string[]} rows
 */
export function showWaiting(board, rows) {
  board.draw(rows);
  board.mark({ played: [], wrong: [] });
  markLine(board);
  byId("position").ariaBusy = "true";
}

/**
 * @param {Board} board
 * @param {string[]} rows
 * @param {Analysis} analysis
 * @param {string} doubt about what the analysis was given
 */
export function showAnalysis(board, rows, analysis, doubt) {
  const { odds, move, advice = "No cell is proved safe.", advice_mentions: mentions, caveat, proofs = [] } = analysis;
  board.draw(rows, odds);
  board.mark({ played: [move] });
  showAdvice(
    board,
    doubt ? "Best move, if the total is right" : "Best move",
    { text: advice, mentions },
    [doubt, caveat && sentence(caveat)].join(" ").trim(),
  );
  byId("guesses").replaceChildren(...guessList(analysis, board));
  byId("proofs").append(...proofs.slice(0, LISTED_PROOFS).map((step, i) => proofItem(board, step, i)));
  if (proofs.length > LISTED_PROOFS)
    byId("proofs").append(make("li", {}, `mines solve --explain lists all ${proofs.length} steps.`));
}

/**
 * @param {Board} board
 * @param {RequestError} error
 */
export function showFault(board, { message, cells }, doubt = "") {
  board.mark({ wrong: cells });
  showAdvice(board, "That does not work", { text: sentence(message) }, doubt);
}

/**
 * @param {Board} board
 * @param {Cell[]} doubts the cells of a screenshot that could not be read
 */
export function showDoubts(board, doubts) {
  board.mark({ wrong: doubts });
  const which = doubts.length === 1 ? "the ringed cell" : `the ${doubts.length} ringed cells`;
  showAdvice(board, "No answer yet", { text: `The picture is unclear at ${which}. Choose what is there.` }, "");
}

/**
 * @param {Board} board
 * @param {string} title
 * @param {Phrase} advice
 * @param {string} caveat
 */
function showAdvice(board, title, advice, caveat) {
  byId("position").ariaBusy = "false";
  byId("advice-title").textContent = title;
  byId("advice").replaceChildren(...prose(advice, board));
  byId("caveat").textContent = caveat;
  for (const id of ["proofs", "guesses"]) byId(id).replaceChildren();
  announce(`${advice.text} ${caveat}`);
}

/**
 * @param {Board} board
 * @param {Step} step
 * @param {number} i
 */
function proofItem(board, step, i) {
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
