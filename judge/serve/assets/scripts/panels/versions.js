// Every version that passed: compared with the editor's or with each other, and restored.

import { bench, judgedEntryOf } from "../state/bench.js";
import { reveal } from "../widgets/controls.js";
import { differenceView } from "../widgets/difference.js";
import { button, byId, make, paragraph, redraw } from "../widgets/dom.js";
import { setUndoably } from "../widgets/toast.js";
import { onOneLine, when } from "../widgets/words.js";

const LONGEST_PREVIEW = 160;

/**
 * The ids of at most two, in the order in which they were picked.
 * @type {string[]}
 */
let picked = [];

/** @param {Version} version */
const nameOf = ({ language_name: language, score_text: score }) => `${language}, ${score}`;

/** @param {Version} version */
function restore(version) {
  const entry = bench.golfed;
  const fields = Object.entries(version.fields).map(([key, text]) => [entry + key, text]);
  reveal(entry);
  setUndoably(
    { ...bench.blanksFor(entry, judgedEntryOf), ...Object.fromEntries(fields) },
    `Restored ${nameOf(version)}.`,
  );
}

/** @param {Version} version */
function pick({ id }) {
  picked = picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id].slice(-2);
  draw();
}

/** @param {Version} version */
function versionView(version) {
  const { id, language, is_current: isCurrent, time, code } = version;
  const isBest =
    version === bench.question.versions.find((one) => one.is_current && one.language === language);
  const name = `${nameOf(version)}, ${when(time)}`;
  return make(
    "li",
    {},
    make("b", {}, version.score_text),
    make(
      "div",
      {},
      make("code", {}, onOneLine(code, LONGEST_PREVIEW)),
      make(
        "small",
        { class: "quiet" },
        isBest && make("b", { class: "good" }, "Best · "),
        `${version.language_name} · ${when(time)}`,
        !isCurrent && " · passed earlier tests",
      ),
    ),
    button("Compare", () => pick(version), {
      "aria-pressed": String(picked.includes(id)),
      "aria-label": `Compare ${name}`,
    }),
    button("Restore", () => restore(version), { "aria-label": `Restore ${name}` }),
  );
}

function draw() {
  const { versions } = bench.question;
  byId("version-count").textContent = versions.length > 0 ? ` ${versions.length}` : "";
  redraw(byId("versions"), [versions, picked], () => [
    paragraph(
      "quiet",
      versions.length === 0
        ? "Each version that passes is kept here."
        : "Compare one with the editor's text, or two with each other.",
    ),
    make("ul", {}, ...versions.map(versionView)),
  ]);
  const sides = picked
    .flatMap((id) => versions.filter((version) => version.id === id))
    .map((version) => ({ title: nameOf(version), code: version.code }));
  if (sides.length === 1) sides.push({ title: "In the editor", code: bench.get(".") });
  redraw(byId("comparison"), sides, () =>
    sides.length === 2
      ? [differenceView([sides[0].title, sides[1].title], sides[0].code, sides[1].code)]
      : [],
  );
}

export function startVersions() {
  bench.opened.listen((what) => {
    if (what === "question") picked = [];
  });
  bench.keepDrawn(draw);
  bench.judged.listen(draw);
  bench.synced.listen(draw);
}
