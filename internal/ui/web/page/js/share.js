// The dialogue that gives a board's link and code.

/** @import {Client} from "./client.js" */
import { Latest } from "./api.js";
import { byId, field } from "./dom.js";
import { toast } from "./notices.js";

const dialog = byId("link", HTMLDialogElement);
const form = byId("link-form", HTMLFormElement);
const asked = new Latest();

/**
 * @param {string} code none asks first whether the player wants it
 * @param {boolean} [fair] which a code does not hold
 */
function show(code, fair) {
  byId("link-warning").hidden = code !== "";
  form.hidden = code === "";
  field(form, "link").value = new URL(`#code=${code}${fair ? "&fair" : ""}`, location.href).href;
  field(form, "code").value = code;
  byId("code-flags").textContent = fair ? "--fair --code" : "--code";
  if (!dialog.open) dialog.showModal();
  if (code) form.querySelector("button")?.focus();
}

/** @param {Client} client */
export function setUpSharing(client) {
  const ask = () =>
    asked.run(
      (options) => client.ask("POST", "code", options),
      ({ code }) => show(code, client.snapshot?.game.fair),
      toast,
    );
  const share = () => {
    if (!client.snapshot) return;
    const { code, game, opened } = client.snapshot;
    if (code) show(code, game.fair);
    else if (game.assisted || game.known_board)
      ask(); // no record is at stake
    else if (opened === 0) toast("open a cell first: the mines are laid at the first click");
    else show("");
  };
  for (const id of ["share", "share-game"]) byId(id).addEventListener("click", share);
  byId("share-anyway").addEventListener("click", ask);
  form.addEventListener("submit", ({ submitter }) => {
    const name = submitter?.getAttribute("value") ?? "link";
    field(form, name).select();
    // navigator.clipboard is missing on a phone, where the page is not HTTPS.
    toast(document.execCommand("copy") ? `the ${name} is copied` : `the browser would not copy the ${name}`);
  });
}
