#pragma once

// An entry's options, declared once for the command line, ENTRY.toml and the page.

#include <optional>
#include <variant>

#include "judge/base/files.hpp"
#include "judge/base/option.hpp"
#include "judge/entry/options/calling_options.hpp"

namespace golfjudge {

constexpr double shortest_time_limit = 0.001;
constexpr double longest_time_limit = 1e6;
constexpr std::int64_t largest_size_limit_mib = 1 << 24;

inline const Words excusable_faults{"recursion", "memory", "time"};

struct EntryOptions {
  std::optional<std::string> language;
  std::optional<std::string> interpreter;
  std::optional<std::string> flags;
  CallingOptions calling;
  bool no_guess = false;
  std::optional<fs::path> header;
  std::optional<fs::path> footer;
  std::optional<double> time_limit;
  std::optional<std::int64_t> memory_limit_mib;
  std::optional<std::int64_t> output_limit_mib;
  Words allow_read;
  bool strict_exit = false;
  bool strict_reuse = false;
  Words excuses;  // of `excusable_faults`
  bool count_final_newline = false;
  bool footer_if_needed = false;
  // If not, the file is a stranger's; see strangers_options.hpp.
  bool trusts_options_file = true;
  bool may_have_rivals = true;  // who would lose by its free header or its excuses
  Words ignored_keys;           // of a stranger's file
};

struct EntryOption : Option {
  enum class Topic { entry, limits };
  // An option that names the host's files or spends its resources is not the page's to set.
  enum class Reach { entry, host };

  Topic topic;
  Reach reach;
  // Where it is kept.
  std::variant<bool*, std::optional<std::string>*, std::optional<fs::path>*, std::optional<double>*,
               std::optional<std::int64_t>*, Words*>
      field;

  bool is_set() const;
  // Adds `text` to an option that repeats. Throws UserError, which calls the option by `label`.
  void set(std::string_view label, const std::string& text) const;
};

// All of them, pointing into `options`.
std::vector<EntryOption> entry_options_of(EntryOptions& options);

// `given`, filled in from all of an options file. Paths in the file start from its own folder.
EntryOptions with_options_file(EntryOptions given, const fs::path& path);

}  // namespace golfjudge
