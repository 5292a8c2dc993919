// The list of questions.

import { bench } from "../state/bench.js";
import {
  createQuestion,
  deleteQuestion,
  listed,
  openQuestion,
  restoreQuestion,
} from "../state/library.js";
import { reveal } from "../widgets/controls.js";
import { button, byId, find, make, redraw } from "../widgets/dom.js";
import { attempt, toast } from "../widgets/toast.js";

const UNTITLED = "New question";

/** @type {Listing} */
let listing = { questions: [], deleted: [] };

/**
 * On a narrow screen the list is a drawer.
 * @param {boolean} isOpen
 */
function setDrawer(isOpen) {
  byId("show-shelf").setAttribute("aria-expanded", String(isOpen));
}

function goToWork() {
  setDrawer(false);
  reveal(bench.hasTests ? bench.entry : "tests");
}

/**
 * One with no title is listed by its source's id, if it has one.
 * @param {Listed} question
 */
function titleOf({ id, title }) {
  const sources = [...find("#source", HTMLSelectElement).options];
  const source = sources.find(({ value }) => value !== "" && value === title);
  const given = id === bench.question.id && bench.get("title");
  return given || (source ? source.text : title) || UNTITLED;
}

/** @param {Listed} question */
async function remove(question) {
  const title = titleOf(question);
  await deleteQuestion(question.id);
  toast(`Deleted “${title}”.`, () => restoreQuestion(question.id));
  byId("undo").focus();
}

/** @param {Listed} question */
function keptRow(question) {
  const title = titleOf(question);
  const isOpen = question.id === bench.question.id;
  const opener = button("", () => attempt(() => openQuestion(question.id).then(goToWork)), {
    class: "bare open",
    title,
    "aria-current": String(isOpen),
  });
  opener.append(make("span", {}, title), make("small", { title: "The best score" }, question.best));
  return make(
    "li",
    {},
    opener,
    isOpen &&
      button("×", () => attempt(() => remove(question)), {
        class: "bare",
        title: "Delete",
        "aria-label": `Delete ${title}`,
      }),
  );
}

/** @param {Listed} question */
function deletedRow(question) {
  const restore = () => attempt(() => restoreQuestion(question.id).then(goToWork));
  return make(
    "li",
    {},
    make("span", {}, titleOf(question)),
    button("Restore", restore, { class: "bare", "aria-label": `Restore ${titleOf(question)}` }),
  );
}

function draw() {
  const { questions, deleted } = listing;
  const shown = questions.map((question) => [question.id, titleOf(question), question.best]);
  redraw(byId("questions"), [shown, bench.question.id], () => questions.map(keptRow));
  redraw(find("#deleted ul", HTMLElement), deleted, () => deleted.map(deletedRow));
  byId("deleted").hidden = deleted.length === 0;
  const open = questions.find(({ id }) => id === bench.question.id);
  const title = open ? titleOf(open) : UNTITLED;
  find("#title", HTMLInputElement).placeholder = title;
  document.title = `${title} · golfjudge`;
}

/** @param {Catalogue} catalogue */
export function startShelf({ folder }) {
  byId("folder").textContent = `Kept in ${folder}`;
  listed.listen((latest) => {
    listing = latest;
    draw();
  });
  bench.keepDrawn(draw);
  byId("new-question").onclick = () => {
    if (bench.names.length > 0) attempt(() => createQuestion({}));
    goToWork();
  };
  const toggle = byId("show-shelf");
  toggle.onclick = () => {
    setDrawer(toggle.getAttribute("aria-expanded") !== "true");
    byId("new-question").focus();
  };
  byId("shelf").onkeydown = ({ key }) => {
    if (key !== "Escape") return;
    setDrawer(false);
    toggle.focus();
  };
  find("main", HTMLElement).addEventListener("focusin", () => setDrawer(false));
}
