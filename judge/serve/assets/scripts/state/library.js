// The kept questions: which there are, and opening, making and deleting them.

import { bench, entryOf } from "./bench.js";
import { rescue } from "./outbox.js";
import { blankQuestion } from "./question.js";
import { ask } from "./server.js";
import { Signal } from "./signal.js";
import { storedTexts } from "./storage.js";

const POLL_MS = 2000;
// A tab that can save has done so by then.
const STRANDED_MS = 3000;
const OLD_DRAFT_PREFIX = "golfjudge-1-";

/** @type {Signal<Listing>} */
export const listed = new Signal();

/** Only the latest of several requests to open is heeded. */
let turn = 0;

export async function list() {
  /** @type {Listing} */
  const listing = await ask("list");
  listed.tell(listing);
  return listing;
}

/**
 * One that this tab has seen opens even without the server.
 * @param {string} id
 */
export async function openQuestion(id, entry = "entry") {
  const ownTurn = ++turn;
  const question = bench.visited.get(id) || bench.adopt(await ask("open", { id }));
  if (ownTurn !== turn) return;
  bench.open(question, entry);
  question.sync();
}

/**
 * It opens at once, even without the server: its first save makes its folder.
 * @param {Fields} fields
 */
export async function createQuestion(fields) {
  ++turn;
  const id = `${new Date().toISOString().slice(0, 10)}-${crypto.randomUUID().slice(0, 6)}`;
  bench.open(bench.adopt(blankQuestion(id)));
  bench.question.set(fields);
  await ask("create", { id, fields: {} });
  await list();
}

async function openNewest() {
  const [newest] = (await list()).questions;
  await (newest ? openQuestion(newest.id) : createQuestion({}));
}

/** @param {string} id */
export async function deleteQuestion(id) {
  const question = bench.visited.get(id);
  // A later save would bring it back.
  if (question) await question.sync();
  await ask("delete", { id });
  await (id === bench.question.id ? openNewest() : list());
}

/** @param {string} id */
export async function restoreQuestion(id) {
  await ask("restore", { id });
  await openQuestion(id);
  await list();
}

/** The page of release 1.1 kept one draft for the tab and one for the browser. Gives a new one's id. */
async function importOldDrafts() {
  let imported = "";
  for (const storage of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    const saved = Object.entries(storedTexts(storage, OLD_DRAFT_PREFIX)).map(([key, text]) => [
      key.slice(OLD_DRAFT_PREFIX.length),
      text,
    ]);
    if (saved.length === 0) continue;
    /** @type {{ id?: string }} */
    const { id } = await ask("import", { saved: Object.fromEntries(saved) });
    imported = id || imported;
  }
  return imported;
}

async function catchUp() {
  await rescue(STRANDED_MS);
  const behind = [...bench.visited.values()].filter(
    (one) => one === bench.question || one.unsaved.size > 0,
  );
  await Promise.all(behind.map((question) => question.sync()));
  // The question's own trouble is shown, and is the same.
  await list().catch(() => {});
}

async function poll() {
  if (!document.hidden) await catchUp();
  setTimeout(poll, POLL_MS);
}

export async function openFirstQuestion() {
  await rescue(0);
  const imported = await importOldDrafts();
  const place = new URLSearchParams(location.hash.slice(1));
  const wanted = imported || place.get("question");
  const known = (await list()).questions.find(({ id }) => id === wanted);
  bench.opened.listen(() => {
    history.replaceState(
      null,
      "",
      `#${new URLSearchParams({ question: bench.question.id, entry: bench.entry })}`,
    );
  });
  await (known
    ? openQuestion(known.id, entryOf(place.get("entry") || "") || "entry")
    : openNewest());
  document.addEventListener("visibilitychange", catchUp);
  setTimeout(poll, POLL_MS);
}
