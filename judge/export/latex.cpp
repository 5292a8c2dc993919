#include "judge/export/latex.hpp"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>
#include <fmt/format.h>

#include <functional>
#include <map>
#include <memory>

#include "judge/export/formulas.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::string latex_text(std::string_view text) {
  static const std::map<char, std::string_view> spelled = {{'\\', "\\textbackslash{}"},
                                                           {'^', "\\textasciicircum{}"},
                                                           {'~', "\\textasciitilde{}"},
                                                           {'|', "\\textbar{}"},
                                                           {'<', "\\textless{}"},
                                                           {'>', "\\textgreater{}"},
                                                           {'[', "{[}"},
                                                           {']', "{]}"}};
  std::string latex;
  for (const char c : text) {
    if (std::string_view("#$%&_{}").find(c) != std::string_view::npos) latex += '\\';
    if (c == '-' && latex.ends_with('-')) latex += "{}";  // or the two would join as a dash
    latex += spelled.contains(c) ? spelled.at(c) : std::string_view(&c, 1);
  }
  return latex;
}

// Markdown would take a formula's backslashes and stars for its own, so it is parsed with a number
// between two of these, a character for private use, in the place of each.
constexpr std::string_view stand_in = "\uE000";

class LatexWriter {
 public:
  explicit LatexWriter(Words& notes) : notes_(notes) {}

  std::string without_formulas(std::string_view markdown) {
    std::string rest;
    while (!markdown.empty()) {
      std::size_t length = markdown.starts_with("\\$") ? 2 : 1;
      if (const auto formula = formula_at(markdown)) {
        rest += fmt::format("{0}{1}{0}", stand_in, formulas_.size());
        formulas_.push_back(*formula);
        length = formula->written.size();
      } else {
        rest += markdown.substr(0, length);
      }
      markdown.remove_prefix(length);
    }
    return rest;
  }

  // What comes before a node's children, and what after.
  std::pair<std::string, std::string> around(cmark_node* node) const {
    const std::string_view type = cmark_node_get_type_string(node);
    const char* literal = cmark_node_get_literal(node);
    if (type == "code") return {"\\texttt{" + latex_text(as_written(literal)) + "}", ""};
    if (type == "code_block") {
      const std::string code =
          replace_all(as_written(literal), "\\end{verbatim}", "\\end {verbatim}");
      return {"\\begin{verbatim}\n" + code + "\\end{verbatim}\n\n", ""};
    }
    if (literal != nullptr) return {as_prose(literal), ""};
    if (const char* url = cmark_node_get_url(node))
      return {"", " (\\texttt{" + latex_text(as_written(url)) + "})"};
    if (const int level = cmark_node_get_heading_level(node))
      return {level > 2 ? "\\subsection*{" : "\\section*{", "}\n"};
    if (type == "list") {
      const char* kind =
          cmark_node_get_list_type(node) == CMARK_BULLET_LIST ? "itemize" : "enumerate";
      return {fmt::format("\\begin{{{}}}\n", kind), fmt::format("\\end{{{}}}\n\n", kind)};
    }
    if (type == "table") {
      // The last column is usually prose, and must wrap.
      const std::string others(cmark_gfm_extensions_get_table_columns(node) - 1, 'l');
      return {"\\begin{tabular}{" + others + "p{9cm}}\n", "\\end{tabular}\n\n"};
    }
    if (type == "table_cell") return {"{", cmark_node_next(node) != nullptr ? "} & " : "}"};
    static const std::map<std::string_view, std::pair<std::string, std::string>> fixed{
        {"paragraph", {"", "\n\n"}},    {"item", {"\\item ", ""}},
        {"softbreak", {"\n", ""}},      {"linebreak", {"\\newline\n", ""}},
        {"emph", {"\\emph{", "}"}},     {"strong", {"\\textbf{", "}"}},
        {"table_row", {"", " \\\\\n"}}, {"table_header", {"", " \\\\\n\\hline\n"}}};
    return fixed.contains(type) ? fixed.at(type) : std::pair<std::string, std::string>();
  }

 private:
  std::string filled_in(std::string_view text,
                        const std::function<std::string(const Formula&)>& spelling) const {
    std::string result;
    for (bool is_number = false; !text.empty(); is_number = !is_number) {
      const std::string_view part = text.substr(0, text.find(stand_in));
      const auto number = static_cast<std::size_t>(to_integer(part).value_or(-1));
      result +=
          is_number && number < formulas_.size() ? spelling(formulas_[number]) : std::string(part);
      text.remove_prefix(std::min(text.size(), part.size() + stand_in.size()));
    }
    return result;
  }

  std::string as_written(std::string_view text) const {
    return filled_in(text, [](const Formula& formula) { return std::string(formula.written); });
  }

  std::string as_prose(std::string_view text) const {
    return filled_in(latex_text(text), [&](const Formula& formula) {
      if (!formula.latex.empty()) return formula.latex;
      notes_.push_back(quote(formula.written) + " stays as text, as it is not plain mathematics");
      return latex_text(formula.written);
    });
  }

  Words& notes_;
  std::vector<Formula> formulas_;
};

}  // namespace

std::string latex_statement(std::string_view title, std::string_view markdown, Words& notes) {
  if (markdown.starts_with("# ")) markdown.remove_prefix(split_lines(markdown)[0].size());
  LatexWriter writer(notes);
  const std::string text = writer.without_formulas(markdown);
  cmark_gfm_core_extensions_ensure_registered();
  const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(
      cmark_parser_new(CMARK_OPT_DEFAULT), cmark_parser_free);
  cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension("table"));
  cmark_parser_feed(parser.get(), text.data(), text.size());
  const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> tree(
      cmark_parser_finish(parser.get()), cmark_node_free);
  const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(tree.get()),
                                                                     cmark_iter_free);
  std::string latex = "\\problemname{" + latex_text(title) + "}\n";
  while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
    const auto [before, after] = writer.around(cmark_iter_get_node(walk.get()));
    latex += cmark_iter_get_event_type(walk.get()) == CMARK_EVENT_ENTER ? before : after;
  }
  return latex;
}

}  // namespace golfjudge
