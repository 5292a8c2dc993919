// A text that another tab wrote to the same field at the same time, kept until the user chooses.

import { bench, entryOf } from "../state/bench.js";
import { ask } from "../state/server.js";
import { differenceView } from "../widgets/difference.js";
import { actions, button, byId, make, paragraph, redraw } from "../widgets/dom.js";
import { attempt, setUndoably } from "../widgets/toast.js";

/**
 * Only what was chosen in its place is on disk first.
 * @param {Conflict} conflict
 */
async function dismiss(conflict) {
  const { question } = bench;
  await question.sync();
  if (question.trouble) throw question.trouble;
  await ask("dismiss", { id: question.id, conflict: conflict.id });
  await question.sync();
}

/** @param {Conflict} conflict */
function conflictView(conflict) {
  const { field, text } = conflict;
  const isCode = entryOf(field) === field;
  const spare = isCode && bench.freeEntry;
  /** @param {Fields} fields @param {string} news */
  const settle = (fields, news) => () => {
    setUndoably(fields, news);
    attempt(() => dismiss(conflict));
  };
  return make(
    "div",
    { class: "callout conflict", role: "alert" },
    paragraph(
      "message",
      `The ${isCode ? "entry" : field} was also changed in another tab or an editor.`,
    ),
    differenceView(["The other text", "This one"], text, bench.get(field)),
    actions(
      spare &&
        button(
          "Keep both",
          settle(
            { [spare]: text, [`${spare}.lang`]: bench.get(`${field}.lang`) },
            "The other text is now an entry of its own.",
          ),
          { class: "main" },
        ),
      button("Use the other", settle({ [field]: text }, "Took the other text.")),
      button("Keep this one", () => attempt(() => dismiss(conflict))),
    ),
  );
}

function draw() {
  const { conflicts } = bench.question;
  const texts = conflicts.map(({ field }) => bench.get(field));
  redraw(byId("conflicts"), [conflicts, texts], () => conflicts.map(conflictView));
}

export function startConflicts() {
  bench.keepDrawn(draw);
  bench.synced.listen(draw);
}
