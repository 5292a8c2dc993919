import { runJob, stopJob } from "../state/server.js";
import { button, byId, find, make, refill } from "./dom.js";

// Controls that showed for less would only flicker.
const QUICK_MS = 400;

/** @type {Map<string, Pick<Job<"judge">, "runButton" | "stop">>} */
export const jobs = new Map();

/**
 * One kind of long job: its buttons, its progress, and the box for what it gave.
 * @template {keyof Results} Kind
 */
export class Job {
  /** @param {Kind} kind @param {string} barId @param {string} boxId @param {() => unknown} onRun */
  constructor(kind, barId, boxId, onRun) {
    this.kind = kind;
    this.box = byId(boxId);
    this.runButton = find(`#${barId} .run`, HTMLButtonElement);
    this.runButton.onclick = onRun;
    this.meter = make("progress", { max: "1", "aria-label": "Progress" });
    this.phase = make("span", { class: "quiet" });
    const stopButton = button("Stop", () => this.stop(), { title: "Escape" });
    this.working = make(
      "span",
      { class: "working", hidden: "" },
      stopButton,
      this.meter,
      this.phase,
    );
    byId(barId).append(this.working);
    /** @type {{ id: string, aborter: AbortController, start: number, isStopped: boolean } | null} */
    this.running = null;
    jobs.set(kind, this);
  }

  /**
   * Gives null if it was outdated meanwhile.
   * @param {object} request
   */
  async run(request) {
    this.outdate();
    const aborter = new AbortController();
    const running = {
      id: crypto.randomUUID(),
      aborter,
      start: performance.now(),
      isStopped: false,
    };
    this.running = running;
    this.box.setAttribute("aria-busy", "true");
    const reply = await runJob(
      this.kind,
      { ...request, id: running.id },
      aborter.signal,
      (step) => {
        if (this.running === running) this.showProgress(step);
      },
    );
    if (this.running !== running) return null;
    this.settle();
    return reply;
  }

  /** @param {Step} step */
  showProgress({ phase, done, fraction }) {
    if (!this.running || performance.now() - this.running.start < QUICK_MS) return;
    this.working.hidden = false;
    if (fraction === null) this.meter.removeAttribute("value");
    else this.meter.value = fraction;
    const doing = done > 0 ? `${phase}: ${done.toLocaleString("en")}` : "running…";
    this.phase.textContent = this.running.isStopped ? "stopping…" : doing;
  }

  /** It ends with the best found so far. Until its progress shows, the server may not know of it. */
  stop() {
    if (!this.running || this.working.hidden) return;
    this.running.isStopped = true;
    stopJob(this.running.id);
  }

  settle() {
    if (this.working.contains(document.activeElement)) this.runButton.focus();
    this.working.hidden = true;
    this.box.removeAttribute("aria-busy");
    this.running = null;
  }

  /** What it shows is no longer true of the fields, and what runs is no longer wanted. */
  outdate() {
    if (this.running) this.running.aborter.abort();
    this.settle();
    this.box.classList.add("stale");
  }

  clear() {
    this.outdate();
    this.show();
  }

  /** @param {import("./dom.js").Child[]} children */
  show(...children) {
    this.box.classList.remove("stale");
    refill(this.box, ...children);
    startPlayers();
  }
}

export function startJobs() {
  document.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") for (const job of jobs.values()) job.stop();
  });
}
