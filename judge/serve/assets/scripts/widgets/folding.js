// A line of a megabyte, as in JSON or a page's source, would take seconds to lay out.

import { button } from "./dom.js";
import { countOf } from "./words.js";

const [LONGEST_LINE, SHOWN_START] = [10000, 1000];

/** @param {string} line */
export const isTooLong = (line) => line.length > LONGEST_LINE;

/** @param {CodeMirror.TextMarker} mark */
const isFold = (mark) => Boolean(mark.replacedWith);

/**
 * Puts a button in place of most of each such line. The cursor opens it too.
 * @param {CodeMirror.Doc} document @param {number} first @param {number} count
 */
export function foldLongLines(document, first, count) {
  for (let line = first; line < Math.min(first + count, document.lineCount()); line++) {
    const text = document.getLine(line);
    const { length } = text;
    if (!isTooLong(text) || document.findMarksAt({ line, ch: length - 1 }).some(isFold)) continue;
    const opener = button(`Show ${countOf(length - SHOWN_START, "more character")}`, () =>
      fold.clear(),
    );
    const fold = document.markText(
      { line, ch: SHOWN_START },
      { line, ch: length },
      { replacedWith: opener, clearOnEnter: true },
    );
  }
}
