// One rule for the whole page: a press counts only on the surface that the player
// aimed at. Dialogues, cards and views come and go under the pointer, and a browser
// hands the rest of a double click, or the release of a long press, to whatever is
// there by then.

/** What can appear or vanish under the pointer. Later ones in the page lie on top. */
const SURFACES = "main > section, #veil, .note, dialog, .notices p";
/** A touch that comes this soon after another was on its way before the first had its effect. */
const QUICK_TOUCH_MS = 450;
/** The mouse events and the click that a browser makes of a press come within this time of its end. */
const AFTERMATH_MS = 1000;

/** @typedef {{surface: Element, box: DOMRect}[]} Layout */

/** @type {{target: Element | null, byTouch: boolean, stray: boolean, ended: number}} the latest press */
let press = { target: null, byTouch: false, stray: false, ended: -Infinity };
/** @type {{layout: Layout, ended: number}} the page as it was at the latest press that counted */
let counted = { layout: [], ended: -Infinity };

/** @returns {Layout} */
function layout() {
  return [...document.querySelectorAll(SURFACES)]
    .filter((surface) => surface.checkVisibility())
    .map((surface) => ({ surface, box: surface.getBoundingClientRect() }));
}

/**
 * @param {Layout} surfaces
 * @param {MouseEvent} event
 */
function surfaceUnder(surfaces, { x, y }) {
  return surfaces.findLast(
    ({ surface, box }) =>
      surface.matches("dialog") || (box.left <= x && x < box.right && box.top <= y && y < box.bottom),
  )?.surface;
}

/** @param {EventTarget | null} target */
const surfaceOf = (target) => (target instanceof Element ? target.closest(`.board, ${SURFACES}`) : null);

/** @param {Event} event */
const followsPress = (event) => event.timeStamp < press.ended + AFTERMATH_MS;

/**
 * @param {MouseEvent} event
 * @param {boolean} byTouch
 */
function begin(event, byTouch) {
  const now = layout();
  const quick = byTouch ? event.timeStamp < counted.ended + QUICK_TOUCH_MS : event.detail > 1;
  const stray = quick && surfaceUnder(counted.layout, event) !== surfaceUnder(now, event);
  // A browser moves a touch to a button near it, but one on the board is meant for the board.
  const onBoard = byTouch ? document.elementFromPoint(event.x, event.y)?.closest(".cell") : null;
  press = { target: onBoard ?? /** @type {Element} */ (event.target), byTouch, stray, ended: Infinity };
  if (stray) drop(event);
  else counted = { layout: now, ended: event.timeStamp };
}

/** @param {Event} event */
function end({ timeStamp }) {
  press.ended = timeStamp;
  if (!press.stray) counted.ended = timeStamp;
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Reports whether an event is one that the browser made of a touch. Some do so even if told not to.
 * @param {Event} event
 */
export const comesOfTouch = (event) => press.byTouch && followsPress(event);

/**
 * Reports whether a click came with no press, as a screen reader's may.
 * @param {Event} click
 */
export const isBare = (click) => !followsPress(click) || (!click.isTrusted && click.target !== press.target);

/**
 * @template {keyof WindowEventMap} K
 * @param {K} type
 * @param {(event: WindowEventMap[K]) => void} listener that hears of an event before the rest of the page
 */
const first = (type, listener) => addEventListener(type, listener, { capture: true });

first("pointerdown", (event) => {
  if (event.pointerType === "mouse") press.byTouch = false;
  else if (event.isPrimary) begin(event, true);
});
first("mousedown", (event) => comesOfTouch(event) || begin(event, false)); // only this event counts clicks
first("mouseup", (event) => press.byTouch || end(event));
first("pointerup", end);
first("pointercancel", end);
first("click", (event) => {
  if (event.detail === 0 || isBare(event)) return; // made by a key or a program
  if (press.stray || surfaceOf(event.target) !== surfaceOf(press.target)) drop(event);
});
