// Small values that outlast a reload. A browser may refuse storage or have none
// left, and then they last as long as the page.

/** @typedef {"tab" | "browser"} Scope */

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {Scope} scope */
const storage = (scope) => (scope === "tab" ? sessionStorage : localStorage);

/**
 * @param {Scope} scope
 * @param {string} key
 */
export function recall(scope, key) {
  try {
    return unsaved.get(key) ?? storage(scope).getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {Scope} scope
 * @param {string} key
 * @param {string} value
 */
export function remember(scope, key, value) {
  try {
    storage(scope).setItem(key, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
