/* global CodeMirror */
/* exported byId, Fields */

const byId = (id) => document.getElementById(id);

const DRAFT = { key: "golfjudge", format: 1 };
const MODES = {
  bash: "shell", c: "text/x-csrc", cpp: "text/x-c++src", csharp: "text/x-csharp", java: "text/x-java",
  scala: "text/x-scala",
};

// Every byte counts, so it adds none of its own: no indentation, and no closing brackets.
function newEditor(box) {
  return CodeMirror.fromTextArea(box, {
    mode: null,
    theme: "golfjudge",
    lineNumbers: true,
    lineWrapping: true,
    matchBrackets: true,
    smartIndent: false,
    electricChars: false,
    lineSeparator: "\n",
    lineWiseCopyCut: false,
    screenReaderLabel: box.getAttribute("aria-label"),
    extraKeys: {
      Tab: false,
      "Shift-Tab": false,
      Enter: (editor) => editor.replaceSelection("\n"),
      "Ctrl-I": (editor) => editor.replaceSelection("\t"),
    },
  });
}

// All that the user types or chooses, by the ids of the elements. It outlasts a reload.
class Fields {
  constructor(names, onChange, onUnsaved) {
    Object.assign(this, { names, onChange, onUnsaved, editors: {}, markedLines: [] });
    for (const name of names) {
      const box = byId(name);
      box.spellcheck = false;
      if (box.matches(".editor")) this.editors[name] = newEditor(box);
    }
    this.restore();
    for (const name of names) {
      if (name in this.editors) this.editors[name].on("changes", () => this.changed(name));
      else byId(name).addEventListener("input", () => this.changed(name));
    }
  }

  get(name) {
    return name in this.editors ? this.editors[name].getValue() : byId(name).value;
  }

  has(name) {
    return this.get(name).trim() !== "";
  }

  pick(...names) {
    return Object.assign({}, ...names.map((name) => ({ [name]: this.get(name) })));
  }

  // In an editor, Ctrl-Z undoes it.
  set(values) {
    for (const [name, value] of Object.entries(values)) {
      this.put(name, value);
      if (!(name in this.editors)) this.changed(name);
    }
  }

  put(name, value) {
    const box = byId(name);
    if (box.options && ![...box.options].some((option) => option.value === value)) box.add(new Option(value, value));
    if (name in this.editors) this.editors[name].setValue(value);
    else box.value = value;
  }

  highlight(name, language) {
    const mode = MODES[language] || language || null;
    if (this.editors[name].getOption("mode") !== mode) this.editors[name].setOption("mode", mode);
  }

  markUnread(lines) {
    const editor = this.editors.tests;
    editor.operation(() => {
      for (const line of this.markedLines) if (line) editor.removeLineClass(line, "background", "unread");
      this.markedLines = lines.map((number) =>
        number <= editor.lineCount() && editor.addLineClass(number - 1, "background", "unread"));
    });
  }

  changed(name) {
    this.save(name);
    this.onChange(name);
  }

  // Each tab has its own draft, and a new one starts from the latest. A field has a key to itself, so
  // that a long thread costs the others nothing.
  save(name) {
    try {
      for (const storage of [sessionStorage, localStorage]) {
        storage.setItem(`${DRAFT.key}-${DRAFT.format}-${name}`, this.get(name));
      }
    } catch (error) {
      this.onUnsaved(name);
    }
  }

  restore() {
    for (const name of this.names) {
      const key = `${DRAFT.key}-${DRAFT.format}-${name}`;
      try {
        const saved = [sessionStorage, localStorage].map((storage) => storage.getItem(key)).find((text) => text !== null);
        if (saved !== undefined) this.put(name, saved);
        sessionStorage.setItem(key, this.get(name));
      } catch (error) {
        this.onUnsaved(name);
      }
    }
    for (const editor of Object.values(this.editors)) editor.clearHistory();
  }
}
