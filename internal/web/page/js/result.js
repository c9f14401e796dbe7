// The end screen.

/** @import {View} from "./types.js" */
import { byId, field, showFigures } from "./dom.js";
import { toast } from "./notices.js";
import { capital, percent, seconds } from "./words.js";

const form = byId("link-form", HTMLFormElement);

byId("share").addEventListener("click", () => byId("link", HTMLDialogElement).showModal());
form.addEventListener("submit", ({ submitter }) => {
  const name = submitter?.getAttribute("value") ?? "link";
  field(form, name).select();
  // navigator.clipboard is missing on a phone, where the page is not HTTPS.
  toast(document.execCommand("copy") ? `the ${name} is copied` : `the browser would not copy the ${name}`);
});

/**
 * Shows how a game ended, and returns that as a sentence.
 * @param {View} view
 */
export function showResult({ game, code = "", record, remark }) {
  byId("result").hidden = game.result === "playing";
  if (game.result === "playing") return "";
  const won = game.result === "won";
  const title = won ? "You win!" : "Game over";
  const text = record ?? capital(game.kind) + (remark ? ` (${remark})` : "");
  Object.assign(byId("result-title"), { textContent: title, className: won ? "good" : "bad" });
  Object.assign(byId("result-text"), { textContent: text, className: record ? "record" : "" });
  showFigures(byId("result-figures"), {
    Time: seconds(game.time_s),
    "3BV": won ? game.bbbv : `${game.bbbv_solved}/${game.bbbv}`,
    "3BV/s": game.bbbv_per_s.toFixed(2),
    Efficiency: percent(game.efficiency),
    Clicks: game.left + game.right + game.double,
    Chords: game.double,
  });
  byId("review-game", HTMLAnchorElement).hash = `review=${game.game || "table"}`;
  field(form, "link").value = `${location.origin}/#code=${code}`;
  field(form, "code").value = code;
  return `${title} ${seconds(game.time_s)}. ${text}`;
}
