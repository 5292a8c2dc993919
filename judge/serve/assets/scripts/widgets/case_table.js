import { hasFailed, hasGrid, sidesOf } from "./case_sides.js";
import { button, findAll, make, refill } from "./dom.js";
import { countOf, toneOf, verdictLabel } from "./words.js";

/** @typedef {{ sign: string, verb: string, act: (one: Case) => unknown }} RowAction */

// More are drawn as the end comes into view, so thousands cost no more than these.
const ROWS_AT_A_TIME = 30;
const FEWEST_TO_FILTER = 16;

/** All the cases, the failed ones first. It is one stop for Tab, and the arrows go from row to row. */
export class CaseTable {
  /** @param {HTMLElement} box */
  constructor(box) {
    this.box = box;
    /** @type {Case[]} */
    this.cases = [];
    /**
     * Those that pass the filter, in order.
     * @type {Case[]}
     */
    this.listed = [];
    /** @type {RowAction[]} */
    this.actions = [];
    this.title = make("h2", {});
    this.filter = make("input", {
      type: "search",
      placeholder: "Filter",
      "aria-label": "Filter the cases",
    });
    this.pictures = make("input", { type: "checkbox", checked: "" });
    this.picturesLabel = make("label", { class: "switch" }, this.pictures, "Pictures");
    this.head = make("tr", {});
    this.body = make("tbody", { class: "roving" });
    this.more = button("", () => this.drawMore(), { class: "bare more" });
    this.filter.oninput = this.pictures.oninput = () => this.draw();
    this.body.onkeydown = (event) => this.moveByArrow(event);
    this.body.addEventListener("focusin", () => this.enter(this.focusedRow));
    new IntersectionObserver(
      (seen) => seen.some((one) => one.isIntersecting) && this.drawMore(),
    ).observe(this.more);
    box.hidden = true;
    box.append(
      make("div", { class: "heading" }, this.title, this.picturesLabel, this.filter),
      make("table", { class: "cases" }, make("thead", {}, this.head), this.body),
      this.more,
    );
  }

  /** @param {string} title @param {Case[]} cases @param {RowAction[]} [actions] */
  show(title, cases, actions = []) {
    this.title.textContent = title;
    this.cases = [...cases.filter(hasFailed), ...cases.filter((one) => !hasFailed(one))];
    this.actions = actions;
    this.box.hidden = cases.length === 0;
    this.filter.hidden = cases.length < FEWEST_TO_FILTER;
    if (this.filter.hidden) this.filter.value = "";
    this.picturesLabel.hidden = !this.cases.slice(0, ROWS_AT_A_TIME).some(hasGrid);
    this.draw();
  }

  get hasOutputs() {
    return this.cases.length > 0 && this.cases[0].verdict !== undefined;
  }

  get focusedRow() {
    return [...this.body.rows].findIndex((row) => row.contains(document.activeElement));
  }

  draw() {
    const wanted = this.filter.value;
    this.listed = this.cases.filter(({ name, input, expected }) =>
      [name, input, expected].some((text) => text.includes(wanted)),
    );
    const headings = ["Case", "Input", "Expected", ...(this.hasOutputs ? ["Output"] : [])];
    refill(
      this.head,
      ...headings.map((heading) => make("th", { scope: "col" }, heading)),
      this.actions.length > 0 && make("th", { "aria-label": "Actions" }),
    );
    const count = Math.max(ROWS_AT_A_TIME, this.focusedRow + 2);
    refill(this.body, ...this.listed.slice(0, count).map((one) => this.rowOf(one)));
    this.enter(Math.max(0, this.focusedRow));
    this.countRest();
  }

  drawMore() {
    const drawn = this.body.rows.length;
    this.body.append(
      ...this.listed.slice(drawn, drawn + ROWS_AT_A_TIME).map((one) => this.rowOf(one)),
    );
    this.countRest();
  }

  countRest() {
    const rest = this.listed.length - this.body.rows.length;
    this.more.hidden = rest === 0;
    this.more.textContent = countOf(rest, "more case");
  }

  /** @param {Case} one */
  rowOf(one) {
    const { input, expected, output } = sidesOf(one, this.pictures.checked);
    const buttons = this.actions.map(({ sign, verb, act }) =>
      button(sign, () => act(one), {
        class: "bare",
        tabindex: "-1",
        title: verb,
        "aria-label": `${verb} ${one.name}`,
      }),
    );
    return make(
      "tr",
      { class: hasFailed(one) ? "failed" : "" },
      make(
        "td",
        { class: "name" },
        one.name,
        one.doubted && make("b", { class: "unsure", title: "It may not be read right" }, " ?"),
      ),
      make("td", { class: "code", "data-heading": "Input" }, input),
      make("td", { class: "code", "data-heading": "Expected" }, expected),
      this.hasOutputs && outcomeCell(one, output),
      buttons.length > 0 && make("td", { class: "row-actions" }, ...buttons),
    );
  }

  /**
   * Makes that row the one that Tab reaches.
   * @param {number} index
   */
  enter(index) {
    for (const control of findAll("[tabindex='0']", this.body)) control.tabIndex = -1;
    const row = this.body.rows[index];
    if (row) for (const control of findAll("button", row)) control.tabIndex = 0;
  }

  /** @param {KeyboardEvent} event */
  moveByArrow(event) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const at = this.focusedRow;
    if (at + step === this.body.rows.length) this.drawMore();
    const column = findAll("button", this.body.rows[at]).findIndex(
      (control) => control === event.target,
    );
    const row = this.body.rows[at + step];
    if (row) findAll("button", row)[column].focus();
  }
}

/** @param {string} text */
const withoutPunctuation = (text) => text.replace(/[\s"',[\]]/g, "");

/**
 * An output that passed is shown only if it is news, as where several answers are right.
 * @param {Case} one @param {Node | string} output
 */
function outcomeCell({ verdict, message = "", expected, output: text = "" }, output) {
  if (!verdict) return make("td", { class: "quiet outcome-word" }, "not run");
  const attributes = { class: "code", "data-heading": "Output", title: message };
  if (verdict === "accepted") {
    const isSame = text === "" || withoutPunctuation(text) === withoutPunctuation(expected);
    if (isSame) return make("td", { class: "good outcome-word" }, "✓ right");
    return make("td", attributes, make("span", {}, make("span", { class: "good" }, "✓ "), output));
  }
  if (verdict === "wrong_answer" && output !== "") return make("td", attributes, output);
  const word = verdict === "wrong_answer" ? "Nothing" : verdictLabel(verdict);
  return make("td", attributes, make("span", { class: `word ${toneOf(verdict)}` }, word));
}
