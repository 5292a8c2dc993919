#include "judge/entry/options/strangers_options.hpp"

#include <algorithm>
#include <set>

#include "judge/base/pattern.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// Stands for a field in a template's outline.
const std::string field_mark = "\1";

// A template with a mark in place of each field.
struct TemplateOutline {
  explicit TemplateOutline(std::string_view rest) {
    while (!rest.empty()) {
      const std::size_t end = rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz_:", 1);
      const bool is_field = rest[0] == '{' && end != std::string_view::npos && rest[end] == '}';
      const std::string inside(is_field ? rest.substr(1, end - 1) : "");
      const std::string spaced = replace_all(inside, ":", " ");
      const auto parts = split_words(spaced);
      if (parts.empty()) {
        text += rest[0];
        rest.remove_prefix(1);
        continue;
      }
      (contains(parts, "length") ? lengths : fields).emplace(parts[0]);
      text += field_mark;
      rest.remove_prefix(end + 1);
    }
  }

  // A field given twice, or only its length, is already a step towards some answer.
  bool gives_each_field_once() const {
    return std::ranges::adjacent_find(fields) == fields.end() &&
           (!fields.contains("input") || fields.size() == 1) &&
           std::ranges::includes(fields, lengths);
  }

  std::string text;
  std::multiset<std::string> fields;
  std::multiset<std::string> lengths;
};

// Its fixed text may only part the fields, as in `{w}x{h}`, or name one, as in `-n {n}`.
bool only_lays_out(const std::string& layout) {
  const TemplateOutline outline(layout);
  const std::string fixed_text = R"re([][(),;"'[:space:]]|\\[nt]|(^| )-[[:alpha:]] )re";
  return outline.gives_each_field_once() && (trim(layout).empty() || !outline.fields.empty()) &&
         pattern_matches("^(" + field_mark + "(x" + field_mark + ")*|" + fixed_text + ")*$",
                         outline.text);
}

// What may follow a function's name, once or more, with one mark for a row of fields.
Words steps_of_calls(const FunctionSupport& function, bool has_fields) {
  Words arguments{"", field_mark, replace_all(function.literals.list, "{}", field_mark)};
  // A parameter that is never used is shorter than none in some languages.
  if (!has_fields) arguments.emplace_back("0");
  for (const std::string& result : function.result_arguments)
    append(arguments, {result, join({field_mark, result}, ","), join({result, field_mark}, ",")});
  Words steps;
  for (const std::string& step : {function.call, function.curried}) {
    for (const std::string& inside : arguments)
      steps.push_back(replace_all(replace_all(step, "{}", inside), " ", ""));
  }
  std::erase(steps, "");
  return steps;
}

bool only_calls(const std::string& call, const Entry& entry) {
  if (entry.language == nullptr || !entry.language->function) return true;  // it will be refused
  const FunctionSupport& function = *entry.language->function;
  const TemplateOutline outline(call);
  std::string rest = replace_all(outline.text, " ", "");
  const std::string two_fields = field_mark + "," + field_mark;
  while (rest.find(two_fields) != std::string::npos)
    rest = replace_all(rest, two_fields, field_mark);

  if (const std::size_t hole = function.first.find("{}"); hole != std::string::npos) {
    const std::string opening = function.first.substr(0, hole) + field_mark + ",";
    const std::string closing = function.first.substr(hole + 2);
    if (rest.starts_with(opening) && rest.ends_with(closing))
      rest = rest.substr(opening.size(), rest.size() - opening.size() - closing.size());
  }
  const Words steps = steps_of_calls(function, !outline.fields.empty());
  const auto is_last = [&](const std::string& step) { return rest.ends_with(step); };
  for (auto step = steps.end(); (step = std::ranges::find_if(steps, is_last)) != steps.end();)
    rest.resize(rest.size() - step->size());

  // Any other name could be that of the language's own function.
  const bool is_own_name =
      rest == "f" || (entry.header + "\n" + entry.code).find(rest) != std::string::npos;
  return outline.gives_each_field_once() && is_own_name && call.find(rest) != std::string::npos &&
         pattern_matches("^([^[:punct:][:cntrl:]]|[_$'])+[?!]?$", rest);
}

// Such as -pl, -std=c++17, -MList::Util=sum or -F, and not -e'print 42' or -Dmain=...
bool only_switches(const std::string& flags, const Language* language) {
  const std::string name = "[-+]{0,2}[[:alnum:]]([[:alnum:]_-]|::|[.][0-9])*";
  const std::string plain = "^(" + name + "(=([[:alnum:]_,+]|[.][0-9])*)?|-[[:alnum:]]*F.{1,3})$";
  return std::ranges::all_of(shell_split(flags), [&](const std::string& flag) {
    // Perl and Ruby join the words of many an -e into one program.
    const bool is_code = language != nullptr && language->reads_shebang &&
                         pattern_matches("^-[0-9alnpsw]*[eE]", flag);
    return pattern_matches(plain, flag) && !pattern_matches("^-D.*=", flag) && !is_code;
  });
}

// Links are followed first: one beside the entry may lead anywhere.
bool is_source_beside(const fs::path& file, const Entry& entry) {
  std::error_code unreadable;
  const fs::path real = fs::weakly_canonical(file, unreadable);
  return !unreadable && entry.language != nullptr &&
         real.parent_path() == fs::canonical(fs::absolute(entry.file).parent_path()) &&
         contains(entry.language->extensions, real.extension()) &&
         (fs::is_regular_file(real) || !fs::exists(real));
}

}  // namespace

void distrust_options_file(Entry& entry, const EntryOptions& given) {
  EntryOptions& options = entry.options;
  const auto keep_if = [&](const char* key, auto& filed, const auto& own, const auto& is_harmless) {
    if (filed == own || is_harmless(filed)) return;
    filed = own;
    options.ignored_keys.emplace_back(key);
  };
  const auto never = [](const auto& /*filed*/) { return false; };
  const auto is_near = [&](const auto& file) {
    if (given.may_have_rivals || !is_source_beside(*file, entry)) return false;
    entry.notes.push_back("its options file adds " +
                          fs::weakly_canonical(*file).filename().string() +
                          ", which is not scored");
    return true;
  };
  const auto is_layout = [](const auto& layout) { return only_lays_out(*layout); };
  keep_if("interpreter", options.interpreter, given.interpreter, never);
  keep_if("header", options.header, given.header, is_near);
  keep_if("footer", options.footer, given.footer, is_near);
  keep_if("allow-read", options.allow_read, given.allow_read, never);
  keep_if("excuse", options.excuses, given.excuses,
          [&](const Words& /*faults*/) { return !given.may_have_rivals; });
  keep_if("flags", options.flags, given.flags,
          [&](const auto& flags) { return only_switches(*flags, entry.language); });
  if (given.may_have_rivals && options.flags != given.flags)
    entry.notes.push_back("its options file gives the flags " + quote(*options.flags));

  const std::size_t ignored_before = options.ignored_keys.size();
  CallingOptions& calling = options.calling;
  keep_if("call", calling.call, given.calling.call,
          [&](const auto& call) { return only_calls(*call, entry); });
  keep_if("stdin", calling.stdin_layout, given.calling.stdin_layout, is_layout);
  keep_if("argv", calling.argv_layout, given.calling.argv_layout, is_layout);
  // The rest of that way of calling is of no use alone, and a fair one may yet be found.
  if (options.ignored_keys.size() > ignored_before) {
    calling = given.calling;
    options.no_guess = given.no_guess;
  }
  if (const Words& keys = options.ignored_keys; !keys.empty()) {
    entry.notes.push_back("its options file's " + join(keys, ", ") +
                          (keys.size() == 1 ? " was" : " were") +
                          " ignored, as that needs your consent: --trust-options");
  }
}

}  // namespace golfjudge
