// The entry's language: its list, and a doubt where the page may have guessed it wrong.

import { bench } from "../state/bench.js";
import { store, storedTexts } from "../state/storage.js";
import { offer } from "../widgets/controls.js";
import { byId, find, refill } from "../widgets/dom.js";
import { doubtView } from "../widgets/doubts.js";

const RECENT_KEY = "golfjudge-languages-1";
const USUAL = ["javascript", "ruby", "c"];

/** Those in which entries last passed in this browser, latest first. */
function recentIds() {
  const stored = storedTexts("localStorage", RECENT_KEY)[RECENT_KEY];
  return stored ? stored.split(" ") : USUAL;
}

/** @param {Report} report */
function isInDoubt({ verdict, language }) {
  const hasPassed = bench.question.versions.some((version) => version.language === language);
  return verdict === "compile_error" && !bench.has(".lang") && !hasPassed;
}

/** @param {Report} report @param {Named[]} languages */
function guessView({ language, language_name: guess }, languages) {
  const field = bench.resolve(".lang");
  const others = recentIds().flatMap((recent) =>
    languages.filter(({ id }) => id === recent && id !== language),
  );
  return doubtView({
    text: `No language is chosen, so it was taken for ${guess}.`,
    choices: [
      { label: `It is ${guess}`, set: { [field]: language } },
      ...others.map(({ id, name }) => ({ label: `Run it as ${name}`, set: { [field]: id } })),
      { label: "Choose another", focus: field },
    ],
  });
}

/** @param {Catalogue} catalogue */
export function startLanguage({ languages }) {
  const list = find("#language", HTMLSelectElement);
  const automatic = new Option("Language", "");
  list.add(automatic);
  offer(list, languages);
  let isPosted = false;
  bench.scored.listen((score) => {
    if (!score) return;
    isPosted = score.is_posted;
    automatic.text = bench.has(".lang") ? "Automatic" : `Automatic: ${score.language_name}`;
  });
  bench.opened.listen(() => refill(byId("guess")));
  bench.judged.listen((report) => {
    refill(byId("guess"), report && !isPosted && isInDoubt(report) && guessView(report, languages));
    if (!report || report.verdict !== "accepted") return;
    const recent = [...new Set([report.language, ...recentIds()])];
    store(RECENT_KEY, recent.slice(0, USUAL.length + 1).join(" "));
  });
}
