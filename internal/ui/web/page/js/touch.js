// A tap does what the dig/flag switch says, and a long press does the other.

/** @import {Board} from "./board.js" */
/** @import {Client} from "./client.js" */
/** @import {Cell} from "./types.js" */

const LONG_PRESS_MS = 320;

/**
 * @param {Board} board
 * @param {Client} client
 * @param {() => boolean} flagging whether the switch is set to flag
 */
export function followTouch(board, client, flagging) {
  /** @type {Map<number, {cell: Cell, since: number, timer: number}>} by finger */
  const touches = new Map();

  /**
   * @param {number} finger
   * @param {number} [time] at which it made a move, if it did
   */
  const end = (finger, time) => {
    const touch = touches.get(finger);
    if (!touch) return;
    touches.delete(finger);
    clearTimeout(touch.timer);
    if (time === undefined) return;
    const long = time >= touch.since + LONG_PRESS_MS;
    if (long) navigator.vibrate?.(15);
    client.send({ kind: flagging() === long ? "tap_open" : "tap_mark", cell: touch.cell }, time);
  };

  board.element.addEventListener("pointerdown", (event) => {
    const [cell, since] = [board.cellOf(event), event.timeStamp];
    if (event.pointerType === "mouse" || event.button !== 0) return;
    event.preventDefault(); // no mouse events are to follow
    if (!cell) return;
    // The frame lets a release that a busy page has not heard of yet come first.
    const expire = () =>
      requestAnimationFrame(
        () => touches.get(event.pointerId)?.since === since && end(event.pointerId, since + LONG_PRESS_MS),
      );
    touches.set(event.pointerId, { cell, since, timer: setTimeout(expire, LONG_PRESS_MS) });
  });
  addEventListener("pointerup", (event) => {
    const under = board.cellOf({ target: document.elementFromPoint(event.clientX, event.clientY) });
    end(event.pointerId, under ? event.timeStamp : undefined);
  });
  addEventListener("pointercancel", (event) => end(event.pointerId)); // it became a scroll or a pinch
}
