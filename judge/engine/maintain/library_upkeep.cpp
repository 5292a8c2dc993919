#include "judge/engine/maintain/library_upkeep.hpp"

#include <fmt/format.h>
#include <sys/file.h>

#include <numeric>
#include "judge/base/digest.hpp"
#include "judge/base/in_parallel.hpp"
#include "judge/base/settings.hpp"
#include "judge/challenge/contest/library_cases.hpp"
#include "judge/engine/maintain/recorded_cases.hpp"
#include "judge/process/posix.hpp"
#include "reference/core/encoding.hpp"

namespace golfjudge {
namespace {

// The first case of each generator comes first, so that they are built side by side.
std::vector<std::size_t> order_of_making(const ProblemPackage& package) {
  std::vector<std::size_t> order(package.cases.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_partition(order, [&](std::size_t at) {
    return package.library->sources.at(package.cases[at].name).seed == 0;
  });
  return order;
}

std::string unused_test_name(const ProblemPackage& package, const std::string& stem) {
  const std::vector<fs::path> files = paths_in(package.root / "gen");
  for (int number = 1;; ++number) {
    const std::string name = number == 1 ? stem : stem + std::to_string(number);
    const auto is_its = [&](const fs::path& file) {
      return file.stem().native().starts_with(name + "_");
    };
    if (!package.library->sources.contains(library_case_name(name, 0)) &&
        std::ranges::none_of(files, is_its))
      return name + ".in";
  }
}

std::string info_with_test(const ProblemPackage& package, const std::string& name,
                           std::size_t count) try {
  std::string text = decode_source(read_file(package.root / "info.toml"));
  if (!text.ends_with('\n')) text += '\n';
  text += fmt::format("\n[[tests]]\n    name = {}\n    number = {}\n", toml_quote(name), count);
  const TemporaryFolder trial;
  write_file(trial.path() / "info.toml", text);
  Settings::read(trial.path() / "info.toml");
  return text;
} catch (const UserError&) {
  throw UserError("info.toml would not read with [[tests]] at its end, so it is left as it was");
}

}  // namespace

Words remake_library_cases(const Challenge& challenge, const Hosting& hosting, int jobs,
                           const RemadeFile& take) {
  const ProblemPackage& package = *challenge.package;
  LibraryCases maker(challenge.package, hosting);
  const std::vector<std::size_t> order = order_of_making(package);
  Words differences(order.size());
  in_parallel_for(order.size(), jobs, [&](std::size_t turn) {
    const PackageCase& one = package.cases[order[turn]];
    try {
      const std::string input = maker.input_of(one);
      take(one.name + ".in", input);
      take(one.name + ".out", maker.answer_of(one, input));
    } catch (const HashMismatch& mismatch) {
      differences[order[turn]] = mismatch.what();
    }
  });
  std::erase(differences, "");
  return differences;
}

Words stale_library_files(const ProblemPackage& package) {
  Words stale;
  for (const auto& [name, hash] : package.library->hashes) {
    const fs::path place = library_place_of(name);
    if (fs::exists(package.root / place) &&
        !matches_its_hash(*package.library, package.root / place))
      stale.push_back(place.string() +
                      " does not match hash.json; 'golfjudge regen' makes it again");
  }
  return stale;
}

std::string add_library_cases(const Challenge& challenge, const std::string& stem,
                              const Words& inputs, const Hosting& hosting) {
  LibraryCases maker(challenge.package, hosting);
  Words answers;
  for (const std::string& input : inputs) answers.push_back(maker.answer_to(input));

  // Another run may have added its own since this one began.
  const fs::path& root = challenge.package->root;
  const Descriptor lock(open(root.c_str(), O_RDONLY | O_CLOEXEC));
  flock(lock.get(), LOCK_EX);
  const auto package = ProblemPackage::open(root);
  const std::string test = unused_test_name(*package, stem);
  auto hashes = package->library->hashes;
  FolderContents files{{"info.toml", info_with_test(*package, test, inputs.size())}};
  for (std::size_t at = 0; at < inputs.size(); ++at) {
    const std::string name = library_case_name(test, static_cast<int>(at));
    files["gen/" + name + ".in"] = inputs[at];
    hashes[name + ".in"] = sha256(inputs[at]);
    hashes[name + ".out"] = sha256(answers[at]);
  }
  files["hash.json"] = hash_json_of(hashes);
  write_together(root, files, hosting.stop);
  return test;
}

}  // namespace golfjudge
