// How one text becomes another, by characters: a golf is often a single line.

import { make } from "./dom.js";

/** @typedef {{ kind: "same" | "del" | "ins", text: string }} Run */

// Past this many pairs of characters, the whole middle counts as changed.
const LARGEST_TABLE = 4e6;
// Shorter agreements amid changes are chance, and only make them hard to read.
const SHORTEST_AGREEMENT = 3;

/**
 * By a longest common subsequence.
 * @param {string[]} from @param {string[]} to @returns {Run[]}
 */
function aligned(from, to) {
  if (from.length * to.length > LARGEST_TABLE) {
    return [
      { kind: "del", text: from.join("") },
      { kind: "ins", text: to.join("") },
    ];
  }
  const common = Array.from({ length: from.length + 1 }, () => new Uint16Array(to.length + 1));
  for (let i = from.length - 1; i >= 0; i--) {
    for (let j = to.length - 1; j >= 0; j--) {
      const skipping = Math.max(common[i + 1][j], common[i][j + 1]);
      common[i][j] = from[i] === to[j] ? common[i + 1][j + 1] + 1 : skipping;
    }
  }
  /** @type {Run[]} */
  const runs = [];
  for (let i = 0, j = 0; i < from.length || j < to.length;) {
    const isRemoved = j === to.length || (i < from.length && common[i + 1][j] >= common[i][j + 1]);
    const change = isRemoved ? "del" : "ins";
    const kind = from[i] === to[j] ? "same" : change;
    const text = kind === "ins" ? to[j] : from[i];
    if (kind !== "ins") i++;
    if (kind !== "del") j++;
    const last = runs[runs.length - 1];
    if (last && last.kind === kind) last.text += text;
    else runs.push({ kind, text });
  }
  return runs;
}

/**
 * Joins changes that lie close into one removal and one insertion.
 * @param {Run[]} runs
 */
function gathered(runs) {
  /** @type {Run[]} */
  const joined = [];
  let [removed, inserted] = ["", ""];
  const endChange = () => {
    joined.push({ kind: "del", text: removed }, { kind: "ins", text: inserted });
    [removed, inserted] = ["", ""];
  };
  for (const { kind, text } of runs) {
    if (kind === "same" && text.length >= SHORTEST_AGREEMENT) {
      endChange();
      joined.push({ kind, text });
    } else {
      if (kind !== "ins") removed += text;
      if (kind !== "del") inserted += text;
    }
  }
  endChange();
  return joined;
}

/** @param {string} before @param {string} after @returns {Run[]} */
function runsBetween(before, after) {
  const [from, to] = [[...before], [...after]];
  const shorter = Math.min(from.length, to.length);
  let [start, end] = [0, 0];
  while (start < shorter && from[start] === to[start]) start++;
  while (start + end < shorter && from[from.length - 1 - end] === to[to.length - 1 - end]) end++;
  return [
    { kind: "same", text: from.slice(0, start).join("") },
    ...gathered(aligned(from.slice(start, from.length - end), to.slice(start, to.length - end))),
    { kind: "same", text: from.slice(from.length - end).join("") },
  ];
}

/**
 * Both texts, each with what only it has marked.
 * @param {string} before @param {string} after
 */
export function markedPair(before, after) {
  const runs = runsBetween(before, after).filter(({ text }) => text !== "");
  /** @param {"del" | "ins"} own */
  const side = (own) =>
    make(
      "span",
      {},
      ...runs.map(({ kind, text }) =>
        kind === "same" ? text : kind === own && make(own, {}, text.replaceAll("\n", "↵\n")),
      ),
    );
  return [side("del"), side("ins")];
}

/** @param {[string, string]} titles @param {string} before @param {string} after */
export function differenceView(titles, before, after) {
  return make(
    "div",
    { class: "pair" },
    ...markedPair(before, after).map((side, index) =>
      make("section", {}, make("h3", {}, titles[index]), make("pre", {}, side)),
    ),
  );
}
