// The end screen.

/** @import {Snapshot} from "./types.js" */
import { byId, field, showFigures } from "./dom.js";
import { toast } from "./notices.js";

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
 * @param {Snapshot} snapshot
 */
export function showResult({ game, title, ending, code = "", record }) {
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
  field(form, "link").value = new URL(`#code=${code}`, location.href).href;
  field(form, "code").value = code;
  return `${ending.headline} ${ending.time}. ${text}`;
}
