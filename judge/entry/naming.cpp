#include "judge/entry/naming.hpp"

#include <cctype>

#include "judge/base/pattern.hpp"
#include "judge/entry/program.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// The one that a header such as `g=\` gives it, or else the one that our wrappers do.
std::string name_from(std::string_view header) {
  header = header.substr(0, header.find_last_not_of(" \n\\") + 1);
  if (!header.ends_with('=')) return "f";
  header = trim_end(header.substr(0, header.size() - 1));
  std::size_t start = header.size();
  while (start > 0 && (std::isalnum(static_cast<unsigned char>(header[start - 1])) != 0 ||
                       header[start - 1] == '_'))
    --start;
  return start == header.size() ? "f" : std::string(header.substr(start));
}

// Spares most entries the interpreter's start.
bool may_need(const std::string& name, std::string_view code) {
  return pattern_matches("(^|[^[:alpha:]_])" + name + "([^[:alnum:]_]|$)", code) &&
         !pattern_matches("(^|\n)(\\$?" + name + " *=[^=>]|(def|sub|function) +" + name + " *[({])",
                          code);
}

}  // namespace

void charge_for_name(Entry& entry, const std::function<Isolation()>& isolation,
                     const std::stop_token& stop) {
  const Language* language = entry.language;
  if (!entry.score || language == nullptr || !language->function ||
      language->function->naming.empty()) {
    return;
  }
  const std::string name = name_from(entry.header);
  if (!may_need(name, entry.code)) return;
  Entry bare = entry;
  bare.header = bare.footer = "";
  const Program program(bare, isolation(), {}, stop);
  if (program.failure()) {
    entry.notes.push_back("the score leaves out the name " + name +
                          ", which it may need; that takes its interpreter to tell");
    return;
  }
  Words command = language->function->naming;
  command.push_back(name);
  const auto [facts, naming] = program.run_tool(command, stop);
  if (!facts.ended_well() || naming.empty()) return;
  const Score price = score_code(naming, language);
  entry.score->bytes += price.bytes;
  entry.score->chars += price.chars;
  entry.notes.push_back("it calls itself as " + name + ", so its score includes " +
                        count_of(price.bytes, "byte") + " for " + quote(naming));
}

}  // namespace golfjudge
