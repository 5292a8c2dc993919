// A contest's samples, each an input and an output.

import { bench } from "../state/bench.js";
import { showFields } from "../widgets/controls.js";
import { button, byId, make, redraw } from "../widgets/dom.js";
import { setUndoably } from "../widgets/toast.js";

const MOST_SAMPLES = 999;

/** @param {number} number */
function sampleView(number) {
  const [input, output] = [`sample${number}.in`, `sample${number}.out`];
  /** @param {string} label @param {string} field */
  const side = (label, field) =>
    make(
      "label",
      { class: "field" },
      `${label} ${number}`,
      make("textarea", { "data-field": field, rows: "3", spellcheck: "false", wrap: "off" }),
    );
  const clear = () => setUndoably({ [input]: "", [output]: "" }, `Cleared sample ${number}.`);
  return make(
    "div",
    { class: "sample" },
    side("Input", input),
    side("Output", output),
    button("×", clear, { class: "bare", "aria-label": `Clear sample ${number}` }),
  );
}

/** There is always a blank one to fill in. Those that are there stay, so that typing is not disturbed. */
function draw() {
  const box = byId("samples");
  redraw(box, bench.question.id, () => []);
  const numbers = bench.names.map((name) => Number((/^sample(\d+)\./.exec(name) || [])[1] || 0));
  const wanted = Math.min(MOST_SAMPLES, Math.max(0, ...numbers) + 1);
  if (box.children.length >= wanted) return;
  while (box.children.length < wanted) box.append(sampleView(box.children.length + 1));
  showFields();
}

/** Samples bring a contest's rules, and take them along if the choice only passed through. */
function bringRules() {
  let areBrought = false;
  bench.opened.listen(() => (areBrought = false));
  byId("source").addEventListener("change", () => {
    if (areBrought && bench.get("rules") === "contest") bench.put("rules", "");
    areBrought = bench.get("source") === "samples" && !bench.has("rules");
    if (areBrought) bench.put("rules", "contest");
  });
}

export function startSamples() {
  bench.keepDrawn(draw);
  bringRules();
}
