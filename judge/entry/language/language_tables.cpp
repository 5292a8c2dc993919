#include "judge/entry/language/language_tables.hpp"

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

void read_literals(KeyReader& keys, Literals& literals) {
  keys.read("list", literals.list);
  keys.read("string", literals.string);
  keys.read("character", literals.character);
  keys.read("escape", literals.escape);
  keys.read("map", literals.map);
  keys.read("maps_to", literals.maps_to);
  keys.read("true", literals.yes);
  keys.read("false", literals.no);
  keys.read("nothing", literals.nothing);
  keys.read("tuple", literals.tuple);
  keys.read("big_integer", literals.big_integer);
  keys.read("separator", literals.separator);
  keys.read("minus", literals.minus);
  if (keys.has("special")) keys.read("special", literals.special.emplace());
}

void read_place(KeyReader& keys, const std::string& key, std::string& place) {
  keys.read(key, place);
  if (keys.has(key) && place != "stdin" && place != "arguments")
    keys.table.fail(key, "'" + key + "' is stdin or arguments");
}

void read_implicit_input(KeyReader& keys, ImplicitInput& input) {
  std::string place;
  read_place(keys, "on", place);
  input = place == "arguments" ? ImplicitInput{true, "literal", "{}", " ", "{}"}
                               : ImplicitInput{false, "literal", "{}", "\\n", "{}\\n"};
  keys.read("as", input.mark);
  keys.read("each", input.each);
  keys.read("between", input.between);
  keys.read("around", input.around);
}

void read_printing(KeyReader& keys, Printing& printing) {
  keys.read_list("respell", printing.respellings, [](KeyReader& item, auto& respelling) {
    respelling.first = item.required("from");
    item.read("to", respelling.second);
  });
  keys.read_pattern("falsy", printing.falsy);
}

void read_flag_guess(KeyReader& keys, FlagGuess& guess) {
  guess.flags = shell_split(keys.required("flags"));
  keys.read_pattern("when", guess.when);
  keys.read_pattern("unless", guess.unless);
}

void read_code_page(KeyReader& keys, CodePage& page) {
  const Settings& table = keys.table;
  if (keys.has("like")) page = language_it_is_like(table).code_page;
  if (keys.has("characters")) {
    page.characters = code_points(table.texts("characters"));
    if (const std::size_t count = page.characters.size(); count != 256)
      table.fail("characters", "a code page has 256 characters, not " + std::to_string(count));
  }
  if (keys.has("encoding")) page.characters = characters_of_encoding(table);
  if (keys.has("extras")) page.extras = code_points(table.texts("extras"));
  if (keys.has("off_page")) page.off_page_bytes.clear();
  for (const Settings& price : table.tables("off_page")) {
    price.allow_only({"from", "bytes"});
    const auto from = static_cast<char32_t>(price.integer("from", 0, 0x10FFFF).value_or(0));
    page.off_page_bytes[from] = static_cast<int>(price.integer("bytes", 1, 16).value_or(1));
  }
  keys.read("bytes_per_character", page.bytes_per_character, 0.01, 1);
}

void read_function_support(KeyReader& keys, FunctionSupport& support) {
  keys.read("run", support.run);
  keys.read("warm", support.warm);
  keys.read("build", support.build);
  keys.read("naming", support.naming);
  read_literals(keys, support.literals);
  keys.read("call", support.call);
  keys.read("curried", support.curried);
  keys.read("result_argument", support.result_arguments);
  std::erase(support.result_arguments, "");
  keys.read("keep", support.keep);
  keys.read("first", support.first);
  keys.read("call_argument", support.call_argument);
  keys.read_pattern("call_errors", support.call_errors);
  keys.read_pattern("type_errors", support.type_errors);
  keys.read("passes_lengths", support.passes_lengths);
  keys.read("unwraps", support.unwraps);
  keys.read("returns_leftovers", support.returns_leftovers);
  if (keys.has("falsy")) {
    const auto falsy = read_literal(keys.table.text("falsy"));
    if (!falsy || !falsy->is_list())
      keys.table.fail("falsy", "'falsy' is a list of values, such as \"[0, '', []]\"");
    support.falsy = falsy->items;
  }
  if (support.run.empty()) keys.refuse("run", "'run' is missing");
}

void read_self_test(KeyReader& keys, SelfTest& test) {
  if (test.code.empty() && !keys.has("output")) test = {.input = "21", .output = "42"};
  keys.read("code", test.code);
  keys.read("input", test.input);
  keys.read("output", test.output);
  keys.read("arguments", test.arguments);
}

void read_sources(KeyReader& keys, Sources& sources) {
  keys.read("debian", sources.debian);
  keys.read("conda", sources.conda);
  keys.read("git", sources.git);
  keys.read("commit", sources.commit);
  keys.read("script", sources.script);
  keys.read("host", sources.host);
  if (!sources.git.empty() && !pattern_matches("^[0-9a-f]{40}$", sources.commit))
    keys.refuse("git", "'git' needs a 'commit' of 40 hex digits");
  if (!sources.script.empty() && sources.host.empty())
    keys.refuse("script", "'script' needs a 'host'");
}

void read_posting_rule(KeyReader& keys, Posting::Rule& rule) {
  keys.read_pattern("when", rule.when);
  rule.then = keys.required("then");
}

void read_naming(KeyReader& keys, LinkHarness::Naming& naming) {
  keys.read("header", naming.header);
  keys.read("footer", naming.footer);
}

void read_link_harness(KeyReader& keys, LinkHarness& harness) {
  if (keys.has("helpers")) harness.helpers = keys.places.own / keys.table.text("helpers");
  keys.read("run", harness.run);
  if (keys.has("case") || harness.each_case.empty()) harness.each_case = keys.required("case");
  keys.read_table("literals", harness.literals, read_literals);
  keys.read("each_value", harness.each_value);
  keys.read("between_values", harness.between_values);
  keys.read_list("namings", harness.namings, read_naming);
  if (harness.namings.empty()) harness.namings.emplace_back();
}

void read_posting(KeyReader& keys, Posting& posting) {
  keys.read("site", posting.site);
  keys.read("highlighting", posting.highlighting);
  keys.read("comment", posting.comment);
  keys.read("comment", posting.first_comment);
  keys.read("first_comment", posting.first_comment);
  keys.read_list("headers", posting.headers, read_posting_rule);
  keys.read_list("site_ids", posting.site_ids, read_posting_rule);
  read_place(keys, "values_on", posting.values_on);
  keys.read_table("stand_ins", posting.stand_ins, [](KeyReader& flags, auto& stand_ins) {
    for (const std::string& flag : flags.table.keys())
      flags.read_table(flag, stand_ins[flag], read_naming);
  });
  keys.read_table("function", posting.function, read_link_harness);
  keys.read_table("program", posting.program, read_link_harness);
}

}  // namespace

const Language& language_it_is_like(const Settings& table) {
  const Language* original = built_in_language(lowercase(table.text("like")));
  if (original == nullptr)
    table.fail("like", "'like' takes the id of a built-in language that runs");
  return *original;
}

void read_language_tables(KeyReader& keys, Language& language) {
  keys.read_table("other_language_errors", language.other_language_errors,
                  [](KeyReader& errors, auto& ids) {
                    for (const std::string& text : errors.table.keys())
                      errors.read(text, ids[text]);
                  });
  keys.read_table("function", language.function, read_function_support);
  keys.read_table("code_page", language.code_page, read_code_page);
  keys.read_table("self_test", language.self_test, read_self_test);
  keys.read_table("get", language.sources, read_sources);
  keys.read_table("literals", language.literals, read_literals);
  keys.read_list("implicit_input", language.implicit_inputs, read_implicit_input);
  keys.read_table("printed", language.printing, read_printing);
  keys.read_list("flag_guesses", language.flag_guesses, read_flag_guess);
  keys.read_table("post", language.posting, read_posting);
}

}  // namespace golfjudge
