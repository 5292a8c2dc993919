// A whole thread's answers, judged and ranked.

import { bench, definesQuestion } from "../state/bench.js";
import { actions, button, byId, find, serverMarkup } from "../widgets/dom.js";
import { troubleViews } from "../widgets/doubts.js";
import { Editor } from "../widgets/editor.js";
import { Job } from "../widgets/job.js";
import { takePastes } from "../widgets/paste.js";
import { copy, setUndoably } from "../widgets/toast.js";

/** @param {Results["rank"]} board */
function boardViews({ html, markdown }) {
  return [
    actions(button("Copy as Markdown", () => copy(markdown, "the ranking"))),
    serverMarkup(html),
  ];
}

export function startRanking() {
  const editor = new Editor(
    byId("thread"),
    "A whole page of answers, the API's JSON, or posts in Markdown",
  );
  editor.view.setOption("lineWrapping", false);
  takePastes(editor);
  const job = new Job("rank", "ranking", "board", async () => {
    const reply = await job.run(bench.request({ fields: bench.question.fields }));
    if (reply) job.show(...troubleViews(reply), ...(reply.result ? boardViews(reply.result) : []));
  });
  const chooser = find("#thread-file", HTMLInputElement);
  chooser.onchange = async () => {
    const [file] = chooser.files || [];
    chooser.value = "";
    if (file) setUndoably({ thread: await file.text() }, `Read ${file.name}.`);
  };
  bench.opened.listen((what) => what === "question" && job.clear());
  bench.changed.listen(
    (names) => names.some((name) => definesQuestion(name) || name === "thread") && job.outdate(),
  );
}
