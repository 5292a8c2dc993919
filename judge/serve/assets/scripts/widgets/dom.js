/** @typedef {Node | string | false | null | undefined} Child */

/** @param {Child[]} children */
const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/**
 * Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string>} attributes @param {Child[]} children
 */
export function make(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...present(children));
  return node;
}

/** @param {string} label @param {() => unknown} action @param {Record<string, string>} [attributes] */
export function button(label, action, attributes = {}) {
  const node = make("button", { type: "button", ...attributes }, label);
  node.onclick = action;
  return node;
}

/** @param {string} kind @param {string | undefined} text */
export const paragraph = (kind, text) => (text ? make("p", { class: kind }, text) : null);

/** @param {Child[]} children */
export const actions = (...children) => make("p", { class: "actions" }, ...children);

/**
 * Only for markup that the server has escaped.
 * @param {string} html
 */
export function serverMarkup(html) {
  return Object.assign(make("div", { class: "markup" }), { innerHTML: html });
}

/**
 * @template {HTMLElement} Kind
 * @param {string} selector @param {new () => Kind} kind
 */
export function find(selector, kind) {
  const node = document.querySelector(selector);
  if (!(node instanceof kind)) throw new Error(`the page lacks ${selector}`);
  return node;
}

/** @param {string} id */
export const byId = (id) => find(`#${id}`, HTMLElement);

/** @param {string} selector @param {ParentNode} [within] */
export function findAll(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/** @param {Element} node */
const nameOf = (node) => node.getAttribute("aria-label") || node.textContent;

/**
 * Replaces what is in the box. The focus stays on a control of the same name, or else near.
 * @param {HTMLElement} box @param {Child[]} children
 */
export function refill(box, ...children) {
  const focused = document.activeElement;
  const hadFocus = focused !== box && box.contains(focused);
  box.replaceChildren(...present(children));
  if (!focused || !hadFocus) return;
  const twin = findAll(focused.tagName, box).find((node) => nameOf(node) === nameOf(focused));
  const heir = twin || box.closest("[tabindex]");
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/** @type {WeakMap<HTMLElement, string>} */
const drawnFrom = new WeakMap();

/**
 * Refills the box only if the data is new, so that a click or a selection in it is not cut short.
 * @param {HTMLElement} box @param {unknown} data @param {() => Child[]} draw
 */
export function redraw(box, data, draw) {
  const key = JSON.stringify(data);
  if (drawnFrom.get(box) === key) return;
  drawnFrom.set(box, key);
  refill(box, ...draw());
}
