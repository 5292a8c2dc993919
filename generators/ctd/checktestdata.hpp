#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "generators/core/generator.hpp"

namespace golfjudge {
namespace ctd {
struct Program;
}

// A program in the Checktestdata language. Cheap to copy, and safe to share between threads.
class Checktestdata {
 public:
  // Takes the file's bytes, and its name for messages. Throws UserError with the place and cause.
  Checktestdata(std::string_view source, const std::string& name);

  // The place in the input and the cause. Throws JudgeError if the program is at fault, as when it
  // adds strings or does not end.
  std::optional<std::string> objection_to(std::string_view input) const;

  // Makes, edits and shrinks valid inputs, of which it looks only at the text. The valid samples
  // are its seeds. If it has none and finds no valid input, a family throws JudgeError.
  Generator generator(const std::vector<std::string>& samples = {}) const;

 private:
  std::shared_ptr<const ctd::Program> program_;
};

}  // namespace golfjudge
