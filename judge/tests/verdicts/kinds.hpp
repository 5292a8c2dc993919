#pragma once

#include "judge/tests/fixtures.hpp"

namespace golfjudge::test {

// Judges an entry in Python against a pasted question.
class Kinds : public Cli {
 protected:
  Json judged(const std::string& name, const std::string& code, const Words& options) const {
    write(name, code);
    return report(joined(joined({"judge"}, options), {name}));
  }
  std::string verdict_of(const std::string& code, const Words& options) const {
    return outcome_of(judged("a.py", code, options));
  }
  std::string shown(const std::string& code, const Words& options) const {
    write("a.py", code);
    return golfjudge(joined(joined({"judge"}, options), {"a.py"})).out;
  }
  Words output(const std::string& text) const { return {"--output", write("out.txt", text)}; }
  Words question(const std::string& text) const { return {write("question.txt", text)}; }
  Words doubling() const { return question("1 -> 2\n2 -> 4\n5 -> 10\n7 -> 14\n"); }
};

}  // namespace golfjudge::test
