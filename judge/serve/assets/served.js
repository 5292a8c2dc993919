/* global byId, Fields, Outcome, runJob */

const PAUSE_MS = 300;
const SECONDS = { afterEachPass: 3, onRequest: 60 };
const TESTS = ["challenge", "tests", "rules", "compare", "separator", "columns"];
const FOLDED = ["kind", "flags", "header", "footer", "call", "stdin", "argv", "style"];
const ENTRY = ["entry", "language", ...FOLDED];
const SEARCH = ["second", "second_language", "spec"];
const EXAMPLE = {
  challenge: "",
  tests: "Rotate a list to the right.\n\n[1, 2, 3], 2 -> [2, 3, 1]\n[4, 5], 1    -> [5, 4]\n[7], 0       -> [7]\n",
  entry: "lambda l,n:l[-n:]+l[:-n]",
  language: "python3",
  second: "def f(l, n):\n    for _ in range(n):\n        l = l[-1:] + l[:-1]\n    return l",
  second_language: "",
  spec: "l: list(int(0..9), 1..8), n: int(0..20)",
};

class ServedPage {
  constructor() {
    this.fields = new Fields([...TESTS, ...ENTRY, ...SEARCH, "site", "earlier", "thread"],
      (name) => this.changed(name),
      (name) => this.notify(`The browser can't keep the ${name}, so a reload would lose it.`));
    for (const id of ["reading", "judging", "searching", "posting", "ranking"]) this[id] = new Outcome(id);
    this.scoring = new AbortController();
    this.isJudged = this.isRead = this.passes = false;
    this.showsModelledSpec = !this.fields.has("spec");
    this.listen();
    this.changed("entry");
  }

  listen() {
    const { fields } = this;
    byId("example").onclick = () => this.fill(EXAMPLE, "entry");
    byId("as-code").onclick = () => this.fill({ kind: "code" }, "entry");
    byId("search").onclick = () => this.search(SECONDS.onRequest);
    byId("write").onclick = () => this.writePost();
    byId("rank").onclick = () => this.rank();
    byId("copy-post").onclick = (event) => this.copy(event.target, byId("post").value);
    byId("thread-file").onchange = async ({ target }) => {
      if (target.files.length > 0) fields.set({ thread: await target.files[0].text() });
    };
    // The plain text of a copied page has lost its code blocks and links.
    byId("thread").onpaste = (event) => {
      const html = event.clipboardData.getData("text/html");
      if (!html.includes("data-answerid")) return;
      event.preventDefault();
      fields.set({ thread: html });
    };
    document.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape") return;
      for (const outcome of [this.judging, this.searching, this.posting, this.ranking]) outcome.stop();
    });
  }

  notify(text) {
    Object.assign(byId("notice"), { hidden: false, textContent: text });
  }

  // The button that does this vanishes, so the focus needs a new place.
  fill(values, focused) {
    this.fields.set(values);
    this.fields.editors[focused].focus();
  }

  copy(button, text) {
    navigator.clipboard.writeText(text).then(() => {
      const label = button.textContent;
      if (label === "Copied") return;
      button.textContent = "Copied";
      setTimeout(() => (button.textContent = label), 1500);
    }, () => this.notify("The browser does not let the page copy. Select the text, and press Ctrl+C."));
  }

  get isBuiltIn() {
    return this.fields.has("challenge");
  }

  get hasTests() {
    return this.isBuiltIn || this.fields.has("tests");
  }

  // A spec that is only our guess must not be sent as the user's word.
  get spec() {
    return this.showsModelledSpec || this.isBuiltIn ? "" : this.fields.get("spec");
  }

  changed(name) {
    const { fields } = this;
    if (name === "spec") this.showsModelledSpec = false;
    if (name === "spec") byId("modelled").hidden = true;
    if (TESTS.includes(name)) {
      this.isRead = false;
      this.reading.outdate();
    }
    if (TESTS.includes(name) || name === "thread" || name === "spec") {
      this.ranking.outdate();
      byId("copy-board").hidden = true;
    }
    if (ENTRY.includes(name)) this.count();
    if (!SEARCH.includes(name) && name !== "thread") {
      this.posting.clear();
      byId("finished").hidden = true;
    }
    byId("pasted").hidden = byId("inputs").hidden = this.isBuiltIn;
    if (name === "challenge") fields.editors.tests.refresh();
    byId("example").hidden = ["tests", "entry", "second"].some((one) => fields.has(one));
    if (![...TESTS, ...ENTRY, ...SEARCH].includes(name)) return;
    if (!SEARCH.includes(name)) {
      this.isJudged = false;
      this.judging.outdate();
    }
    this.searching.outdate();
    byId("add").hidden = true;
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.refresh(), PAUSE_MS);
  }

  async refresh() {
    const turn = this.pause;
    if (!this.isRead) this.read();
    const hasEntry = this.fields.get("entry") !== "";
    if (!hasEntry || !this.hasTests) {
      this.judging.clear();
      this.passes = hasEntry;
    } else if (!this.isJudged) {
      const result = await this.judging.run({ job: "judge", ...this.fields.pick(...TESTS, ...ENTRY) });
      if (turn !== this.pause) return;
      this.isJudged = true;
      this.passes = result !== null && result.verdict === "accepted";
    }
    if (this.passes && (this.isBuiltIn || this.fields.has("second"))) this.search(SECONDS.afterEachPass);
    else this.searching.clear();
  }

  async read() {
    this.isRead = true;
    this.fields.markUnread([]);
    if (!this.hasTests) this.reading.clear();
    const result = this.hasTests && await this.reading.run({ job: "read", ...this.fields.pick(...TESTS) });
    if (!this.isRead) return;
    const { skipped_lines = [], spec = "" } = result || {};
    this.fields.markUnread(skipped_lines);
    if (!this.fields.has("spec")) this.showsModelledSpec = true;
    if (this.showsModelledSpec) this.fields.put("spec", spec);
    byId("modelled").hidden = !this.showsModelledSpec || spec === "";
  }

  async count() {
    this.scoring.abort();
    this.scoring = new AbortController();
    const { signal } = this.scoring;
    const pasted = this.fields.pick(...ENTRY);
    const inUse = FOLDED.filter((name) => this.fields.has(name));
    byId("in-use").textContent = inUse.length > 0 ? `(set: ${inUse.join(", ")})` : "";
    const { result = {} } = await runJob({ job: "score", ...pasted }, signal);
    if (signal.aborted) return;
    byId("score").textContent = result.score || "";
    this.fields.highlight("entry", result.highlighting);
    this.fields.highlight("second", this.fields.has("second_language") ? "" : result.highlighting);
    byId("posted").hidden = !result.is_posted;
    byId("unpack").hidden = !result.parts;
    const earlier = /\s/.test(pasted.entry.trim()) ? { earlier: pasted.entry } : {};
    byId("unpack").onclick = () => this.fill({ ...result.parts, ...earlier }, "entry");
  }

  async search(seconds) {
    byId("add").hidden = true;
    const result = await this.searching.run({
      job: "fuzz", seconds: String(seconds), ...this.fields.pick(...TESTS, ...ENTRY, ...SEARCH), spec: this.spec,
    });
    if (!result || !result.tests) return;
    byId("add").hidden = false;
    byId("add").onclick = () => this.fill({ tests: result.tests }, "entry");
  }

  async writePost() {
    byId("finished").hidden = true;
    const result = await this.posting.run({ job: "post", ...this.fields.pick(...TESTS, ...ENTRY, "site", "earlier") });
    if (!result) return;
    byId("finished").hidden = false;
    byId("post").value = result.post;
    Object.assign(byId("link"), { hidden: !result.link, href: result.link });
  }

  async rank() {
    byId("copy-board").hidden = true;
    const result = await this.ranking.run({ job: "rank", ...this.fields.pick(...TESTS, "thread"), spec: this.spec });
    if (!result) return;
    byId("copy-board").hidden = false;
    byId("copy-board").onclick = (event) => this.copy(event.target, result.markdown);
  }
}

fetch("choices.json").then((response) => response.json()).then(({ challenges, languages }) => {
  const offer = (id, choices) => byId(id).append(...choices.map((one) => new Option(one.name, one.id)));
  offer("challenge", challenges);
  offer("language", languages);
  offer("second_language", [{ id: "", name: "Same language" }, ...languages]);
  byId("language").value = "python3";
  window.page = new ServedPage();
});
