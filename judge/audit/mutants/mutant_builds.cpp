#include "judge/audit/mutants/mutant_builds.hpp"

#include <fmt/format.h>

#include "judge/audit/mutants/switched_source.hpp"
#include "judge/base/in_parallel.hpp"

namespace golfjudge {
namespace {

class MutantBuilder {
 public:
  MutantBuilder(const Session& session, const Entry& entry, const std::vector<Mutant>& mutants)
      : session_(session),
        entry_(entry),
        mutants_(mutants),
        data_(mutation_data_of(entry.language)),
        switched_(entry.code, data_),
        builds_(mutants.size()) {}

  MutantBuilds build(const std::function<bool(const Program&)>& is_faithful) {
    std::vector<std::size_t> alone;
    for (std::size_t at = 0; at < mutants_.size(); ++at) {
      if (switched_.can_hold(mutants_[at].edit)) {
        sharing_[at] = mutants_[at].edit;
      } else {
        alone.push_back(at);
      }
    }
    in_parallel_for(1 + alone.size(), session_.jobs, [&](std::size_t at) {
      if (at > 0) return build_alone(alone[at - 1]);
      if (!sharing_.empty()) build_together(is_faithful);
    });

    // These could not share a build after all.
    std::vector<std::size_t> left;
    left.reserve(sharing_.size());
    for (const auto& [number, edit] : sharing_) left.push_back(number);
    const std::size_t count = std::min(left.size(), data_.most_own_builds.value_or(left.size()));
    in_parallel_for(count, session_.jobs,
                    [&](std::size_t at) { build_alone(left[at * left.size() / count]); });
    return {std::move(builds_), compiled_};
  }

 private:
  std::shared_ptr<const Program> program_of(std::string code, const Language* language) {
    Entry entry = entry_;
    entry.code = std::move(code);
    entry.language = language;
    if (!language->compile.empty() || language->builds_functions()) ++compiled_;
    return std::make_shared<Program>(std::move(entry), session_.isolation, session_.all_secrets(),
                                     session_.stop);
  }

  void build_alone(std::size_t number) {
    auto program = program_of(mutants_[number].code, entry_.language);
    if (!program->failure()) builds_[number].program = std::move(program);
  }

  // False if the compiler blames none of them.
  bool drop_blamed(std::string_view compiler_output) {
    const std::size_t count = sharing_.size();
    for (const std::size_t number : SwitchedSource::blamed_in(compiler_output))
      sharing_.erase(number);
    return sharing_.size() < count;
  }

  // A failed build keeps only the end of what the compiler said, so this asks for all of it.
  void drop_those_with_errors() {
    if (data_.switch_check.empty()) return;
    Language unbuilt = *entry_.language;
    unbuilt.compile.clear();
    unbuilt.function.reset();
    const auto source = program_of(switched_.with(sharing_), &unbuilt);
    if (!source->failure()) drop_blamed(source->run_tool(data_.switch_check, session_.stop).output);
  }

  // Empties `sharing_` if it succeeds.
  void build_together(const std::function<bool(const Program&)>& is_faithful) {
    constexpr int most_tries = 4;
    drop_those_with_errors();
    for (int tries = 0; tries < most_tries && !sharing_.empty(); ++tries) {
      const auto shared = program_of(switched_.with(sharing_), entry_.language);
      if (const auto& failure = shared->failure()) {
        if (drop_blamed(failure->compiler_output)) continue;
        return;
      }
      if (!is_faithful(*shared)) return;
      for (const auto& [number, edit] : sharing_) builds_[number] = one_of(shared, number);
      sharing_.clear();
    }
  }

  MutantBuild one_of(const std::shared_ptr<const Program>& shared, std::size_t number) {
    const auto command = [&](bool as_function, bool warm) {
      return !warm || shared->has_warm_mode(as_function) ? shared->launch(as_function, warm).argv
                                                         : Words();
    };
    auto starter = std::make_shared<Language>(*entry_.language);
    starter->compile.clear();
    starter->run = command(false, false);
    starter->warm = command(false, true);
    if (shared->takes_functions()) {
      starter->function->build.clear();
      starter->function->run = command(true, false);
      starter->function->warm = command(true, true);
    } else {
      starter->function.reset();
    }
    starter->reads = shared->sandbox().readable;
    starter->environment = shared->launch(false, false).environment;
    starter->environment.push_back(fmt::format("{}={}", mutant_variable, number));
    return {shared, starter, program_of(mutants_[number].code, starter.get())};
  }

  const Session& session_;
  const Entry& entry_;
  const std::vector<Mutant>& mutants_;
  const MutationData data_;
  const SwitchedSource switched_;
  std::map<std::size_t, CodeEdit> sharing_;
  std::vector<MutantBuild> builds_;
  std::atomic<std::size_t> compiled_ = 0;
};

}  // namespace

MutantBuilds build_mutants(const Session& session, const Entry& entry,
                           const std::vector<Mutant>& mutants,
                           const std::function<bool(const Program&)>& is_faithful) {
  return MutantBuilder(session, entry, mutants).build(is_faithful);
}

}  // namespace golfjudge
