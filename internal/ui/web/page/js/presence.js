// Holds the game only while somebody is at the page, so that a game left here
// can go on in the terminal.

/** @import {Client} from "./client.js" */

const PING_MS = 4000;
const IDLE_MS = 5 * 60_000;
const IDLE_UNFOCUSED_MS = 20_000;

/**
 * Returns a function to call when the view is shown or hidden.
 * @param {Client} client
 * @param {HTMLElement} view
 */
export function watchPresence(client, view) {
  let seen = 0;
  let here = false;

  const update = () => {
    seen = performance.now();
    here = !document.hidden && !view.hidden;
    if (here) client.sync();
    else client.leave();
  };
  document.addEventListener("visibilitychange", update);
  addEventListener("focus", update);
  addEventListener("gametaken", () => client.ping());
  addEventListener("pagehide", () => client.abandon());
  for (const type of ["pointerdown", "pointermove", "keydown"]) {
    addEventListener(type, () => {
      seen = performance.now();
      if (!here && !view.hidden && type !== "pointermove") update();
    });
  }

  setInterval(() => {
    if (!here) return;
    here = performance.now() - seen < (document.hasFocus() ? IDLE_MS : IDLE_UNFOCUSED_MS);
    if (here) return client.ping();
    if (client.snapshot?.running) client.send({ kind: "pause" });
    client.leave();
  }, PING_MS);
  return update;
}
