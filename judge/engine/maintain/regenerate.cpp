#include "judge/engine/maintain/regenerate.hpp"

#include <fmt/format.h>
#include <fnmatch.h>
#include <sys/file.h>

#include <cstdio>

#include "judge/base/digest.hpp"
#include "judge/base/in_order.hpp"
#include "judge/base/settings.hpp"
#include "judge/challenge/hosted/recipe.hpp"
#include "judge/engine/run/tally.hpp"
#include "judge/package/package.hpp"
#include "judge/process/posix.hpp"
#include "judge/process/stop.hpp"
#include "reference/core/errors.hpp"

namespace golfjudge {
namespace {

constexpr const char* manifest_name = "manifest.toml";

std::map<std::string, std::string> listed_hashes(const fs::path& folder) {
  std::map<std::string, std::string> hashes;
  if (!fs::exists(folder / manifest_name)) return hashes;
  const Settings table = Settings::read(folder / manifest_name).table("sha256");
  for (const std::string& name : table.keys()) hashes[name] = table.text(name);
  return hashes;
}

void carry_over_own_files(const fs::path& folder, const fs::path& draft,
                          const FolderContents& files) {
  const auto listed = listed_hashes(folder);
  for (const auto& item : fs::directory_iterator(folder)) {
    const std::string name = item.path().filename();
    if (name == manifest_name || listed.contains(name)) continue;
    if (!files.contains(name)) {
      fs::copy(item, draft / name, fs::copy_options::recursive | fs::copy_options::copy_symlinks);
    } else if (read_file(item, 1024) != files.at(name)) {
      throw UserError(item.path().string() +
                      " is not a generated file, and would be replaced; "
                      "move it or choose another folder");
    }
  }
}

void remove_drafts(const fs::path& folder) {
  std::error_code ignored;
  for (const fs::path& item : fs::directory_iterator(folder)) {
    if (fnmatch(".regen-??????", item.filename().c_str(), 0) == 0) fs::remove_all(item, ignored);
  }
}

void swap_folders(const fs::path& draft, const fs::path& folder) {
  if (renameat2(AT_FDCWD, draft.c_str(), AT_FDCWD, folder.c_str(), RENAME_EXCHANGE) == 0) return;
  if (errno != EINVAL && errno != ENOSYS) checked(-1, "replace " + folder.string());
  // This file system can't swap, so for a moment the old set is whole under another name. That is
  // outside the temporary folder, which would not survive a SIGKILL now.
  const fs::path aside = draft.parent_path().string() + "-old";
  fs::rename(folder, aside);
  fs::rename(draft, folder);
  fs::rename(aside, draft);
}

}  // namespace

void add_manifest(FolderContents& files, std::string_view command, const Challenge& challenge,
                  std::uint64_t seed) {
  std::string text = fmt::format(
      "# Written by 'golfjudge {}'.\nformat = {}\nchallenge = {}\nseed = {}\n\n[sha256]\n", command,
      stored_format, toml_quote(challenge.id()), seed);
  for (const auto& [name, content] : files) {
    text += fmt::format("{} = \"{}\"\n", toml_quote(name), sha256(content));
  }
  files[manifest_name] = std::move(text);
}

bool holds_only_a_set(const fs::path& folder) {
  const auto listed = listed_hashes(folder);
  return std::ranges::all_of(input_files_in(folder), [&](const fs::path& file) {
    return listed.contains(file.lexically_relative(folder));
  });
}

GeneratedSet generate_set(const Challenge& challenge, const RegenPlan& plan, int jobs,
                          const std::stop_token& stop) {
  const bool has_own_set =
      challenge.package && challenge.package->library && !challenge.has_generator();
  if (has_own_set && plan.seed)
    throw UserError(
        "hash.json fixes the seeds of these cases; --seed needs --input or --generator");
  const bool has_recipe = challenge.has_generator() || (plan.recorded.empty() && !has_own_set);
  Recipe recipe = has_recipe ? read_recipe(challenge) : Recipe();
  recipe.seed = plan.seed.value_or(recipe.seed);
  Cases cases = has_own_set ? challenge.cases : Cases();
  for (const char* kept : {"examples", "regressions"}) {
    if (!plan.stands_alone || challenge.folder.empty()) break;
    for (Case& one : read_cases(challenge, challenge.folder / kept)) {
      if (kept == std::string("examples") || plan.tiers.allow(one.input->traits()))
        cases.push_back(std::move(one));
    }
  }
  for (const Tier tier : {Tier::standard, Tier::disputed, Tier::large}) {
    if (!plan.tiers.allow(tier)) continue;
    for (Case& made : make_cases(challenge, recipe, tier)) cases.push_back(std::move(made));
  }

  GeneratedSet set;
  const char* extension = challenge.package && !plan.stands_alone ? ".ans" : ".out";
  Tally tally(challenge.rules->info.features);
  using Solved = std::pair<const Case*, Answer>;
  InOrder<Solved>{
      .work = [&](const Turn& turn) -> std::optional<Solved> {
        throw_if_stopped(stop);
        if (turn.index >= std::ssize(cases)) return std::nullopt;
        return Solved{&cases[turn.index], challenge.rules->solve(*cases[turn.index].input)};
      },
      .take =
          [&](Solved&& solved) {
            const auto& [one, answer] = solved;
            if (!answer.doubt.empty())
              throw JudgeError(one->name + " has no proven answer: " + answer.doubt);
            set.files[one->name + ".in"] = one->input->text();
            set.files[one->name + extension] = answer.text;
            tally.add(mark_of(*one->input, ""));
            return true;
          }}
      .run(jobs);
  for (const auto& [name, content] : plan.recorded) {
    fs::path file = fs::path(name).filename();
    set.files[file.extension() == ".in" ? file : file.replace_extension(extension)] = content;
  }
  add_manifest(set.files, "regen", challenge, recipe.seed);
  set.coverage = tally.summary();
  return set;
}

fs::path folder_of_generated_cases(const Challenge& challenge) {
  const auto& package = challenge.package;
  if (!package) return challenge.folder / "cases";
  if (package->unzipped) throw UserError("a zip is never changed; unpack it, or use --out DIR");
  const fs::path group = package->root / "data" / package->group_for_new_cases;
  return group.filename() == "generated" ? group : group / "generated";
}

Words missing_or_changed(const fs::path& folder, const FolderContents& files) {
  Words differences;
  for (const auto& [name, content] : files) {
    if (!fs::exists(folder / name)) {
      differences.push_back(name + " is missing");
    } else if (read_file(folder / name, 1024) != content) {
      differences.push_back(name + " differs");
    }
  }
  return differences;
}

Words differences_from(const fs::path& folder, const FolderContents& files) {
  Words differences = missing_or_changed(folder, files);
  for (const fs::path& path : files_in(folder)) {
    const std::string name = path.filename();
    if (!files.contains(name)) differences.push_back(name + " is not from the recipe");
  }
  return differences;
}

void replace_set(const fs::path& given_folder, const FolderContents& files,
                 const std::stop_token& stop) {
  fs::create_directories(given_folder.parent_path());
  const fs::path folder = fs::weakly_canonical(given_folder);
  // With the lock, any other draft is of a run that was killed together with its sweeper.
  const Descriptor parent(open(folder.parent_path().c_str(), O_RDONLY | O_CLOEXEC));
  if (flock(parent.get(), LOCK_EX) == 0) remove_drafts(folder.parent_path());
  const TemporaryFolder workplace(folder.parent_path() / ".regen-");
  const fs::path draft = workplace.path() / "set";
  for (const auto& [name, content] : files) {
    throw_if_stopped(stop);
    write_file(draft / name, content);
  }
  if (!fs::exists(folder)) return fs::rename(draft, folder);
  carry_over_own_files(folder, draft, files);
  // Some file systems report a full disk only now.
  const Descriptor written(checked(open(draft.c_str(), O_RDONLY | O_CLOEXEC), "open the new set"));
  checked(syncfs(written.get()), "write the new set");
  swap_folders(draft, folder);
}

}  // namespace golfjudge
