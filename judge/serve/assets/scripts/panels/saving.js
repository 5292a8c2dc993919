// Says whether all that was typed is on disk, and where it is if not.

import { bench } from "../state/bench.js";
import { byId } from "../widgets/dom.js";

const isAtRisk = () => [...bench.visited.values()].some(({ unheld }) => unheld.size > 0);

/** @param {import("../state/server.js").Refusal} trouble */
function troubleText({ isOutage, message }) {
  const cause = isOutage ? message : `This question can't be saved: ${message}`;
  if (isAtRisk())
    return `${cause} The browser has no room for your text either, so copy it before you leave.`;
  const remedy = isOutage
    ? "when you open the address that golfjudge prints as it starts"
    : "as soon as it can be";
  return `${cause} What you type is kept in this browser, and is saved ${remedy}.`;
}

function draw() {
  const { unsaved, trouble } = bench.question;
  const waiting = trouble ? "Not saved yet" : "Saving…";
  byId("saved").textContent = unsaved.size > 0 ? waiting : "Saved";
  const alert = byId("offline");
  const text = trouble ? troubleText(trouble) : "";
  alert.hidden = text === "";
  if (alert.textContent !== text) alert.textContent = text;
}

export function startSaving() {
  bench.keepDrawn(draw);
  bench.synced.listen(draw);
  window.addEventListener("beforeunload", (event) => {
    if (isAtRisk()) event.preventDefault();
  });
}
