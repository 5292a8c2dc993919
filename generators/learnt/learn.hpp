#pragma once

#include <functional>
#include <string>
#include <vector>

namespace golfjudge {

struct NamedText {
  std::string name;
  std::string text;
};

using IsValid = std::function<bool(const std::string& input)>;

struct LearntFormat {
  std::string spec;
  // Turns an input of the spec into a real one, where a spec can't say all. It may be empty.
  std::function<std::string(const std::string&)> respell;
  // With no validator, the same spec with bounds that the problem may well have, as samples are
  // small, and with bounds that it may not.
  std::vector<std::string> larger_specs;
  std::vector<std::string> unusual_specs;
};

// The format of a program's stdin, from one sample or more. A validator, which must accept the
// samples, is asked for the bounds and the rules; the spec may still allow inputs that it refuses.
// Throws UserError, with the sample, the line and the cause.
LearntFormat learn_format(const std::vector<NamedText>& inputs, const IsValid& is_valid = {});

}  // namespace golfjudge
