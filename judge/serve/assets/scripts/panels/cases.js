// The cases as read, with what the entry gave for each; or two readings to choose from.

import { bench, definesQuestion, judgedEntryOf } from "../state/bench.js";
import { runJob } from "../state/server.js";
import { CaseTable } from "../widgets/case_table.js";
import { actions, byId, make, paragraph, redraw } from "../widgets/dom.js";
import { choiceButton, doubtView, troubleViews, warningViews } from "../widgets/doubts.js";
import { capitalised, countOf } from "../widgets/words.js";
import { correct, leaveOut } from "./correction.js";

const PAUSE_MS = 200;
const MOST_UNREAD_LINES = 200;
const ROW_ACTIONS = [
  { sign: "✎", verb: "Correct", act: correct },
  { sign: "×", verb: "Leave out", act: leaveOut },
];

/** @type {CaseTable} */
let table;
/** @type {Reply<ReadResult>} */
let read = {};
/**
 * Null once the tests have changed.
 * @type {Report | null}
 */
let judged = null;
let [isReadingStale, isJudgedStale] = [false, false];
let reading = new AbortController();
let timer = 0;

/** @param {Reading} one */
function readingView({ about, count, cases, warnings, choice }) {
  const box = make("div", { class: "scrolls", tabindex: "0" });
  new CaseTable(box).show(countOf(count, "case"), cases);
  return make(
    "section",
    { class: "reading" },
    paragraph("message", capitalised(about)),
    choice && actions(choiceButton(choice, "main")),
    ...warningViews(warnings),
    box,
  );
}

/** @param {Reading[]} readings */
function alternativeViews(readings) {
  const text =
    "The tests can be read in more than one way. Until you choose, an entry is judged by the one " +
    "that it fits best.";
  return [
    doubtView({ text, choices: [] }),
    make("div", { class: "pair" }, ...readings.map(readingView)),
  ];
}

/** @param {Reading} one */
function unreadViews({ about, compare, count, cases, skipped_lines: skipped, left_out: leftOut }) {
  const lines = bench.get("tests").split("\n");
  const listing = skipped
    .slice(0, MOST_UNREAD_LINES)
    .map((number) => `${number}: ${lines[number - 1] || ""}`);
  return [
    count > cases.length &&
      paragraph("quiet", `${countOf(count - cases.length, "more case")} are judged too.`),
    ...leftOut.map(({ text, choice }) =>
      doubtView({ text: `Left out: ${text}`, choices: [choice] }, "aside"),
    ),
    paragraph(
      "quiet",
      [about && `Read as ${about}`, compare && `compare: ${compare}`]
        .filter(Boolean)
        .join(" · "),
    ),
    skipped.length > 0 &&
      make(
        "details",
        { class: "plain" },
        make("summary", {}, `${countOf(skipped.length, "line")} with no case`),
        make("pre", {}, listing.join("\n")),
      ),
  ];
}

/** @param {Report} report */
function titleOf({ facts, cases }) {
  const { length } = cases.filter(({ verdict }) => !verdict);
  return capitalised(facts) + (length > 0 ? ` · ${length.toLocaleString("en")} not run` : "");
}

function markStaleness() {
  table.box.classList.toggle("stale", isReadingStale || (judged !== null && isJudgedStale));
}

function draw() {
  markStaleness();
  const readings = (read.result && read.result.readings) || [];
  const only = readings.length === 1 ? readings[0] : null;
  // The verdict has the same error, if there is an entry.
  const hasEntry = bench.get(".") !== "";
  redraw(byId("reading"), [read, hasEntry], () => [
    ...(hasEntry ? [] : troubleViews(read)),
    ...(readings.length > 1 ? alternativeViews(readings) : warningViews(only ? only.warnings : [])),
  ]);
  redraw(byId("unread"), only, () => (only ? unreadViews(only) : []));
  const rowActions = only && ["", "samples"].includes(bench.get("source")) ? ROW_ACTIONS : [];
  // A lone output is all in its editor, or in the report.
  const isSaid =
    ["output", "quine"].includes(bench.get("source")) ||
    (judged && judged.failure && judged.cases.length === 1 && judged.failure.input === "");
  if (isSaid) table.show("", []);
  else if (judged && judged.cases.length > 0)
    table.show(titleOf(judged), judged.cases, rowActions);
  else table.show("The cases as read", only ? only.cases : [], rowActions);
}

async function readTests() {
  const { signal } = reading;
  const reply = bench.hasTests ? await runJob("read", bench.request(), signal) : {};
  if (signal.aborted) return;
  read = reply;
  isReadingStale = false;
  draw();
  bench.read.tell(read.result || {});
}

/** @param {number} delay */
function readAgain(delay) {
  reading.abort();
  reading = new AbortController();
  judged = null;
  isReadingStale = true;
  markStaleness();
  clearTimeout(timer);
  timer = window.setTimeout(readTests, delay);
}

export function startCases() {
  table = new CaseTable(byId("cases"));
  bench.opened.listen((what) => {
    judged = null;
    if (what === "question") {
      read = {};
      bench.read.tell({});
      readAgain(0);
    }
    draw();
  });
  bench.changed.listen((names) => {
    if (names.some(definesQuestion)) readAgain(PAUSE_MS);
    if (names.some((name) => judgedEntryOf(name) === bench.entry)) isJudgedStale = true;
    markStaleness();
  });
  bench.judged.listen((report) => {
    judged = report;
    isJudgedStale = false;
    draw();
  });
}
