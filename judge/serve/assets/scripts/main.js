import { startAudit } from "./panels/audit.js";
import { startCases } from "./panels/cases.js";
import { startConflicts } from "./panels/conflicts.js";
import { startEntries } from "./panels/entries.js";
import { startInForce } from "./panels/in_force.js";
import { startJudging } from "./panels/judging.js";
import { startLanguage } from "./panels/language.js";
import { startPosting } from "./panels/posting.js";
import { startRanking } from "./panels/ranking.js";
import { startSamples } from "./panels/samples.js";
import { startSaving } from "./panels/saving.js";
import { startScore } from "./panels/score.js";
import { startSearch } from "./panels/search.js";
import { startSettings } from "./panels/settings.js";
import { startShelf } from "./panels/shelf.js";
import { startTests } from "./panels/tests.js";
import { startVersions } from "./panels/versions.js";
import { bench } from "./state/bench.js";
import { openFirstQuestion } from "./state/library.js";
import { reveal, startControls } from "./widgets/controls.js";
import { startDividers } from "./widgets/dividers.js";
import { byId } from "./widgets/dom.js";
import { startJobs } from "./widgets/job.js";
import { startTabs } from "./widgets/tabs.js";
import { startToasts } from "./widgets/toast.js";

async function start() {
  /** @type {Catalogue} */
  const catalogue = await (await fetch("choices.json")).json();
  // Controls are filled in after the panels have made theirs.
  const starters = [
    startTabs,
    startDividers,
    startToasts,
    startJobs,
    startShelf,
    startSaving,
    startConflicts,
    startEntries,
    startLanguage,
    startScore,
    startTests,
    startSamples,
    startSettings,
    startInForce,
    startJudging,
    startCases,
    startSearch,
    startAudit,
    startVersions,
    startPosting,
    startRanking,
    startControls,
  ];
  for (const starter of starters) starter(catalogue);
  await openFirstQuestion();
  byId("app").hidden = false;
  reveal(bench.hasTests ? bench.entry : "tests");
}

start().catch((error) => {
  byId("startup").textContent = `The page could not start: ${error.message}`;
  throw error;
});
