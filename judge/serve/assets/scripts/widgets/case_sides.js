// A case's input, answer and output, as text or as pictures.

import { markedPair } from "./difference.js";
import { make } from "./dom.js";
import { asGrid, gridView } from "./grid.js";
import { shortened } from "./words.js";

const LONGEST_TEXT = 400;

/** @param {string} text */
const shown = (text) => shortened(text.replace(/\n$/, ""), LONGEST_TEXT);

/** @param {Case} one */
export const hasFailed = ({ verdict }) => Boolean(verdict) && verdict !== "accepted";

/** @param {Case} one */
export const hasGrid = ({ values = [], answer }) => [...values, answer].some(asGrid);

/**
 * Its answer and its output.
 * @param {Case} one
 */
export const gridsOf = (one) => [asGrid(one.answer), asGrid(one.output_value) || asGrid(one.output)];

/**
 * An output has no quotes or escapes, so a string that stands beside one is shown without its own.
 * @param {Case} one
 */
function expectedOf(one) {
  const { expected, answer } = one;
  if (typeof answer !== "string" || expected.includes('" or "')) return expected;
  return expected.startsWith('"') && (hasFailed(one) || answer.includes("\n")) ? answer : expected;
}

/** @param {Case} one @param {boolean} drawsGrids */
export function sidesOf(one, drawsGrids) {
  const { values = [] } = one;
  const [expected, output] = [shown(expectedOf(one)), shown(one.output || "")];
  const [expectedText, outputText] =
    one.verdict === "wrong_answer" && output !== ""
      ? markedPair(expected, output)
      : [expected, output];
  if (!drawsGrids) return { input: shown(one.input), expected: expectedText, output: outputText };
  const [wanted, got] = gridsOf(one);
  const inputs = values.map((value) => {
    const grid = asGrid(value);
    return grid ? gridView(grid) : make("span", {}, shown(JSON.stringify(value)));
  });
  return {
    input: values.some(asGrid) ? make("div", { class: "inputs" }, ...inputs) : shown(one.input),
    expected: wanted ? gridView(wanted) : expectedText,
    output: got && wanted ? gridView(got, wanted) : outputText,
  };
}
