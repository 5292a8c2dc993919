// Each setting that bears on the verdict, beside it, with a button that clears it.

import { bench } from "../state/bench.js";
import { reveal } from "../widgets/controls.js";
import { button, byId, make, redraw } from "../widgets/dom.js";
import { doubtView } from "../widgets/doubts.js";
import { setUndoably } from "../widgets/toast.js";
import { onOneLine } from "../widgets/words.js";

const LONGEST_VALUE = 40;

/** @param {Setting} setting */
const fieldOf = ({ scope, key }) => (scope === "entry" ? bench.resolve(`.${key}`) : key);

/** @param {Setting} setting */
function chipOf(setting) {
  const { label, type } = setting;
  const field = fieldOf(setting);
  const opener = button(label, () => reveal(field), { class: "bare", title: bench.get(field) });
  if (type !== "switch") {
    opener.append(" ", make("code", {}, onOneLine(bench.get(field), LONGEST_VALUE)));
  }
  const clear = () => setUndoably({ [field]: "" }, `Cleared “${label}”.`);
  return make(
    "li",
    {},
    opener,
    button("×", clear, { class: "bare", "aria-label": `Clear ${label}` }),
  );
}

/**
 * Text from a command line may still have the shell's quotes. Flags are split as a shell would.
 * @param {Setting} setting
 */
function quotesView(setting) {
  const field = fieldOf(setting);
  const [, inside] = /^\s*'([^']+)'\s*$/.exec(bench.get(field)) || [];
  if (!inside || ["flags", "header", "footer"].includes(setting.key)) return null;
  return doubtView({
    text: `“${setting.label}” is taken as it stands, with its quotes.`,
    choices: [{ label: "Remove the quotes", set: { [field]: inside } }],
  });
}

/** @param {Catalogue} catalogue */
export function startInForce({ settings }) {
  // A language shows beside its editor.
  const listed = settings.filter(({ key }) => !/(^|\.)lang$/.test(key));
  bench.keepDrawn(() => {
    const inForce = listed.filter((setting) => bench.get(fieldOf(setting)) !== "");
    const values = inForce.map(fieldOf).map((field) => [field, bench.get(field)]);
    redraw(byId("in-force"), values, () => inForce.map(chipOf));
    redraw(byId("quoted"), values, () => inForce.map(quotesView));
  });
}
