#include "judge/entry/language_tables.hpp"

#include "judge/base/pattern.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/literal.hpp"

namespace golfjudge {
namespace {

std::u32string code_points(const Words& rows) {
  std::u32string points;
  for (std::string_view row : rows) {
    while (const auto next = first_code_point(row)) {
      points += next->value;
      row.remove_prefix(next->length);
    }
  }
  return points;
}

// A byte that the encoding leaves undefined stands for no character.
std::u32string characters_of_encoding(const Settings& table) {
  Words characters;
  try {
    for (int byte = 0; byte < 256; ++byte) {
      characters.push_back(from_encoding({static_cast<char>(byte)}, table.text("encoding").c_str())
                               .value_or("\uFFFD"));
    }
  } catch (const UserError&) {
    table.fail("encoding", "this system does not know that encoding");
  }
  return code_points(characters);
}

Literals read_literals(const Settings& table, const Words& other_keys = {}) {
  Words keys{"list",  "string",  "character", "escape",      "map",       "maps_to", "true",
             "false", "nothing", "tuple",     "big_integer", "separator", "minus",   "special"};
  append(keys, other_keys);
  table.allow_only(keys);
  const Literals usual;
  return {table.text("list", usual.list),
          table.text("string", usual.string),
          table.text("character"),
          table.text("escape", usual.escape),
          table.text("map", usual.map),
          table.text("maps_to", usual.maps_to),
          table.text("true", usual.yes),
          table.text("false", usual.no),
          table.text("nothing", usual.nothing),
          table.text("tuple"),
          table.text("big_integer"),
          table.text("separator", usual.separator),
          table.text("minus", usual.minus),
          table.has("special") ? std::optional(table.text("special")) : std::nullopt};
}

ImplicitInput read_implicit_input(const Settings& table) {
  table.allow_only({"on", "as", "each", "between", "around"});
  const std::string place = table.text("on", "stdin");
  if (place != "stdin" && place != "arguments") table.fail("on", "'on' is stdin or arguments");
  const bool is_in_arguments = place == "arguments";
  return {is_in_arguments, table.text("as", "literal"), table.text("each", "{}"),
          table.text("between", is_in_arguments ? " " : "\\n"),
          table.text("around", is_in_arguments ? "{}" : "{}\\n")};
}

std::vector<Posting::Rule> read_posting_rules(const Settings& table, std::string_view key) {
  std::vector<Posting::Rule> rules;
  for (const Settings& rule : table.tables(key)) {
    rule.allow_only({"when", "then"});
    rules.push_back({read_pattern(rule, "when"), rule.required_text("then")});
  }
  return rules;
}

LinkHarness::Naming read_naming(const Settings& table) {
  table.allow_only({"header", "footer"});
  return {table.text("header"), table.text("footer")};
}

LinkHarness read_link_harness(const Settings& table, const fs::path& folder) {
  table.allow_only(
      {"helpers", "run", "case", "literals", "each_value", "between_values", "namings"});
  LinkHarness harness{table.has("helpers") ? folder / table.text("helpers") : "",
                      table.text("run", "{cases}"), table.required_text("case")};
  if (table.has("literals")) harness.literals = read_literals(table.table("literals"));
  harness.each_value = table.text("each_value", "{}");
  harness.between_values = table.text("between_values", ",");
  for (const Settings& naming : table.tables("namings"))
    harness.namings.push_back(read_naming(naming));
  if (harness.namings.empty()) harness.namings.emplace_back();
  return harness;
}

}  // namespace

std::string read_pattern(const Settings& file, std::string_view key) {
  std::string pattern = file.text(key);
  try {
    if (!pattern.empty()) pattern_matches(pattern, "");
  } catch (const UserError& error) {
    file.fail(key, error.what());
  }
  return pattern;
}

CodePage read_code_page(const Settings& table) {
  table.allow_only({"characters", "encoding", "extras", "off_page", "bytes_per_character"});
  CodePage page{table.has("encoding") ? characters_of_encoding(table)
                                      : code_points(table.texts("characters")),
                code_points(table.texts("extras"))};
  if (table.has("characters") && page.characters.size() != 256) {
    table.fail("characters",
               "a code page has 256 characters, not " + std::to_string(page.characters.size()));
  }
  for (const Settings& price : table.tables("off_page")) {
    price.allow_only({"from", "bytes"});
    const auto from = static_cast<char32_t>(price.integer("from", 0, 0x10FFFF).value_or(0));
    page.off_page_bytes[from] = static_cast<int>(price.integer("bytes", 1, 16).value_or(1));
  }
  page.bytes_per_character = table.number("bytes_per_character", 0.01, 1).value_or(1);
  return page;
}

FunctionSupport read_function_support(const Settings& table) {
  const FunctionSupport usual;
  FunctionSupport support{
      table.texts("run"),
      table.texts("warm"),
      read_literals(table, {"run", "warm", "call", "curried", "result_argument", "keep",
                            "call_argument", "call_errors", "naming", "first", "falsy", "build",
                            "passes_lengths", "unwraps", "returns_leftovers"}),
      table.text("call", usual.call),
      table.text("curried", usual.curried),
      table.texts("result_argument"),
      table.text("keep"),
      table.flag("call_argument"),
      read_pattern(table, "call_errors"),
      table.texts("naming"),
      table.text("first"),
      {},
      table.texts("build"),
      table.flag("passes_lengths"),
      table.flag("unwraps"),
      table.flag("returns_leftovers")};
  std::erase(support.result_arguments, "");
  const auto falsy = read_literal(table.text("falsy", "[0]"));
  if (!falsy || !falsy->is_list())
    table.fail("falsy", "'falsy' is a list of values, such as \"[0, '', []]\"");
  support.falsy = falsy->items;
  if (support.run.empty()) table.fail("run", "'run' is missing");
  return support;
}

Sources read_sources(const Settings& table) {
  table.allow_only({"debian", "conda", "git", "commit", "script", "host"});
  if (table.has("git") && !pattern_matches("^[0-9a-f]{40}$", table.text("commit")))
    table.fail("git", "'git' needs a 'commit' of 40 hex digits");
  if (table.has("script") != table.has("host"))
    table.fail(table.has("host") ? "host" : "script", "'script' and 'host' go together");
  return {table.texts("debian"), table.texts("conda"), table.text("git"),
          table.text("commit"),  table.text("script"), table.text("host")};
}

Posting read_posting(const Settings& table, const fs::path& folder) {
  table.allow_only({"site", "highlighting", "comment", "first_comment", "headers", "site_ids",
                    "stand_ins", "function", "program", "values_on"});
  Posting posting{.site = table.text("site"),
                  .highlighting = table.text("highlighting"),
                  .comment = table.text("comment", "# {}"),
                  .first_comment = table.text("first_comment", table.text("comment", "# {}")),
                  .headers = read_posting_rules(table, "headers"),
                  .site_ids = read_posting_rules(table, "site_ids"),
                  .values_on = table.text("values_on")};
  const Settings stand_ins = table.table("stand_ins");
  for (const std::string& flag : stand_ins.keys())
    posting.stand_ins[flag] = read_naming(stand_ins.table(flag));
  if (table.has("function")) posting.function = read_link_harness(table.table("function"), folder);
  if (table.has("program")) posting.program = read_link_harness(table.table("program"), folder);
  if (table.has("values_on") && posting.values_on != "stdin" && posting.values_on != "arguments")
    table.fail("values_on", "'values_on' is stdin or arguments");
  return posting;
}

void read_conventions(const Settings& file, Language& language) {
  language.literals = read_literals(file.table("literals"));
  for (const Settings& table : file.tables("implicit_input"))
    language.implicit_inputs.push_back(read_implicit_input(table));
  const Settings printed = file.table("printed");
  printed.allow_only({"respell", "falsy"});
  for (const Settings& pair : printed.tables("respell")) {
    pair.allow_only({"from", "to"});
    language.printing.respellings.emplace_back(pair.required_text("from"), pair.text("to"));
  }
  language.printing.falsy = read_pattern(printed, "falsy");
  for (const Settings& table : file.tables("flag_guesses")) {
    table.allow_only({"flags", "when", "unless"});
    language.flag_guesses.push_back({shell_split(table.required_text("flags")),
                                     read_pattern(table, "when"), read_pattern(table, "unless")});
  }
}

}  // namespace golfjudge
