// Doubts, errors and crashes, each with the buttons that settle it.

import { bench, TRUSTED } from "../state/bench.js";
import { reveal } from "./controls.js";
import { actions, button, make, paragraph } from "./dom.js";
import { jobs } from "./job.js";
import { setUndoably, toast } from "./toast.js";
import { capitalised } from "./words.js";

/** @param {Choice} choice */
function take({ label, set, focus, job }) {
  if (set) setUndoably(set, `Done: ${label}`);
  if (focus) reveal(focus);
  const again = jobs.get(job || "");
  if (again) again.runButton.click();
}

/**
 * What it sets was made from the fields as they are now, and would wipe out a later edit.
 * @param {Choice} choice
 */
export function choiceButton(choice, kind = "") {
  const basis = Object.keys(choice.set || {}).map((field) => [field, bench.get(field)]);
  const takeIfFresh = () => {
    if (basis.every(([field, text]) => bench.get(field) === text)) take(choice);
    else toast("That was offered before your last change, so nothing was done.");
  };
  return button(choice.label, takeIfFresh, { class: `choice ${kind}` });
}

/** @param {Doubt} doubt */
export function doubtView({ text, choices }, kind = "doubt") {
  return make(
    "div",
    { class: `callout ${kind}` },
    paragraph("message", capitalised(text)),
    choices.length > 0 && actions(...choices.map((choice) => choiceButton(choice))),
  );
}

/** @param {string[] | undefined} texts */
export const warningViews = (texts = []) => texts.map((text) => doubtView({ text, choices: [] }));

/**
 * It is also marked in the editor.
 * @param {Crash} crash
 */
export function crashView(crash) {
  const { entry, error, line, output } = crash;
  bench.crashed.tell(crash);
  const place = entry === TRUSTED ? "the second version" : "the entry";
  const goThere = () => {
    reveal(entry);
    bench.sentToLine.tell(line || 1);
  };
  return make(
    "div",
    { class: "callout crash" },
    paragraph("error", error),
    (line !== null || entry !== bench.entry) &&
      actions(button(line === null ? `Go to ${place}` : `Go to line ${line} of ${place}`, goThere)),
    output.trim() !== "" &&
      output.trim() !== error &&
      make(
        "details",
        { class: "plain" },
        make("summary", {}, "All that it said"),
        make("pre", {}, output),
      ),
  );
}

/**
 * All of a reply but its result.
 * @param {Reply<unknown>} reply
 */
export function troubleViews({ error, choices = [], crash, warnings }) {
  return [
    crash && crashView(crash),
    error && doubtView({ text: error, choices }),
    ...warningViews(warnings),
  ];
}
