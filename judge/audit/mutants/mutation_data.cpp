#include "judge/audit/mutants/mutation_data.hpp"

#include "judge/audit/mutants/token_patterns.hpp"
#include "judge/entry/language/key_reader.hpp"
#include "judge/process/installation.hpp"

namespace golfjudge {
namespace {

void read_mistakes(KeyReader& keys, MutationData& data) {
  for (const std::string& what : keys.table.keys()) {
    keys.has(what);
    const Settings edits = keys.table.table(what);
    for (const std::string& from : edits.keys()) {
      const auto parts = split_words(from);
      MistakeRule rule{what, {parts.begin(), parts.end()}, edits.texts(from)};
      if (const auto fault = fault_in_pattern(rule.from)) edits.fail(from, *fault);
      data.rules.push_back(std::move(rule));
    }
  }
}

void read_mutation_file(const std::string& name, MutationData& data);

void read_mutation_keys(KeyReader& keys, MutationData& data) {
  const auto add = [&](const std::string& key, Words& all) {
    Words more;
    keys.read(key, more);
    std::erase(more, "");
    append(all, more);
  };
  Words bases;
  add("with", bases);
  for (const std::string& base : bases) {
    if (base.find('/') != std::string::npos)
      keys.table.fail("with", "'with' takes the names of built-in files, such as \"operators\"");
    read_mutation_file(base, data);
  }
  keys.read("characters", data.splits_characters);
  keys.read("lines_end_statements", data.lines_end_statements);
  keys.read("generics", data.has_generics);
  add("comments", data.comments);
  add("strings", data.strings);
  add("operators", data.operators);
  add("keywords", data.keywords);
  add("joiners", data.joiners);
  add("separators", data.separators);
  add("unmutated", data.unmutated);
  add("refusals", data.refusals);
  keys.read("macro", data.macro);
  if (keys.has("own_builds")) data.most_own_builds = keys.table.integer("own_builds", 0, 1000);
  keys.read("switch", data.switch_declaration);
  keys.read("switch_check", data.switch_check);
  keys.read_table("mistakes", data, read_mistakes);
}

void read_mutation_file(const std::string& name, MutationData& data) {
  const fs::path root = installation().languages;
  const fs::path path = name.find('/') == std::string::npos
                            ? root / "shared/mutations" / (name + ".toml")
                            : fs::path(name);
  KeyReader::read_all(Settings::read(path), {root, path.parent_path()}, data, read_mutation_keys);
}

}  // namespace

MutationData mutation_data_of(const Language* language) {
  constexpr std::size_t usual_own_builds = 16;
  Words files = language != nullptr ? language->mutations : Words();
  const bool has_code_page = language != nullptr && !language->code_page.characters.empty();
  if (files.empty()) files = {has_code_page ? "characters" : "usual"};
  MutationData data;
  if (language != nullptr && (!language->compile.empty() || language->builds_functions()))
    data.most_own_builds = usual_own_builds;
  for (const std::string& name : files) read_mutation_file(name, data);
  return data;
}

}  // namespace golfjudge
