#pragma once

#include <cstdint>
#include <optional>

#include "judge/base/option.hpp"
#include "judge/base/shell_words.hpp"

namespace golfjudge {

struct OptionGroup {
  std::string title;
  std::vector<Option> options;
};

class Arguments;

struct Command {
  std::string name;
  std::string summary;
  // Such as "CHALLENGE", "[INPUT]" or "REPORT...". "ENTRY" may be given as `-- COMMAND`.
  Words operands;
  std::vector<OptionGroup> groups;
  Words examples;
  int (*run)(const Arguments&);  // gives the exit code
  Words in_place_of_first;  // options with which the first operand, in brackets, can be left out
};

std::string help_text(const Command& command);

// One command's arguments. Every fault is a UserError that names the option.
class Arguments {
 public:
  Arguments(std::string program, const Command& command, const Words& words);

  const std::string& command_name() const { return command_name_; }
  bool has(std::string_view option) const { return !texts(option).empty(); }
  Words texts(std::string_view option) const;
  std::optional<std::string> text(std::string_view option) const;
  std::optional<std::int64_t> integer(std::string_view option, std::int64_t low,
                                      std::int64_t high) const;
  std::optional<double> number(std::string_view option, double low, double high) const;

  // The same command line, less some options and with more words, to paste into a shell.
  std::string repeated(const Words& without, const Words& with) const;

  Words operands;
  Words entry_command;  // the words after "--"

 private:
  struct Given {
    std::string name;
    std::optional<std::string> value;
  };

  void check_operands(const Command& command) const;

  std::string program_;
  std::string command_name_;
  std::vector<Given> given_;
};

}  // namespace golfjudge
