// Where the question's tests come from: pasted text, a fixed output, or a built-in challenge.

import { bench } from "../state/bench.js";
import { createQuestion, deleteQuestion, openQuestion } from "../state/library.js";
import { offer, reveal } from "../widgets/controls.js";
import { byId, find, findAll, redraw, serverMarkup } from "../widgets/dom.js";
import { Editor } from "../widgets/editor.js";
import { takePastes } from "../widgets/paste.js";
import { attempt, toast } from "../widgets/toast.js";
import { countOf } from "../widgets/words.js";

const EXAMPLE = {
  tests:
    "Rotate a list to the right.\n\n[1, 2, 3], 2 -> [2, 3, 1]\n[4, 5], 1    -> [5, 4]\n[7], 0       -> [7]\n",
  entry: "lambda l,n:l[-n:]+l[:-n]",
  second: "def f(l, n):\n    for _ in range(n):\n        l = l[-1:] + l[:-1]\n    return l",
  input: "l: list(int(0..9), 1..8), n: int(0..20)",
};

/**
 * Whether the new text keeps at least half of the old one's lines.
 * @param {string} old @param {string} text
 */
function isRevision(old, text) {
  const kept = new Set(text.split("\n").map((line) => line.trim()));
  const lines = old
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  return 2 * lines.filter((line) => kept.has(line)).length >= lines.length;
}

/**
 * Another question, pasted over this one, would lose it and inherit its settings.
 * @param {Pasted} pasted @param {string} old
 */
function keepReplacedQuestion({ text, title = "" }, old) {
  const replaced = bench.question;
  if (isRevision(old, text)) {
    if (!bench.has("title")) replaced.set({ title });
    return;
  }
  replaced.set({ tests: old });
  attempt(() => createQuestion({ tests: text, title }));
  const created = bench.question;
  toast(
    "This is a new question. The other is kept.",
    async () => {
      replaced.set({ tests: created.get("tests") });
      await openQuestion(replaced.id);
      await deleteQuestion(created.id);
    },
    "Replace its tests instead",
  );
}

function drawSource() {
  for (const part of findAll("[data-source]"))
    part.hidden = part.dataset.source !== bench.get("source");
  byId("statement").hidden = !bench.isBuiltIn;
  byId("welcome").hidden = bench.isJudgeable;
  byId("example").hidden = bench.names.length > 0;
}

/** @param {Catalogue} catalogue */
export function startTests({ challenges }) {
  offer(find("#challenges", HTMLOptGroupElement), challenges);
  const editor = new Editor(byId("tests"), "Test cases as they were posted, or the whole question");
  takePastes(editor, keepReplacedQuestion);
  new Editor(byId("output"), "All that the entry must print");
  bench.keepDrawn(drawSource);
  bench.read.listen(({ readings = [], statement_html: statement = "" }) => {
    const isClear = readings.length === 1;
    editor.mark(isClear ? readings[0].skipped_lines : [], "unread");
    byId("case-count").textContent = isClear ? countOf(readings[0].count, "case") : "";
    redraw(byId("statement"), statement, () => [serverMarkup(statement)]);
  });
  byId("example").onclick = () => {
    bench.question.set(EXAMPLE);
    reveal("entry");
  };
}
