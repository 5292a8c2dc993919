// The search for an input that breaks the entry: a short one after each pass, and a long one on request.

import { bench, definesQuestion, judgedEntryOf, TRUSTED } from "../state/bench.js";
import { reveal } from "../widgets/controls.js";
import { actions, button, byId, find, make, paragraph, redraw, refill } from "../widgets/dom.js";
import { choiceButton, troubleViews } from "../widgets/doubts.js";
import { Job } from "../widgets/job.js";
import { failureView, findingViews, remarkViews } from "../widgets/report.js";
import { showPanel } from "../widgets/tabs.js";
import { capitalised, onOneLine, toneOf, verdictLabel } from "../widgets/words.js";

const SECONDS = { afterEachPass: 3, onRequest: 60 };
const SAMPLE_SPEC = "n: int(1..100); a: list(int(-9..9), n)";
const LONGEST_SIDE = 80;
/** @type {Fields} */
const MARKS = { good: " ✓", bad: " ✗", unsure: " ?" };

/** @type {Job<"fuzz">} */
let job;

const hasOracle = () => bench.isBuiltIn || bench.has(TRUSTED) || bench.has("checker");

/** @param {string} tone */
function markTab(tone) {
  Object.assign(byId("search-mark"), { className: tone, textContent: MARKS[tone] || "" });
}

/** @param {Report} report @param {Failure} failure */
function findingOf({ verdict }, { input }) {
  return [
    "The search found ",
    make("code", {}, onOneLine(input, LONGEST_SIDE)),
    verdict === "differs" ? ", on which the versions differ." : ", on which it fails.",
  ];
}

/**
 * Beside the verdict, which would else be all that is seen.
 * @param {Reply<Report>} reply
 */
function foundView({ result: report, crash }) {
  const { failure, add, verdict = "" } = report || {};
  const culprit = crash || (report && report.crash);
  const isBroken = culprit && culprit.entry === TRUSTED;
  if (!failure && !isBroken) return null;
  const showIt = () => {
    showPanel(job.box);
    job.runButton.focus();
  };
  const words =
    report && failure
      ? findingOf(report, failure)
      : ["Nothing was searched, as the second version does not run."];
  return make(
    "div",
    { class: `callout ${toneOf(verdict) === "bad" ? "crash" : "doubt"}` },
    make("p", {}, ...words),
    actions(add && choiceButton(add, "main"), button("Show it", showIt)),
  );
}

/** @param {number} seconds */
async function search(seconds) {
  const reply = await job.run(bench.request({ seconds, entry: bench.golfed }));
  if (!reply) return;
  const report = reply.result;
  markTab(report ? toneOf(report.verdict) : "unsure");
  refill(byId("found"), !(report && report.verdict === "accepted") && foundView(reply));
  if (!report) {
    job.show(...troubleViews(reply));
    return;
  }
  if (report.verdict !== "accepted") bench.refuted.tell(report);
  const headline = report.verdict === "accepted" ? "Nothing found" : verdictLabel(report.verdict);
  job.show(
    make("h2", { class: toneOf(report.verdict) }, headline),
    paragraph("quiet", capitalised(report.facts)),
    ...findingViews(report),
    ...troubleViews(reply),
    report.add && actions(choiceButton(report.add, "main")),
    failureView(report),
    ...remarkViews(report),
  );
}

function outdate() {
  job.outdate();
  markTab("");
  refill(byId("found"));
}

function againstViews() {
  if (bench.isBuiltIn && !bench.has(TRUSTED))
    return [paragraph("quiet", "It is checked by the challenge's reference.")];
  const lacking = bench.has("checker")
    ? "by the checker"
    : "by a second version that you trust, or by a checker";
  return [
    paragraph(
      "quiet",
      "Looks for the smallest input that breaks the entry. " +
        `Its answers are checked ${bench.has(TRUSTED) ? "by the second version" : lacking}.`,
    ),
    !hasOracle() &&
      actions(
        button("Write a second version", () => reveal(TRUSTED)),
        button("Write a checker", () => reveal("checker")),
      ),
  ];
}

/** @param {string} modelled */
function offerSpec(modelled) {
  find("#spec", HTMLTextAreaElement).placeholder = modelled || SAMPLE_SPEC;
  byId("edit-spec").hidden = modelled === "" || bench.has("input");
  byId("edit-spec").onclick = () => {
    bench.put("input", modelled);
    reveal("input");
  };
}

export function startSearch() {
  job = new Job("fuzz", "searching", "search", () => search(SECONDS.onRequest));
  bench.keepDrawn(() => {
    redraw(
      byId("against"),
      [bench.isBuiltIn, bench.has(TRUSTED), bench.has("checker")],
      againstViews,
    );
    byId("inputs").hidden = bench.isBuiltIn;
  });
  bench.opened.listen((what) => {
    if (what === "entry" && bench.entry === TRUSTED) return;
    outdate();
    job.clear();
  });
  bench.changed.listen(
    (names) => names.some((name) => definesQuestion(name) || judgedEntryOf(name)) && outdate(),
  );
  bench.read.listen(({ spec = "" }) => offerSpec(spec));
  bench.judged.listen((report) => {
    const passes = report ? report.verdict === "accepted" : !bench.hasTests && bench.has("input");
    if (passes && hasOracle() && bench.has(bench.golfed) && !job.running)
      search(SECONDS.afterEachPass);
  });
}
