// The verdict, after each pause in typing.

import { bench, definesQuestion, judgedEntryOf, TRUSTED } from "../state/bench.js";
import { byId } from "../widgets/dom.js";
import { troubleViews } from "../widgets/doubts.js";
import { Job } from "../widgets/job.js";
import { failureView, findingViews, messageOf, remarkViews } from "../widgets/report.js";
import { showPanel } from "../widgets/tabs.js";
import { capitalised, onOneLine, toneOf, verdictLabel } from "../widgets/words.js";

// The run starts early. Bad news waits for the whole pause, since half a word is seldom right.
const [HEAD_START_MS, PAUSE_MS] = [80, 300];
// So long the last verdict stands, greyed, which is calmer than a blank at each key.
const LINGER_MS = 1000;
const LONGEST_INPUT = 80;

/** @type {Job<"judge">} */
let job;
let [timer, lingering] = [0, 0];
let turn = 0;

/** @param {string} tone @param {string} verdict @param {string} reason */
function announce(tone, verdict, reason) {
  clearTimeout(lingering);
  byId("banner").className = tone;
  byId("verdict").textContent = verdict;
  byId("reason").textContent = capitalised(reason.split("\n")[0]);
}

/** @param {Report} report */
function reasonFor(report) {
  const { verdict, crash, doubts, facts } = report;
  if (crash) return crash.error;
  if (doubts.length > 0) return doubts[0].text;
  return verdict === "accepted" ? facts : messageOf(report);
}

/** @param {Report} report */
function announceRefutation({ verdict, failure }) {
  if (!failure || bench.entry === TRUSTED || byId("banner").className !== "good") return;
  const input = onOneLine(failure.input, LONGEST_INPUT);
  const trouble = toneOf(verdict) === "bad" ? "it fails on" : "it may fail on";
  announce("unsure", "Passes the tests", `but ${trouble} ${input}`);
}

function showIdle() {
  job.clear();
  const lacking = bench.isJudgeable
    ? "Write or paste an entry."
    : "Paste the tests, or choose a challenge.";
  announce("idle", "No verdict yet", lacking);
  bench.judged.tell(null);
}

/** @param {Reply<Report>} reply */
function show(reply) {
  const report = reply.result || null;
  if (report && report.versions && bench.entry !== TRUSTED)
    bench.question.versions = report.versions;
  bench.judged.tell(report);
  if (report) {
    const [reason, message] = [reasonFor(report), messageOf(report)];
    announce(toneOf(report.verdict), verdictLabel(report.verdict), reason);
    const { scrollWidth, clientWidth } = byId("reason");
    const isInBanner = reason === message && !message.includes("\n") && scrollWidth <= clientWidth;
    job.show(
      ...findingViews(report, isInBanner ? "" : message),
      ...troubleViews(reply),
      failureView(report),
      ...remarkViews(report),
    );
  } else {
    announce("unsure", "Not judged", reply.error || "");
    job.show(...troubleViews(reply));
  }
}

/** @param {number} quietUntil */
async function judge(quietUntil) {
  if (bench.get(".") === "" || !bench.isJudgeable) {
    showIdle();
    return;
  }
  const ownTurn = turn;
  const reply = await job.run(bench.request());
  if (!reply) return;
  if (!reply.result || reply.result.verdict !== "accepted") {
    await new Promise((resume) => setTimeout(resume, quietUntil - performance.now()));
  }
  if (ownTurn === turn) show(reply);
}

/** @param {boolean} isTyping */
function judgeAgain(isTyping) {
  ++turn;
  job.outdate();
  byId("banner").classList.add("stale");
  clearTimeout(timer);
  clearTimeout(lingering);
  lingering = window.setTimeout(() => announce("stale", "Judging…", ""), LINGER_MS);
  const quietUntil = isTyping ? performance.now() + PAUSE_MS : 0;
  timer = window.setTimeout(() => judge(quietUntil), isTyping ? HEAD_START_MS : 0);
}

export function startJudging() {
  job = new Job("judge", "judging", "report", () => judgeAgain(false));
  bench.opened.listen(() => {
    job.clear();
    announce("stale", "Judging…", "");
    judgeAgain(false);
  });
  bench.changed.listen((names) => {
    if (names.some((name) => definesQuestion(name) || judgedEntryOf(name) === bench.entry))
      judgeAgain(true);
  });
  bench.refuted.listen(announceRefutation);
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    judgeAgain(false);
  });
  byId("reason").onclick = (event) => {
    event.preventDefault();
    showPanel(job.box);
    byId("results").focus();
    byId("results").scrollIntoView();
  };
}
