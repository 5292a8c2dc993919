import { bench } from "../state/bench.js";
import { make } from "./dom.js";
import { foldLongLines, isTooLong } from "./folding.js";

/**
 * Where CodeMirror's name for a language is not the usual one.
 * @type {Fields}
 */
const MODES = {
  bash: "shell",
  c: "text/x-csrc",
  cpp: "text/x-c++src",
  csharp: "text/x-csharp",
  java: "text/x-java",
  php: "text/x-php",
  python3: "python",
  scala: "text/x-scala",
};

/**
 * Every byte counts, so it adds none of its own: no indentation, and no closing brackets.
 * @type {CodeMirror.EditorConfiguration}
 */
const OPTIONS = {
  theme: "golfjudge",
  lineNumbers: true,
  lineWrapping: true,
  matchBrackets: true,
  smartIndent: false,
  electricChars: false,
  lineWiseCopyCut: false,
  lineSeparator: "\n",
  inputStyle: "textarea",
  extraKeys: {
    Tab: false,
    "Shift-Tab": false,
    Enter: (view) => view.replaceSelection("\n"),
    "Ctrl-I": (view) => view.replaceSelection("\t"),
  },
};

/** Edits the field that its box names in `data-edits`. */
export class Editor {
  /** @param {HTMLElement} box @param {string} placeholder */
  constructor(box, placeholder) {
    this.field = box.dataset.edits || "";
    const screenReaderLabel = box.getAttribute("aria-label") || "";
    this.view = CodeMirror(box, { ...OPTIONS, placeholder, screenReaderLabel });
    /** One for each question and entry, so that undoing never brings in another's text. */
    this.documents = /** @type {Map<string, CodeMirror.Doc>} */ (new Map());
    /** @type {(() => void)[]} */
    this.erasers = [];
    this.view.on("changes", () => bench.put(this.field, this.view.getValue()));
    this.view.on("change", (view, { from, text }) => {
      // Only a line that came in whole, so that one that was opened stays open.
      if (text.some(isTooLong)) foldLongLines(view.getDoc(), from.line, text.length);
    });
    bench.keepDrawn(() => this.follow());
    // It can't measure its text while it is hidden.
    new ResizeObserver(() => this.view.refresh()).observe(box);
  }

  follow() {
    const key = `${bench.question.id} ${bench.resolve(this.field)}`;
    const text = bench.get(this.field);
    const document = this.documents.get(key) || CodeMirror.Doc(text, undefined, 0, "\n");
    this.documents.set(key, document);
    if (document.getValue() !== text) {
      const cursor = document.getCursor();
      document.replaceRange(text, { line: 0, ch: 0 }, { line: document.lineCount(), ch: 0 });
      document.setCursor(cursor, undefined, { scroll: false });
    }
    if (document === this.view.getDoc()) return;
    this.unmark();
    foldLongLines(document, 0, document.lineCount());
    this.view.swapDoc(document);
    this.view.setOption("mode", this.view.getOption("mode"));
  }

  /** @param {string} language */
  highlight(language) {
    const mode = MODES[language] || language || "null";
    if (this.view.getOption("mode") !== mode) this.view.setOption("mode", mode);
  }

  unmark() {
    this.view.operation(() => this.erasers.splice(0).forEach((erase) => erase()));
  }

  /**
   * Lines count from 1.
   * @param {number[]} lines @param {string} kind @param {string} [remark]
   */
  mark(lines, kind, remark) {
    this.unmark();
    const document = this.view.getDoc();
    this.view.operation(() => {
      for (const number of lines.filter((one) => one >= 1 && one <= document.lineCount())) {
        const line = this.view.addLineClass(number - 1, "wrap", kind);
        this.erasers.push(() => this.view.removeLineClass(line, "wrap", kind));
        if (!remark) continue;
        const widget = document.addLineWidget(line, make("div", { class: "remark" }, remark));
        this.erasers.push(() => widget.clear());
      }
    });
  }

  /** @param {number} line */
  goTo(line) {
    this.view.focus();
    this.view.setCursor({ line: line - 1, ch: 0 });
  }
}
