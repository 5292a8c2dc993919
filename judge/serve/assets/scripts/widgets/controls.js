// Ties each control that has a `data-field` to that field of the open question.

import { bench, entryOf } from "../state/bench.js";
import { findAll } from "./dom.js";
import { showPanel } from "./tabs.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control */

/** @param {Control} control @returns {control is HTMLInputElement & { type: "checkbox" }} */
const isSwitch = (control) => control.type === "checkbox";

/** @param {Control} control */
function valueOf(control) {
  if (isSwitch(control)) return control.checked ? "true" : "";
  return control.value;
}

/** @param {Control} control @param {string} text */
function show(control, text) {
  if (valueOf(control) === text) return;
  if (
    control instanceof HTMLSelectElement &&
    ![...control.options].some(({ value }) => value === text)
  ) {
    control.add(new Option(text, text));
  }
  if (isSwitch(control)) control.checked = text !== "";
  else control.value = text;
}

export function showFields() {
  for (const control of /** @type {Control[]} */ (findAll("[data-field]"))) {
    show(control, bench.get(control.dataset.field || ""));
  }
}

/**
 * Brings a field into view, and puts the focus there.
 * @param {string} field
 */
export function reveal(field) {
  if (entryOf(field)) bench.select(entryOf(field));
  const place = findAll("[data-field], [data-edits]").find(
    ({ dataset }) => bench.resolve(dataset.field || dataset.edits || "") === field,
  );
  if (!place) return;
  showPanel(place);
  (place.querySelector("textarea") || place).focus();
  place.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLSelectElement | HTMLOptGroupElement} list @param {Named[]} options */
export function offer(list, options) {
  list.append(...options.map(({ id, name }) => new Option(name, id)));
  return list;
}

export function startControls() {
  document.addEventListener("input", ({ target }) => {
    const control = /** @type {Control} */ (target);
    if (control.dataset.field) bench.put(control.dataset.field, valueOf(control));
  });
  bench.keepDrawn(showFields);
}
