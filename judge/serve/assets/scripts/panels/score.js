// The score at each key, and how far it is from the best.

import { bench, definesQuestion, entryOf, TRUSTED } from "../state/bench.js";
import { runJob } from "../state/server.js";
import { byId, make, refill } from "../widgets/dom.js";
import { signed } from "../widgets/words.js";

/** @type {Score | null} */
let latest = null;
/**
 * The best before the version that has just passed.
 * @type {number | null}
 */
let beaten = null;
let counting = Promise.resolve();
let isWanted = false;
let rechecking = new AbortController();

/**
 * Of the versions in that language that pass the tests as they are.
 * @param {string} language
 */
function bestIn(language) {
  return bench.question.versions.find(
    (version) => version.is_current && version.language === language,
  );
}

/** Gives its text and its tone. */
function changeFromBest() {
  const best = latest && bench.entry !== TRUSTED && bestIn(latest.language);
  if (!best || !latest || latest.score === null) return ["", ""];
  if (beaten !== null && latest.score < beaten)
    return [`${signed(latest.score - beaten)}, a new best`, "good"];
  if (latest.score === best.score) return ["equals the best", "quiet"];
  return [`${signed(latest.score - best.score)} from the best, ${best.score_text}`, "quiet"];
}

function draw() {
  const scored = latest && latest.score !== null && bench.get(".") !== "" && latest;
  refill(byId("score"), scored && make("b", {}, scored.score_text), scored && ` ${scored.unit}`);
  const [text, tone] = scored ? changeFromBest() : ["", ""];
  Object.assign(byId("change"), { textContent: text, className: tone });
}

async function countOnce() {
  isWanted = false;
  const { question, entry } = bench;
  const fields = Object.fromEntries(
    bench.names.filter(entryOf).map((name) => [name, bench.get(name)]),
  );
  const { result = null } = await runJob("score", bench.request({ fields, question: "" }));
  if (question !== bench.question || entry !== bench.entry) return;
  latest = result;
  draw();
  if (!isWanted) bench.scored.tell(result);
}

/** Keys that come while one count is under way share the next. */
function count() {
  if (!isWanted) counting = counting.then(countOnce, countOnce);
  isWanted = true;
}

/** Once the tests have changed, the kept versions are judged again, shortest first. */
async function findBestAgain() {
  rechecking.abort();
  rechecking = new AbortController();
  const { question } = bench;
  const { result } = await runJob("best", bench.request(), rechecking.signal);
  if (result) bench.takeVersions(question, result.versions);
}

export function startScore() {
  bench.synced.listen(draw);
  bench.changed.listen((names) => names.some(definesQuestion) && rechecking.abort());
  bench.opened.listen(() => {
    latest = beaten = null;
    draw();
    count();
  });
  bench.changed.listen((names) => {
    if (!names.some(entryOf)) return;
    beaten = null;
    count();
  });
  bench.judged.listen((report) => {
    if (report && report.recheck) findBestAgain();
    beaten =
      report && report.verdict === "accepted" && !report.recheck && typeof report.best === "number"
        ? report.best
        : null;
    draw();
  });
}
