// Each setting that bears on the verdict, beside it, with a button that clears it.

import { bench } from "../state/bench.js";
import { reveal } from "../widgets/controls.js";
import { button, byId, make, redraw } from "../widgets/dom.js";
import { setUndoably } from "../widgets/toast.js";
import { shortened } from "../widgets/words.js";

const LONGEST_VALUE = 40;

/** @param {Setting} setting */
const fieldOf = ({ scope, key }) => (scope === "entry" ? bench.resolve(`.${key}`) : key);

/** @param {Setting} setting */
function chipOf(setting) {
  const { label, type } = setting;
  const field = fieldOf(setting);
  const opener = button(label, () => reveal(field), { class: "bare", title: bench.get(field) });
  if (type !== "switch") {
    opener.append(
      " ",
      make("code", {}, shortened(bench.get(field).trim().replaceAll("\n", "↵"), LONGEST_VALUE)),
    );
  }
  const clear = () => setUndoably({ [field]: "" }, `Cleared “${label}”.`);
  return make(
    "li",
    {},
    opener,
    button("×", clear, { class: "bare", "aria-label": `Clear ${label}` }),
  );
}

/** @param {Catalogue} catalogue */
export function startInForce({ settings }) {
  // A language shows beside its editor.
  const listed = settings.filter(({ key }) => !/(^|\.)lang$/.test(key));
  bench.keepDrawn(() => {
    const inForce = listed.filter((setting) => bench.get(fieldOf(setting)) !== "");
    const values = inForce.map(fieldOf).map((field) => [field, bench.get(field)]);
    redraw(byId("in-force"), values, () => inForce.map(chipOf));
  });
}
