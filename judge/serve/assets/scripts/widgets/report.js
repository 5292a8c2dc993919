// What a judging or a search found.

import { gridsOf, hasGrid, sidesOf } from "./case_sides.js";
import { make, paragraph, serverMarkup } from "./dom.js";
import { crashView, doubtView } from "./doubts.js";
import { differenceOfGrids } from "./grid.js";
import { capitalised } from "./words.js";

/** @param {Failure} failure */
function gridsView(failure) {
  const { input, expected, output } = sidesOf(failure, true);
  const sides = Object.entries({
    Input: input,
    Expected: expected,
    Output: output,
    Stderr: failure.stderr,
  }).filter(([, side]) => side);
  return make(
    "div",
    { class: "listings" },
    ...sides.map(([heading, side]) =>
      make("section", {}, make("h3", {}, heading), make("pre", {}, side)),
    ),
  );
}

/**
 * The case that decided it.
 * @param {Report} report
 */
export function failureView({ failure, html }) {
  // The server's own view has a built-in challenge's player, and sets fixed outputs side by side.
  if (failure && failure.input !== "" && hasGrid(failure) && !html.includes("<figure"))
    return gridsView(failure);
  return html !== "" && serverMarkup(html);
}

/**
 * Two grids, each cut short on one line, would say nothing.
 * @param {Report} report
 */
export function messageOf({ message, failure }) {
  const [wanted, got] = failure && /^expected /i.test(message) ? gridsOf(failure) : [];
  return (wanted && got && differenceOfGrids(wanted, got)) || message;
}

/**
 * A crash leads.
 * @param {Report} report
 */
export function findingViews(report, message = messageOf(report)) {
  const { crash, doubts, html } = report;
  const isSaid =
    crash !== null || doubts.some(({ text }) => text.toLowerCase().includes(message.toLowerCase()));
  return [
    // The failure's view has all that it said.
    crash && crashView(html === "" ? crash : { ...crash, output: "" }),
    !isSaid && paragraph("message", capitalised(message)),
    ...doubts.map((doubt) => doubtView(doubt)),
  ];
}

/** @param {Report} report */
export function remarkViews({ called, notes }) {
  return [paragraph("quiet called", called), ...notes.map((note) => doubtView(note, "aside"))];
}
