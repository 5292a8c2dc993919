import { hold, release } from "./outbox.js";
import { ask, asRefusal } from "./server.js";
import { Signal } from "./signal.js";

const SAVE_DELAY_MS = 200;

/** @param {string} id @returns {StoredQuestion} */
export function blankQuestion(id) {
  return { id, fields: {}, revisions: {}, conflicts: [], versions: [] };
}

/** One question's fields, kept in step with its folder. */
export class Question {
  /** @param {StoredQuestion} stored */
  constructor({ id, fields, revisions, conflicts, versions }) {
    this.id = id;
    this.fields = fields;
    this.revisions = revisions;
    this.conflicts = conflicts;
    this.versions = versions;
    /** @type {Set<string>} */
    this.unsaved = new Set();
    /**
     * The unsaved fields for which the browser has no room.
     * @type {Set<string>}
     */
    this.unheld = new Set();
    /** @type {import("./server.js").Refusal | null} */
    this.trouble = null;
    this.timer = 0;
    this.lastSync = Promise.resolve();
    /** @type {Signal<string[]>} */
    this.changed = new Signal();
    this.synced = new Signal();
  }

  /** @param {string} field */
  get(field) {
    return this.fields[field] || "";
  }

  /**
   * Gives the fields that undo it.
   * @param {Fields} fields
   */
  set(fields) {
    const names = Object.keys(fields).filter((name) => fields[name] !== this.get(name));
    const before = Object.fromEntries(names.map((name) => [name, this.get(name)]));
    if (names.length === 0) return before;
    for (const name of names) {
      this.fields[name] = fields[name];
      this.markUnsaved(name);
    }
    if (this.timer === 0) this.timer = window.setTimeout(() => this.sync(), SAVE_DELAY_MS);
    this.changed.tell(names);
    return before;
  }

  /** @param {string} name */
  markUnsaved(name) {
    this.unsaved.add(name);
    if (hold(this.id, name, this.get(name), this.revisions[name] || "")) this.unheld.delete(name);
    else this.unheld.add(name);
  }

  /** Saves what changed here, and takes up what changed elsewhere. Each waits for the one before. */
  sync() {
    clearTimeout(this.timer);
    this.timer = 0;
    this.lastSync = this.lastSync.then(async () => {
      try {
        if (await this.save()) await this.load();
        this.trouble = null;
      } catch (error) {
        this.trouble = asRefusal(error);
      }
      this.synced.tell(undefined);
    });
    return this.lastSync;
  }

  /** Says whether the folder has news. */
  async save() {
    const names = [...this.unsaved];
    const fields = Object.fromEntries(names.map((name) => [name, this.get(name)]));
    const revisions = Object.fromEntries(names.map((name) => [name, this.revisions[name] || ""]));
    /** @type {Saved} */
    const saved = await ask("save", { id: this.id, fields, revisions });
    for (const name of names) {
      this.revisions[name] = saved.revisions[name];
      if (this.get(name) === fields[name]) this.markSaved(name);
      else this.markUnsaved(name);
    }
    this.conflicts = saved.conflicts;
    return this.changedElsewhere(saved).length > 0;
  }

  /** @param {string} name */
  markSaved(name) {
    this.unsaved.delete(name);
    this.unheld.delete(name);
    release(this.id, name);
  }

  /**
   * A field that is being typed in keeps its old revision, so that the server sees the conflict.
   * @param {Saved} saved
   */
  changedElsewhere({ revisions }) {
    return Object.keys({ ...revisions, ...this.revisions }).filter(
      (name) => !this.unsaved.has(name) && (revisions[name] || "") !== (this.revisions[name] || ""),
    );
  }

  async load() {
    /** @type {StoredQuestion} */
    const stored = await ask("open", { id: this.id });
    const names = this.changedElsewhere(stored);
    for (const name of names) {
      this.fields[name] = stored.fields[name] || "";
      this.revisions[name] = stored.revisions[name];
    }
    this.versions = stored.versions;
    if (names.length > 0) this.changed.tell(names);
  }
}
