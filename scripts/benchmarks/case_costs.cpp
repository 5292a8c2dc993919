// The judge's own work for a standard case, against starting Python.

#include <fmt/format.h>

#include <chrono>

#include "judge/challenge/inputs/case_stream.hpp"
#include "judge/engine/run/tally.hpp"
#include "scripts/benchmarks/spawn.hpp"

namespace golfjudge {
namespace {

double microseconds_each(int count, const std::function<void(int)>& work) {
  const auto start = std::chrono::steady_clock::now();
  for (int index = 0; index < count; ++index) work(index);
  return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start)
             .count() /
         count;
}

void start_python(int /*index*/) {
  std::array<char*, 4> argv{const_cast<char*>("/usr/bin/python3"), const_cast<char*>("-c"),
                            const_cast<char*>(""), nullptr};
  if (!spawn_and_wait(argv.data(), "/dev/null"))
    throw std::runtime_error("there is no /usr/bin/python3");
}

void measure(const std::string& id) {
  const Challenge challenge = open_challenge(id, {});
  const Rules& rules = *challenge.rules;
  const CaseStream stream(challenge, 1, {});
  const double python = microseconds_each(50, start_python);
  const double ours = microseconds_each(20'000, [&](int index) {
    const InputPtr input = stream.at(index).tree.input();
    mark_of(*input, "");
    if (rules.check(*input, rules.solve(*input).text).outcome != Outcome::right) {
      throw std::runtime_error("the reference fails its own check on:\n" + input->text());
    }
  });
  fmt::print(
      "{:<10} {:6.1f} us to generate, solve and check: {:.4f} of starting Python ({:.1f} ms)\n", id,
      ours, ours / python, python / 1000);
}

}  // namespace
}  // namespace golfjudge

int main() {
  try {
    for (const std::string& id : golfjudge::built_in_challenge_ids()) golfjudge::measure(id);
  } catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
  }
  return 0;
}
