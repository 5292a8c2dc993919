// The cases under a package's data/, and the settings that each inherits.

#include <algorithm>
#include "judge/package/package.hpp"
#include "reference/core/errors.hpp"

namespace golfjudge {
namespace {

void apply_settings(const Yaml& settings, const ProblemPackage& package, CaseSettings& into) {
  if (settings["grading"].text() == "custom")
    throw JudgeError("this package uses a custom grader, which golfjudge does not support");
  if (settings["args"]) into.arguments = settings["args"].words();
  for (const std::string ending : {"_flags", "_args"}) {
    if (const Yaml given = settings["output_validator" + ending]) {
      into.output_validator_arguments = package.validator_flags;
      append(into.output_validator_arguments, (given.is_map() ? given["flags"] : given).words());
    }
    const Yaml given = settings["input_validator" + ending];
    if (!given) continue;
    auto& by_name = into.input_validator_arguments = {};
    if (!given.is_map()) {
      by_name[""] = given.words();
    } else if (ending == "_flags" && given["name"]) {
      by_name[given["name"].text()] = given["flags"].words();
    } else {
      for (const std::string& name : given.keys()) by_name[name] = given[name].words();
    }
  }
}

DataGroup group_under(DataGroup group, const std::string& name, const ProblemPackage& package) {
  group.name = name;
  group.settings.push_back(
      package.read_yaml(package.root / "data" / name /
                        (package.has_legacy_groups ? "testdata.yaml" : "test_group.yaml")));
  apply_settings(group.settings.back(), package, group.for_cases);
  return group;
}

void add_cases(const ProblemPackage& package, const DataGroup& folder, const std::string& group,
               std::vector<PackageCase>& cases) {
  constexpr std::size_t deepest = 32;
  if (folder.settings.size() > deepest) throw UserError("data/" + folder.name + " lies too deep");
  std::vector<fs::path> items = paths_in(package.root / "data" / folder.name);
  // As problemtools does, by the whole name of each answer's file.
  std::ranges::stable_sort(items, {}, [](const fs::path& item) {
    return fs::is_directory(item) ? item : fs::path(item).replace_extension(".ans");
  });
  for (const fs::path& item : items) {
    const fs::path name = fs::path(folder.name) / item.filename();
    if (!fs::is_directory(item)) {
      if (item.extension() != ".in") continue;
      PackageCase& one =
          cases.emplace_back(PackageCase{folder.for_cases, fs::path(name).replace_extension(), item,
                                         group, fs::path(item).replace_extension(".ans")});
      if (!package.has_legacy_groups)
        apply_settings(package.read_yaml(one.file(".yaml")), package, one);
    } else if (item.extension() == ".files") {
      throw JudgeError("data/" + name.string() +
                       " gives a case files of its own, which golfjudge does not support");
    } else {
      const DataGroup inner = group_under(folder, name, package);
      const bool is_group = package.has_legacy_groups || fs::exists(item / "test_group.yaml");
      add_cases(package, inner, is_group ? inner.name : group, cases);
    }
  }
}

}  // namespace

Yaml DataGroup::inherited(const std::string& key) const {
  Yaml nearest;
  for (const Yaml& one : settings) {
    if (one[key]) nearest = one[key];
  }
  return nearest;
}

DataGroup ProblemPackage::group(const std::string& name) const {
  if (name.empty())
    return group_under({.for_cases = {.output_validator_arguments = validator_flags}}, "", *this);
  return group_under(group(fs::path(name).parent_path()), name, *this);
}

std::vector<PackageCase> ProblemPackage::cases_in(const std::string& folder) const {
  std::vector<PackageCase> found;
  if (library) {
    std::ranges::copy_if(cases, std::back_inserter(found),
                         [&](const PackageCase& one) { return one.group == folder; });
  } else {
    add_cases(*this, group(folder), folder, found);
  }
  return found;
}

}  // namespace golfjudge
