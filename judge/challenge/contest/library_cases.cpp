#include "judge/challenge/contest/library_cases.hpp"

#include <fmt/format.h>

#include "judge/base/digest.hpp"
#include "judge/package/library/sources.hpp"
#include "reference/core/encoding.hpp"

namespace golfjudge {

LibraryCases::LibraryCases(std::shared_ptr<const ProblemPackage> package, Hosting hosting)
    : package_(std::move(package)), hosting_(std::move(hosting)) {
  for (const PackageCase& one : package_->cases) provisions_.try_emplace(one.name);
}

HelperProgram& LibraryCases::program_at(const fs::path& file) {
  throw_if_stopped(hosting_.stop);
  const std::lock_guard lock(guard_);
  if (!isolation_) isolation_ = hosting_.isolation();
  auto& program = programs_[file];
  if (!program) {
    program = std::make_unique<HelperProgram>(library_program(*package_, file),
                                              package_->validator_limits, *isolation_,
                                              Words{package_->root}, hosting_.stop);
  }
  return *program;
}

std::string LibraryCases::generated(const LibraryProblem::Source& source) {
  return program_at(source.file)
      .output_of({{.arguments = {std::to_string(source.seed)},
                   .arguments_are = Invocation::Arguments::varying}});
}

std::string LibraryCases::answer_to(const std::string& input) {
  return program_at(package_->library->solutions[0].file).output_of({{.input = input}});
}

std::string LibraryCases::matching(std::string bytes, const std::string& name,
                                   const fs::path& maker) const {
  if (sha256(bytes) == package_->library->hashes.at(name)) return bytes;
  throw HashMismatch(
      fmt::format("{}, as {} gives it, does not match hash.json", name, maker.string()));
}

std::string LibraryCases::input_of(const PackageCase& one) {
  const LibraryProblem::Source& source = package_->library->sources.at(one.name);
  const std::string name = one.name + ".in";
  if (source.is_generator()) return matching(generated(source), name, source.file);
  std::string bytes = read_file(package_->root / source.file);
  // A checkout on Windows has other line ends.
  if (sha256(bytes) != package_->library->hashes.at(name)) bytes = decode_source(bytes);
  return matching(std::move(bytes), name, source.file);
}

std::string LibraryCases::answer_of(const PackageCase& one, const std::string& input) {
  return matching(answer_to(input), one.name + ".out", package_->library->solutions[0].file);
}

void LibraryCases::provide(const PackageCase& one) {
  Provision& provision = provisions_.at(one.name);
  const std::lock_guard lock(provision.guard);
  if (provision.is_done) return;
  for (const fs::path& file : {one.input, one.answer}) {
    if (fs::exists(file) && !matches_its_hash(*package_->library, file))
      throw HashMismatch(file.string() +
                         " does not match hash.json; 'golfjudge regen' makes it again");
  }
  if (!fs::exists(one.input)) write_file(one.input, input_of(one));
  if (!fs::exists(one.answer)) write_file(one.answer, answer_of(one, read_file(one.input)));
  provision.is_done = true;
}

bool matches_its_hash(const LibraryProblem& problem, const fs::path& file) {
  return sha256(read_file(file, 1024)) == problem.hashes.at(file.filename());
}

}  // namespace golfjudge
