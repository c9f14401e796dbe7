// Keeps the keyboard on the page when the control that has it is hidden, disabled or removed.

/** Who gets the focus then: the first of these that is in view. */
const HEIRS = ["#go-on", "#play-board [tabindex]", "main"];

/** @type {Element | undefined} */
let focused;

function rescue() {
  if (!focused || (focused.isConnected && !focused.matches(":disabled") && !focused.closest("[hidden]"))) return;
  const lost = document.activeElement === focused || document.activeElement === document.body;
  focused = undefined;
  if (!lost) return;
  const heir = HEIRS.flatMap((selector) => [...document.querySelectorAll(selector)]).find((e) => e.checkVisibility());
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

addEventListener("focusin", ({ target }) => {
  if (target instanceof Element) focused = target;
});
new MutationObserver(rescue).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["hidden", "disabled"],
});
