// The forms for the question's rules and the entry's options, as the server declares them.

import { bench } from "../state/bench.js";
import { offer } from "../widgets/controls.js";
import { byId, make } from "../widgets/dom.js";
import { Editor } from "../widgets/editor.js";

/** They have controls of their own, beside the editor and the search. */
const PLACED_ELSEWHERE = ["lang", "input"];
/** Any that is not named here comes last, under OTHERS. */
const GROUPS = {
  "What counts as right": ["rules", "compare", "runs", "endless"],
  "Rules on the code": ["forbid", "require"],
  "Checking by a program": ["checker", "validator", "protocol"],
  "Reading the tests": ["separator", "columns", "skip-lines", "problem"],
  "Around the code": ["header", "footer", "flags", "footer-if-needed"],
  "How it is called": ["call", "answer", "stdin", "argv", "style", "no-guess"],
};
const OTHERS = "More";
const PANELS = { question: "rules-panel", entry: "options-panel" };
/** They take only their listed values. */
const CLOSED = ["rules", "protocol", "answer"];
/**
 * Those that are programs, and the languages that only they can be in.
 * @type {Record<string, Named[]>}
 */
const PROGRAMS = { checker: [], validator: [{ id: "ctd", name: "Checktestdata" }] };

/** @param {Setting} setting @param {string} field @param {Named[]} languages */
function codeView({ key, label, about }, field, languages) {
  const box = make("div", { class: "editor boxed", "data-edits": field, "aria-label": label });
  const editor = new Editor(box, "");
  const view = make("div", { class: "field wide" }, label, box, make("small", {}, about));
  if (key in PROGRAMS) {
    const select = make("select", {
      "data-field": `${key}.lang`,
      "aria-label": `Language of the ${key}`,
    });
    view.append(offer(select, [{ id: "", name: "Python 3" }, ...PROGRAMS[key], ...languages]));
    bench.keepDrawn(() => editor.highlight(bench.get(`${key}.lang`) || "python"));
  } else {
    bench.scored.listen((score) => score && editor.highlight(score.highlighting || score.language));
  }
  return view;
}

/** @param {Setting} setting @param {Named[]} languages */
function settingView(setting, languages) {
  const { key, scope, label, about, type, values } = setting;
  const field = scope === "entry" ? `.${key}` : key;
  if (type === "code") return codeView(setting, field, languages);
  const help = make("small", {}, about);
  const attributes = { "data-field": field, spellcheck: "false", autocomplete: "off" };
  if (type === "switch") {
    const box = make("input", { ...attributes, type: "checkbox" });
    return make("label", { class: "field" }, make("span", { class: "switch" }, box, label), help);
  }
  if (CLOSED.includes(key)) {
    const options = [{ id: "", name: "Automatic" }, ...values.map((id) => ({ id, name: id }))];
    return make("label", { class: "field" }, label, offer(make("select", attributes), options), help);
  }
  if (type === "lines") {
    return make(
      "label",
      { class: "field" },
      label,
      make("textarea", { ...attributes, rows: "2" }),
      help,
    );
  }
  const list = `values-of-${key}`;
  return make(
    "label",
    { class: "field" },
    label,
    make("input", { ...attributes, list }),
    help,
    make("datalist", { id: list }, ...values.map((value) => new Option(value))),
  );
}

/** @param {Catalogue} catalogue */
export function startSettings({ settings, languages }) {
  const named = Object.values(GROUPS).flat();
  const others = settings
    .map(({ key }) => key)
    .filter((key) => ![...named, ...PLACED_ELSEWHERE].includes(key));
  for (const [heading, keys] of Object.entries({ ...GROUPS, [OTHERS]: others })) {
    for (const [scope, panel] of Object.entries(PANELS)) {
      const views = keys
        .flatMap((key) => settings.filter((one) => one.key === key && one.scope === scope))
        .map((setting) => settingView(setting, languages));
      if (views.length > 0) byId(panel).append(make("h2", { class: "wide" }, heading), ...views);
    }
  }
}
