// Offers the way back to a game that a link or "Play on" has taken the place of.

/** @import {Snapshot} from "./types.js" */
import { offer } from "./notices.js";

/** @type {HTMLElement | undefined} */
let notice;
let offeredFor = "";
let tilesThen = "";

/**
 * The offer stands until the first move, and again once the game is over.
 * @param {Snapshot} snapshot
 * @param {(game: number) => void} resume
 */
export function offerWayBack({ set_aside, game, tiles, paused }, resume) {
  if (paused) return;
  const occasion = set_aside ? `${set_aside} ${game.game} ${game.result}` : "";
  if (occasion !== offeredFor || tiles.join() !== tilesThen) notice?.remove();
  if (set_aside && occasion !== offeredFor) {
    notice = offer("your other game is saved", "Back to it", () => {
      location.hash = "play";
      resume(set_aside);
    });
  }
  offeredFor = occasion;
  tilesThen = tiles.join();
}
