#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "judge/base/files.hpp"
#include "judge/base/shell_words.hpp"

namespace golfjudge {

// The version of every file that golfjudge stores, and the newest that it reads.
constexpr int stored_format = 1;

// One table of a TOML file. Every fault is a UserError with the file's name and line.
class Settings {
 public:
  enum class Kind { integer, real, text, other };

  // A file with no `format` key has format 1.
  static Settings read(const fs::path& path, std::size_t max_mib = 4);

  // Refuses any other key, so that a mistyped one is not silently ignored.
  void allow_only(Words allowed) const;
  Words keys() const;
  bool has(std::string_view key) const;
  Kind kind_of(std::string_view key) const;

  std::string text(std::string_view key, const std::string& otherwise = "") const;
  std::string required_text(std::string_view key) const;
  // A single string counts as a list of one.
  Words texts(std::string_view key) const;
  // Each string, number or truth value under the key, as one would type it on a command line.
  Words as_typed(std::string_view key) const;
  // The key and its value, as a line of TOML.
  std::string line_of(std::string_view key) const;
  bool flag(std::string_view key, bool otherwise = false) const;
  std::optional<double> number(std::string_view key, double low, double high) const;
  std::optional<std::int64_t> integer(std::string_view key, std::int64_t low,
                                      std::int64_t high) const;
  std::vector<std::int64_t> integers(std::string_view key, std::int64_t low,
                                     std::int64_t high) const;
  // An empty table if there is none.
  Settings table(std::string_view key) const;
  std::vector<Settings> tables(std::string_view key) const;

  [[noreturn]] void fail(std::string_view key, const std::string& cause) const;
  // If the key is there, calls `take` with its text, and blames the key for a UserError.
  void if_given(std::string_view key, const std::function<void(const std::string&)>& take) const;

 private:
  struct Table;
  explicit Settings(Table table);

  std::shared_ptr<const Table> table_;
};

// `text` as a TOML string.
std::string toml_quote(std::string_view text);

}  // namespace golfjudge
