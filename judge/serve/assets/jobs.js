/* global byId, element, startPlayers, TextDecoderStream */
/* exported runJob, Outcome */

const send = (path, form, signal) => fetch(path, {
  method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(form), signal,
});

// Gives the job's last line, which has its result or its error. Aborting cancels the job.
async function runJob(form, signal, onProgress = () => {}) {
  try {
    const response = await send("run", form, signal);
    if (!response.ok) return { error: await response.text() };
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      const lines = (unfinished + part.value).split("\n");
      unfinished = lines.pop();
      for (const line of lines.map((text) => JSON.parse(text))) {
        if (!line.progress) return line;
        onProgress(line.progress);
      }
    }
  } catch (error) {
    // The server refuses so much unread, and a browser may then not see why.
    if (new Blob([JSON.stringify(form)]).size > 8 << 20) return { error: "the page takes at most 8 MiB of text" };
  }
  return { error: "golfjudge does not answer. Start 'golfjudge serve' again, and open its new address." };
}

// A part of the page that shows what one kind of job gave, or how far it has got.
class Outcome {
  constructor(id) {
    this.box = byId(id);
    this.result = this.box.querySelector(".result");
    this.verdict = element("span", { className: "headline" });
    this.verdict.setAttribute("role", "status");
    this.meter = element("progress", { max: 1 });
    this.phase = element("span", { className: "quiet" });
    this.stopButton = element("button", { type: "button", className: "stop", onclick: () => this.stop() }, "Stop");
    this.working = [this.meter, this.phase, this.stopButton];
    this.box.querySelector(".bar").append(this.verdict, ...this.working);
    this.box.tabIndex = -1;
    this.job = null;
    this.settle();
  }

  // What it shows is no longer true of the fields, and what runs is no longer wanted.
  outdate() {
    if (this.job) this.job.aborter.abort();
    this.settle();
    this.box.classList.add("stale");
  }

  clear() {
    this.outdate();
    this.show({ result: { html: "" }, warnings: [] });
  }

  stop() {
    if (!this.job) return;
    this.job.isStopped = true;
    this.phase.textContent = "stopping…";
    if (this.job.hasBegun) send("stop", { id: this.job.id }).catch(() => {});
  }

  // Gives the result; null if there is none, or if it was outdated.
  async run(form) {
    this.outdate();
    const job = { id: String(Math.random()), aborter: new AbortController(), start: performance.now() };
    this.job = job;
    this.box.setAttribute("aria-busy", "true");
    const reply = await runJob({ ...form, id: job.id }, job.aborter.signal, (step) => this.showProgress(job, step));
    if (this.job !== job) return null;
    this.settle();
    this.show(reply);
    return reply.result || null;
  }

  showProgress(job, { phase, done, fraction }) {
    if (this.job !== job) return;
    const isFirst = !job.hasBegun;
    job.hasBegun = true;
    if (job.isStopped) return isFirst && this.stop();
    if (performance.now() - job.start < 400) return;
    for (const part of this.working) part.hidden = false;
    if (fraction === null) this.meter.removeAttribute("value");
    else this.meter.value = fraction;
    this.phase.textContent = done > 0 ? `${phase}: ${done.toLocaleString("en")}` : "running…";
  }

  settle() {
    if (document.activeElement === this.stopButton) this.box.focus();
    for (const part of this.working) part.hidden = true;
    this.box.removeAttribute("aria-busy");
    this.job = null;
  }

  // The server has escaped all that is in `html`. Everything else stays text.
  show({ result, warnings, error }) {
    this.box.classList.remove("stale");
    this.verdict.innerHTML = (result && result.verdict_html) || "";
    if (!result) return this.result.replaceChildren(element("p", { className: "message unsure" }, error));
    this.result.innerHTML = result.html;
    this.result.prepend(...warnings.map((warning) => element("p", { className: "note" }, warning)));
    startPlayers();
  }
}
