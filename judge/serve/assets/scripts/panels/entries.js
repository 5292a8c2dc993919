// The editor, and a tab for each of the question's entries.

import { bench, ENTRIES, entryOf, judgedEntryOf, TRUSTED } from "../state/bench.js";
import { reveal } from "../widgets/controls.js";
import { actions, button, byId, make, redraw } from "../widgets/dom.js";
import { choiceButton, doubtView } from "../widgets/doubts.js";
import { Editor } from "../widgets/editor.js";
import { takePastes } from "../widgets/paste.js";
import { markTab } from "../widgets/tabs.js";
import { setUndoably, toast } from "../widgets/toast.js";

/** @type {Pick<Score, "is_posted" | "unpack" | "doubts">} */
const UNSCORED = { is_posted: false, unpack: null, doubts: [] };
const PLACEHOLDERS = {
  entry: "Code, a post, or a TIO or ATO link",
  trusted:
    "A version that you trust, however long. The search compares the entry with it, " +
    "and the audit takes its answers.",
};

/** @param {string} entry @param {Named[]} languages */
function labelOf(entry, languages) {
  if (entry === TRUSTED) return "Second version";
  const language = languages.find(({ id }) => id === bench.get(`${entry}.lang`));
  const number = `Entry ${ENTRIES.indexOf(entry) + 1}`;
  return language ? `${number} · ${language.name}` : number;
}

/** @param {Named[]} languages */
function drawTabs(languages) {
  const inUse = new Set([ENTRIES[0], bench.entry, ...bench.names.map(entryOf)]);
  const entries = [...ENTRIES.filter((entry) => inUse.has(entry)), TRUSTED];
  const labels = entries.map((entry) => labelOf(entry, languages));
  redraw(byId("entries"), [labels, bench.entry], () =>
    entries.map((entry, index) => {
      const tab = button(labels[index], () => bench.select(entry), { role: "tab" });
      markTab(tab, entry === bench.entry);
      return tab;
    }),
  );
  byId("new-entry").hidden = !bench.freeEntry;
  byId("remove-entry").hidden = !ENTRIES.slice(1).includes(bench.entry);
}

/** @param {Score | null} score */
function drawPosted(score) {
  const { is_posted: isPosted, unpack, doubts } = score || UNSCORED;
  const asCode = { label: "It is all code", set: { [`${bench.entry}.kind`]: "code" } };
  const edit = () => {
    if (unpack) setUndoably(unpack, "Took the post apart.");
    reveal(bench.entry);
  };
  redraw(byId("posted"), [bench.entry, isPosted, unpack, doubts], () => [
    isPosted &&
      actions(
        make("span", { class: "quiet" }, "Read as a post or a link."),
        unpack && button("Edit its code", edit),
        choiceButton(asCode),
      ),
    ...doubts.map((doubt) => doubtView(doubt)),
  ]);
}

/**
 * A post brings its own language and flags, so it gets a tab of its own.
 * @param {Pasted} pasted @param {string} old
 */
function keepReplacedEntry({ kind, text }, old) {
  const { question, entry, freeEntry } = bench;
  if (kind !== "post" || old.trim() === "" || old === text || !freeEntry || entry === TRUSTED)
    return;
  question.set({ [entry]: old, [freeEntry]: text });
  bench.select(freeEntry);
  toast(
    "The post is an entry of its own.",
    () => {
      question.set({ [entry]: question.get(freeEntry), [freeEntry]: "" });
      bench.open(question, entry);
    },
    "Replace the other instead",
  );
}

/** @param {Catalogue} catalogue */
export function startEntries({ languages }) {
  const editor = new Editor(byId("code"), PLACEHOLDERS.entry);
  editor.view.setOption("showTrailingSpace", true);
  takePastes(editor, keepReplacedEntry);

  bench.keepDrawn(() => drawTabs(languages));
  bench.opened.listen(() => {
    editor.view.setOption(
      "placeholder",
      bench.entry === TRUSTED ? PLACEHOLDERS.trusted : PLACEHOLDERS.entry,
    );
    drawPosted(null);
  });
  bench.scored.listen((score) => {
    drawPosted(score);
    if (score) editor.highlight(score.is_posted ? "" : score.highlighting || score.language);
  });
  bench.changed.listen(
    (names) => names.some((name) => judgedEntryOf(name) === bench.entry) && editor.unmark(),
  );
  bench.judged.listen(() => editor.unmark());
  bench.crashed.listen(({ entry, line, error }) => {
    if (entry === bench.entry && line !== null) editor.mark([line], "crashed", error);
  });
  bench.sentToLine.listen((line) => editor.goTo(line));

  byId("new-entry").onclick = () => reveal(bench.freeEntry || bench.entry);
  byId("remove-entry").onclick = () => {
    setUndoably(bench.blanksFor(bench.entry), "Removed the entry. Its versions are kept.");
    reveal(ENTRIES[0]);
  };
}
