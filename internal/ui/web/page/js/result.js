// The end screen.

/** @import {Snapshot} from "./types.js" */
import { byId, showFigures } from "./dom.js";

/**
 * Shows how a game ended, and returns that as a sentence.
 * @param {Snapshot} snapshot
 */
export function showResult({ game, title, ending, record }) {
  byId("result").hidden = !ending;
  if (!ending) return "";
  const text = record ?? title;
  Object.assign(byId("result-title"), {
    textContent: ending.headline,
    className: game.result === "won" ? "good" : "bad",
  });
  Object.assign(byId("result-text"), { textContent: text, className: record ? "record" : "" });
  showFigures(byId("result-figures"), {
    Time: ending.time,
    "3BV": ending.bbbv,
    "3BV/s": ending.bbbv_per_s,
    Efficiency: ending.efficiency,
    Clicks: game.left + game.right + game.double,
    Chords: game.double,
  });
  byId("review-game", HTMLAnchorElement).hash = `review=${game.game || "current"}`;
  return `${ending.headline} ${ending.time}. ${text}`;
}
