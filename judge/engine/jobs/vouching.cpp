#include "judge/engine/jobs/vouching.hpp"

namespace golfjudge {

std::shared_ptr<HelperProgram> witness_program(const Session& session, const Entry& entry) {
  constexpr double usual_seconds = 2;
  const DefaultLimits& usual = session.challenge.rules->info.limits;
  const Limits limits{
      entry.options.time_limit.value_or(std::min(usual.seconds, usual_seconds)),
      entry.options.memory_limit_mib.value_or(usual.memory_mib) * mebibyte,
      entry.options.output_limit_mib.value_or(*DefaultLimits().output_mib) * mebibyte};
  return std::make_shared<HelperProgram>(entry, limits, session.isolation, session.all_secrets(),
                                         session.stop);
}

std::shared_ptr<Witness> witness_of(const Session& session, const Entry& as_run,
                                    const Cases& solved) {
  constexpr std::size_t cases_for_its_habits = 3;
  const Calling calling = Calling::of(as_run.options.calling);
  if (calling.styles.has("endless")) return nullptr;
  auto witness = std::make_shared<Witness>(witness_program(session, as_run), calling);
  for (std::size_t i = 0; i < solved.size(); i += 1 + solved.size() / cases_for_its_habits)
    witness->allow_endings_on(*solved[i].input);
  return witness;
}

}  // namespace golfjudge
