#pragma once

#include <memory>
#include <string>
#include <vector>

#include "reference/core/fields.hpp"
#include "reference/core/styles.hpp"

namespace golfjudge {

struct Traits {
  bool disputed = false;  // the statement can be read two ways here
  bool large = false;     // more than a right but slow entry can be asked to finish
  // What the case exercises: how it ends, and which rules decide the answer. Drawn from
  // `RulesInfo::features`.
  std::vector<std::string> features;
};

// One valid input. Immutable, and safe to share between threads.
class Input {
 public:
  virtual ~Input() = default;

  // The stored format. Two inputs are the same when their texts are.
  virtual std::string text() const = 0;
  // What an entry that uses these styles gets on stdin.
  virtual std::string styled_text(const Styles& /*styles*/) const { return text(); }
  // What a program gets on its command line besides.
  virtual std::vector<std::string> arguments() const { return {}; }
  virtual Fields fields(const Styles& styles) const = 0;
  virtual Traits traits() const { return {}; }
  // As a person would like to see it in a failure report: plain text, no answer.
  virtual std::string draw() const { return text(); }
};

using InputPtr = std::shared_ptr<const Input>;

}  // namespace golfjudge
