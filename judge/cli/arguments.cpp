#include "judge/cli/arguments.hpp"

#include <fmt/format.h>

#include <boost/program_options.hpp>
#include <sstream>

#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

namespace po = boost::program_options;

po::options_description describe_options(const Command& command) {
  constexpr unsigned line_length = 100;
  po::options_description all(line_length);
  for (const OptionGroup& group : command.groups) {
    po::options_description described(group.title, line_length);
    for (const Option& option : group.options) {
      if (option.value.empty()) {
        described.add_options()(option.name.c_str(), option.about.c_str());
      } else {
        described.add_options()(option.name.c_str(),
                                po::value<std::string>()->value_name(option.value),
                                option.about.c_str());
      }
    }
    all.add(described);
  }
  return all;
}

std::vector<Option> all_options(const Command& command) {
  std::vector<Option> all;
  for (const OptionGroup& group : command.groups)
    all.insert(all.end(), group.options.begin(), group.options.end());
  return all;
}

std::vector<po::option> parse_words(const Command& command, const Words& words) {
  // Abbreviations are refused: a later option could change what one means.
  constexpr int style =
      po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
  const po::options_description described = describe_options(command);
  try {
    return po::command_line_parser(words).options(described).style(style).run().options;
  } catch (const po::unknown_option& error) {
    Words known;
    for (const Option& option : all_options(command)) known.push_back("--" + option.name);
    const std::string typed = error.get_option_name();
    throw unknown_name("option", typed.substr(0, typed.find('=')), known);
  } catch (const po::error& error) {
    throw UserError(error.what());
  }
}

std::string usage_line(const Command& command) {
  Words words{"golfjudge", command.name};
  append(words, command.operands);
  return join(words, " ") + " [OPTIONS]";
}

bool takes_entry_command(const Command& command) {
  return command.operands.size() == 2 && command.operands[1] == "ENTRY";
}

}  // namespace

std::string help_text(const Command& command) {
  std::ostringstream text;
  text << command.summary << "\n\nUsage: " << usage_line(command) << "\n";
  if (takes_entry_command(command)) {
    text << "       golfjudge " << command.name << " " << command.operands[0]
         << " [OPTIONS] -- COMMAND [ARGS...]\n";
  }
  text << describe_options(command) << "\nExamples:\n";
  for (const std::string& example : command.examples) text << "  " << example << "\n";
  return text.str();
}

Arguments::Arguments(std::string program, const Command& command, const Words& words)
    : program_(std::move(program)), command_name_(command.name) {
  const auto dashes = takes_entry_command(command) ? std::ranges::find(words, "--") : words.end();
  if (dashes != words.end()) {
    entry_command.assign(dashes + 1, words.end());
    if (entry_command.empty()) throw UserError("a command must follow '--'");
  }
  const std::vector<Option> known = all_options(command);
  for (const po::option& parsed : parse_words(command, {words.begin(), dashes})) {
    if (parsed.position_key >= 0) {
      operands.push_back(parsed.value.front());
      continue;
    }
    if (has(parsed.string_key) &&
        !std::ranges::find(known, parsed.string_key, &Option::name)->repeats) {
      throw UserError("--" + parsed.string_key + " is given twice");
    }
    given_.push_back({parsed.string_key});
    if (!parsed.value.empty()) given_.back().value = parsed.value.front();
  }
  check_operands(command);
}

void Arguments::check_operands(const Command& command) const {
  Words wanted = command.operands;
  // The first can be left out only where an option stands in for it.
  if (!command.in_place_of_first.empty()) {
    const auto is_given = [&](const std::string& option) { return has(option); };
    wanted[0] = wanted[0].substr(1, wanted[0].size() - 2);
    const bool is_short = operands.size() + (entry_command.empty() ? 0 : 1) < wanted.size();
    if (is_short && std::ranges::any_of(command.in_place_of_first, is_given))
      wanted.erase(wanted.begin());
  }
  const std::size_t count = operands.size() + (entry_command.empty() ? 0 : 1);
  const std::string usage = fmt::format("\nUsage: {}  (--help says more)", usage_line(command));
  if (count < wanted.size() && !wanted[count].starts_with('[')) {
    throw UserError(wanted[operands.size()] + " is missing" + usage);
  }
  if (count > wanted.size() && (wanted.empty() || wanted.back().find("...") == std::string::npos)) {
    throw UserError("one argument too many: " + quote(operands.back()) + usage);
  }
}

Words Arguments::texts(std::string_view option) const {
  Words found;
  for (const Given& one : given_) {
    if (one.name == option) found.push_back(one.value.value_or(""));
  }
  return found;
}

std::optional<std::string> Arguments::text(std::string_view option) const {
  const Words found = texts(option);
  return found.empty() ? std::nullopt : std::optional(found.front());
}

std::optional<std::int64_t> Arguments::integer(std::string_view option, std::int64_t low,
                                               std::int64_t high) const {
  const auto given = text(option);
  if (!given) return std::nullopt;
  return integer_option(fmt::format("--{}", option), *given, low, high);
}

std::optional<double> Arguments::number(std::string_view option, double low, double high) const {
  const auto given = text(option);
  if (!given) return std::nullopt;
  return number_option(fmt::format("--{}", option), *given, low, high);
}

std::string Arguments::repeated(const Words& without, const Words& with) const {
  Words words{program_, command_name_};
  append(words, operands);
  for (const auto& [name, value] : given_) {
    if (contains(without, name)) continue;
    if (value && value->starts_with('-')) {
      words.push_back("--" + name + "=" + *value);
    } else {
      words.push_back("--" + name);
      if (value) words.push_back(*value);
    }
  }
  append(words, with);
  if (!entry_command.empty()) words.emplace_back("--");
  append(words, entry_command);
  return shell_join(words);
}

}  // namespace golfjudge
