#pragma once

#include <optional>

#include "judge/base/files.hpp"
#include "judge/base/shell_words.hpp"
#include "reference/core/value.hpp"

namespace golfjudge {

// A part of a YAML file. Each accessor throws UserError, naming the file and the key.
class Yaml {
 public:
  Yaml() = default;
  static Yaml parse(const std::string& text, const std::string& file_name);

  explicit operator bool() const { return value_.kind != Value::Kind::nothing; }
  bool is_map() const { return value_.kind == Value::Kind::map; }
  Words keys() const;
  // Empty if there is no such key.
  Yaml operator[](const std::string& key) const;

  std::string text(const std::string& otherwise = "") const;
  // A sequence's items, or a string's words.
  Words words() const;
  std::optional<double> number(double least, double most) const;
  [[noreturn]] void fail(const std::string& cause) const;

 private:
  Value value_;
  std::string place_;
};

}  // namespace golfjudge
