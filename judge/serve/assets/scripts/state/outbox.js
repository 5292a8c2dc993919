// What was typed and is not yet on disk. It outlasts the tab, and the server.

import { ask, asRefusal } from "./server.js";
import { store, storedTexts } from "./storage.js";

/** @typedef {{ id: string, field: string, text: string, revision: string, time: number }} Unsent */

const PREFIX = "golfjudge-unsent-";
const OWN_PREFIX = `${PREFIX}${crypto.randomUUID()}-`;

/**
 * What the server won't take stays, and is not sent again.
 * @type {Set<string>}
 */
const refused = new Set();

/**
 * Says whether the browser had room.
 * @param {string} id @param {string} field @param {string} text @param {string} revision
 */
export function hold(id, field, text, revision) {
  /** @type {Unsent} */
  const unsent = { id, field, text, revision, time: Date.now() };
  return store(`${OWN_PREFIX}${id}-${field}`, JSON.stringify(unsent));
}

/** @param {string} id @param {string} field */
export function release(id, field) {
  const key = `${OWN_PREFIX}${id}-${field}`;
  if (key in storedTexts("localStorage", key)) localStorage.removeItem(key);
}

/**
 * Saves what other tabs, open or closed, have held for at least that long.
 * @param {number} leastAgeMs
 */
export async function rescue(leastAgeMs) {
  const stranded = Object.entries(storedTexts("localStorage", PREFIX))
    .filter(([key]) => !key.startsWith(OWN_PREFIX) && !refused.has(key))
    .map(([key, stored]) => ({ key, stored, .../** @type {Unsent} */ (JSON.parse(stored)) }))
    .filter(({ time }) => leastAgeMs === 0 || Date.now() - time >= leastAgeMs)
    .sort((one, other) => one.time - other.time);
  for (const { key, stored, id, field, text, revision } of stranded) {
    try {
      await ask("save", { id, fields: { [field]: text }, revisions: { [field]: revision } });
      if (localStorage.getItem(key) === stored) localStorage.removeItem(key);
    } catch (error) {
      if (asRefusal(error).isOutage) return;
      refused.add(key);
    }
  }
}
