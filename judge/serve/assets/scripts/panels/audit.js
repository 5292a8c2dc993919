// What the tests would let through, and the cases that would catch it.

import { bench, definesQuestion, judgedEntryOf, TRUSTED } from "../state/bench.js";
import { markedPair } from "../widgets/difference.js";
import { actions, button, make, paragraph } from "../widgets/dom.js";
import { doubtView, troubleViews } from "../widgets/doubts.js";
import { Job } from "../widgets/job.js";
import { copy, toast } from "../widgets/toast.js";
import { capitalised, countOf, shortened } from "../widgets/words.js";
import { rewriteTests } from "./correction.js";

const LONGEST_TEXT = 200;

/** @param {string} text */
const code = (text) => make("code", {}, shortened(text.trimEnd(), LONGEST_TEXT));

/** @param {Gap} gap */
function gapView({ what, mutant, input, expected, wrong_output: wrong, closed_by: closer }) {
  const [before, after] = mutant ? markedPair(mutant.before, mutant.after) : [];
  return make(
    "li",
    {},
    capitalised(what),
    make(
      "small",
      { class: "quiet" },
      closer === null ? "No case below catches it" : `Caught by case ${closer + 1}`,
    ),
    mutant && make("pre", {}, before, "\n", after),
    input &&
      wrong &&
      expected &&
      make(
        "p",
        { class: "quiet" },
        "On ",
        code(input),
        " it gives ",
        code(wrong),
        ", not ",
        code(expected),
        ".",
      ),
  );
}

/**
 * One that may be illegal starts unticked.
 * @param {Audit} audit
 */
function offerViews({ cases, block }) {
  const ticks = cases.map(({ oddity }, index) =>
    Object.assign(make("input", { type: "checkbox", "aria-label": `Case ${index + 1}` }), {
      checked: !oddity,
    }),
  );
  const ticked = () => cases.filter((_, index) => ticks[index].checked);
  const adder = button(
    "",
    async () => {
      const chosen = ticked().map(({ input, expected }) => ({ input, expected }));
      const error = await rewriteTests(
        "add",
        { cases: chosen },
        `Added ${countOf(chosen.length, "case")}.`,
      );
      if (error) toast(error);
      else adder.replaceWith(make("span", { class: "good" }, "Added."));
    },
    { class: "main" },
  );
  const count = () => {
    adder.textContent = `Add ${countOf(ticked().length, "case")} to the tests`;
    adder.disabled = ticked().length === 0;
  };
  const rows = cases.map(({ input, expected, why, oddity }, index) =>
    make(
      "tr",
      {},
      make(
        "td",
        { class: "name" },
        make("label", { class: "switch" }, ticks[index], String(index + 1)),
      ),
      make("td", { class: "code", "data-heading": "Input" }, shortened(input, LONGEST_TEXT)),
      make("td", { class: "code", "data-heading": "Expected" }, shortened(expected, LONGEST_TEXT)),
      make(
        "td",
        { class: "why" },
        why,
        paragraph("unsure", oddity && `Check that it is legal: ${oddity}`),
      ),
    ),
  );
  const headings = ["Add", "Input", "Expected", "Why"].map((heading) =>
    make("th", { scope: "col" }, heading),
  );
  const table = make(
    "table",
    { class: "cases" },
    make("thead", {}, make("tr", {}, ...headings)),
    make("tbody", {}, ...rows),
  );
  table.onchange = count;
  count();
  return [
    make("h2", {}, "Cases to add"),
    actions(
      !bench.isBuiltIn && adder,
      block && button("Copy all as a block", () => copy(block, "the tests")),
    ),
    table,
  ];
}

/** @param {Audit} audit */
function auditViews(audit) {
  const { weak, headline, facts, gaps, cases, notes } = audit;
  return [
    make("h2", { class: weak ? "bad" : "good" }, capitalised(headline)),
    paragraph("quiet", facts),
    ...notes.map((text) => doubtView({ text, choices: [] }, "aside")),
    gaps.length > 0 &&
      make("ul", { class: "gaps", tabindex: "0", "aria-label": "Gaps" }, ...gaps.map(gapView)),
    ...(cases.length > 0 ? offerViews(audit) : []),
  ];
}

export function startAudit() {
  const job = new Job("audit", "auditing", "audit", async () => {
    const reply = await job.run(bench.request({ entry: bench.golfed }));
    if (reply) job.show(...troubleViews(reply), ...(reply.result ? auditViews(reply.result) : []));
  });
  bench.opened.listen((what) => what === "question" && job.clear());
  // Golfing goes on while the second version answers.
  const isAudited = (/** @type {string} */ name) =>
    judgedEntryOf(name) === (bench.has(TRUSTED) ? TRUSTED : bench.golfed);
  bench.changed.listen(
    (names) => names.some((name) => definesQuestion(name) || isAudited(name)) && job.outdate(),
  );
}
