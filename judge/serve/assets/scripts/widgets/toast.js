// One line at the foot of the page that says what was just done, and offers to take it back.

import { bench } from "../state/bench.js";
import { asRefusal } from "../state/server.js";
import { button, byId, make, refill } from "./dom.js";

export function hideToast() {
  const box = byId("toast");
  if (box.contains(document.activeElement)) byId("results").focus({ preventScroll: true });
  box.replaceChildren();
}

/** @param {string} text @param {() => unknown} [undo] */
export function toast(text, undo, label = "Undo") {
  const takeBack = () => {
    hideToast();
    if (undo) attempt(undo);
  };
  refill(
    byId("toast"),
    make("span", {}, text),
    undo && button(label, takeBack, { id: "undo", title: "Alt+Z" }),
    button("×", hideToast, { "aria-label": "Close this message" }),
  );
}

/**
 * Does something that needs the server, and says why if that fails.
 * @param {() => unknown} action
 */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    toast(asRefusal(error).message);
  }
}

/** @param {Fields} fields @param {string} text */
export function setUndoably(fields, text) {
  const { question, entry } = bench;
  const before = question.set(fields);
  toast(text, () => {
    question.set(before);
    bench.open(question, entry);
  });
}

/** @param {string} text @param {string} what */
export function copy(text, what) {
  navigator.clipboard.writeText(text).then(
    () => toast(`Copied ${what}.`),
    () => toast("The browser does not let the page copy. Select the text, and press Ctrl+C."),
  );
}

export function startToasts() {
  // An undo would take later typing with it.
  bench.changed.listen(hideToast);
  document.addEventListener("keydown", (event) => {
    const undo = document.getElementById("undo");
    if (!undo || !event.altKey || event.code !== "KeyZ") return;
    event.preventDefault();
    undo.click();
  });
}
