// The plain text of a copied page has lost its code blocks, tables and links, and its HTML has not.

import { bench } from "../state/bench.js";
import { runJob } from "../state/server.js";

/** @typedef {import("./editor.js").Editor} Editor */

/** @param {string} field @param {string} text @param {string} html @returns {Promise<Pasted>} */
async function converted(field, text, html) {
  const { result } = await runJob("paste", { fields: {}, field, text, html });
  return result || { text, kind: "plain" };
}

/**
 * The plain text goes in at once, so that typing can go on, and gives way unless it was edited.
 * @param {Editor} editor @param {string} text @param {Promise<Pasted>} better
 */
async function insert({ view }, text, better) {
  const document = view.getDoc();
  const start = document.getCursor("from");
  document.replaceSelection(text, "end");
  const inserted = document.markText(start, document.getCursor(), { clearWhenEmpty: false });
  const wanted = (await better).text;
  const range = /** @type {CodeMirror.MarkerRange | undefined} */ (inserted.find());
  inserted.clear();
  const isUntouched =
    range && document === view.getDoc() && document.getRange(range.from, range.to) === text;
  if (range && isUntouched && wanted !== text) document.replaceRange(wanted, range.from, range.to);
}

/**
 * `onWhole` hears of a paste that became the whole text, and of what it replaced or was cleared for it.
 * @param {Editor} editor
 * @param {(pasted: Pasted, old: string) => void} [onWhole]
 */
export function takePastes(editor, onWhole = () => {}) {
  const { view } = editor;
  /** @type {WeakMap<CodeMirror.Doc, string>} */
  const cleared = new WeakMap();
  view.on("change", (_, { removed = [] }) => {
    if (view.getValue() === "") cleared.set(view.getDoc(), removed.join("\n"));
  });
  view.on("paste", async (_, event) => {
    if (!event.clipboardData) return;
    // Windows adds a carriage return to each copied line, and it would be scored.
    const text = event.clipboardData.getData("text/plain").replaceAll("\r\n", "\n");
    const html = event.clipboardData.getData("text/html");
    if (text === "") return;
    event.preventDefault();
    const document = view.getDoc();
    const isWhole = view.getSelection().trim() === view.getValue().trim();
    const old = view.getValue() || cleared.get(document) || "";
    const pasted = converted(bench.resolve(editor.field), text, html);
    await insert(editor, text, pasted);
    if (isWhole && document === view.getDoc())
      onWhole({ ...(await pasted), text: view.getValue() }, old);
  });
}
