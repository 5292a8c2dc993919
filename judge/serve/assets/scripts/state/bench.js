// The question and the entry that are open. The panels know of each other only through it.

import { blankQuestion, Question } from "./question.js";
import { Signal } from "./signal.js";

export const TRUSTED = "second";
export const ENTRIES = ["entry", ...[2, 3, 4, 5, 6, 7, 8, 9].map((number) => `entry${number}`)];
const EARLIER_POST = ".earlier";
const OWN_SOURCES = ["", "samples", "output", "quine"];
const NOT_FOR_JUDGING = ["title", "site", "thread"];

/**
 * The entry that a field is part of, or "".
 * @param {string} field
 */
export function entryOf(field) {
  const [owner] = field.split(".");
  return owner === TRUSTED || ENTRIES.includes(owner) ? owner : "";
}

/**
 * The entry whose verdict the field bears on, or "".
 * @param {string} field
 */
export function judgedEntryOf(field) {
  return field.endsWith(EARLIER_POST) ? "" : entryOf(field);
}

/**
 * Whether the field bears on every entry's verdict.
 * @param {string} field
 */
export function definesQuestion(field) {
  return entryOf(field) === "" && !NOT_FOR_JUDGING.includes(field);
}

class Bench {
  constructor() {
    this.question = new Question(blankQuestion(""));
    /** The one in the editor. */
    this.entry = "entry";
    /** The same, unless that is the second version. */
    this.golfed = "entry";
    /** @type {Map<string, Question>} */
    this.visited = new Map();

    /** @type {Signal<"question" | "entry">} */
    this.opened = new Signal();
    /** @type {Signal<string[]>} */
    this.changed = new Signal();
    this.synced = new Signal();
    /** @type {Signal<ReadResult>} */
    this.read = new Signal();
    /** @type {Signal<Score | null>} */
    this.scored = new Signal();
    /**
     * With null if there was nothing to judge, or no verdict.
     * @type {Signal<Report | null>}
     */
    this.judged = new Signal();
    /**
     * The search has found an input on which the golfed entry fails, or may.
     * @type {Signal<Report>}
     */
    this.refuted = new Signal();
    /** @type {Signal<Crash>} */
    this.crashed = new Signal();
    /** @type {Signal<number>} */
    this.sentToLine = new Signal();
  }

  /** @param {StoredQuestion} stored */
  adopt(stored) {
    const question = new Question(stored);
    question.changed.listen((names) => question === this.question && this.changed.tell(names));
    question.synced.listen(() => this.synced.tell(undefined));
    this.visited.set(question.id, question);
    return question;
  }

  /** @param {Question} question */
  open(question, entry = "entry") {
    const news = question === this.question ? "entry" : "question";
    if (news === "entry" && entry === this.entry) return;
    if (entry !== TRUSTED) this.golfed = entry;
    else if (news === "question") this.golfed = "entry";
    this.question = question;
    this.entry = entry;
    this.opened.tell(news);
  }

  /** @param {Question} question @param {Version[]} versions */
  takeVersions(question, versions) {
    question.versions = versions;
    this.synced.tell(undefined);
  }

  /** @param {string} entry */
  select(entry) {
    this.open(this.question, entry);
  }

  /**
   * "." is the open entry, and ".flags" its flags.
   * @param {string} field
   */
  resolve(field) {
    if (field === ".") return this.entry;
    // The second version is never posted.
    if (field === EARLIER_POST) return this.golfed + field;
    return field.startsWith(".") ? this.entry + field : field;
  }

  /** @param {string} field */
  get(field) {
    return this.question.get(this.resolve(field));
  }

  /** @param {string} field */
  has(field) {
    return this.get(field).trim() !== "";
  }

  /** @param {string} field @param {string} text */
  put(field, text) {
    this.question.set({ [this.resolve(field)]: text });
  }

  /** The names of those that are set. */
  get names() {
    return Object.keys(this.question.fields).filter((name) => this.get(name) !== "");
  }

  /**
   * The fields that would remove an entry.
   * @param {string} entry
   */
  blanksFor(entry, ownerOf = entryOf) {
    return Object.fromEntries(
      this.names.filter((name) => ownerOf(name) === entry).map((name) => [name, ""]),
    );
  }

  get freeEntry() {
    return ENTRIES.find((entry) => !this.names.some((name) => entryOf(name) === entry));
  }

  get isBuiltIn() {
    return !OWN_SOURCES.includes(this.get("source"));
  }

  get hasTests() {
    const source = this.get("source");
    if (source === "samples") return this.names.some((name) => name.startsWith("sample"));
    return source === "" || source === "output" ? this.has(source || "tests") : true;
  }

  /** A checker alone is a question with no input, unless inputs are given for a search. */
  get isJudgeable() {
    return this.hasTests || (this.has("checker") && !this.has("input"));
  }

  /**
   * A thread may be long, and only a ranking needs it. The question's folder may have more
   * settings and files.
   * @param {object} [more]
   */
  request(more) {
    const fields = { ...this.question.fields };
    delete fields.thread;
    return { fields, question: this.question.id, entry: this.entry, ...more };
  }

  /**
   * Calls it now, and after each change of any kind.
   * @param {() => void} draw
   */
  keepDrawn(draw) {
    this.opened.listen(draw);
    this.changed.listen(draw);
    draw();
  }
}

export const bench = new Bench();
