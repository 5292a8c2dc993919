// The browser's own storage, which may be full or forbidden.

/**
 * It is empty where the browser forbids storage.
 * @param {"localStorage" | "sessionStorage"} storage @param {string} prefix
 * @returns {Fields}
 */
export function storedTexts(storage, prefix) {
  try {
    const keys = Object.keys(window[storage]).filter((key) => key.startsWith(prefix));
    return Object.fromEntries(keys.map((key) => [key, window[storage][key]]));
  } catch (error) {
    return {};
  }
}

/**
 * Says whether it is kept.
 * @param {string} key @param {string} text
 */
export function store(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch (error) {
    return false;
  }
}
