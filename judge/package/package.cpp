#include "judge/package/package.hpp"

#include <fmt/format.h>

#include "judge/entry/entry.hpp"
#include "judge/package/library/problem.hpp"
#include "judge/package/unpacking.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

[[noreturn]] void refuse_feature(const std::string& feature) {
  throw JudgeError("this package uses " + feature + ", which golfjudge does not support");
}

void find_root(const fs::path& path, ProblemPackage& package) {
  const bool is_settings = path.filename() == "problem.yaml" || path.filename() == "info.toml";
  package.root = fs::canonical(is_settings ? fs::absolute(path).parent_path() : path);
  package.id = package.root.filename();
  if (!fs::is_directory(package.root)) {
    package.id = package.root.stem();
    package.unzipped = std::make_unique<TemporaryFolder>();
    unzip(path, package.unzipped->path());
    package.root = fs::canonical(package.unzipped->path());
    require_links_inside(package.root);
    for (const fs::path& inner : paths_in(package.root)) {
      if (!fs::exists(package.root / "problem.yaml") && fs::exists(inner / "problem.yaml"))
        package.root = fs::canonical(inner);
    }
    if (!fs::exists(package.root / "problem.yaml"))
      throw UserError(path.string() + " holds no problem.yaml");
  }
  require_links_inside(package.root);
}

void read_type(const Yaml& problem, ProblemPackage& package) {
  const std::string version = problem["problem_format_version"].text("legacy");
  package.is_legacy = version == "legacy" || version == "legacy-icpc";
  if (!package.is_legacy &&
      !contains(Words{"2025-09", "2025-09-draft", "2023-07", "2023-07-draft"}, version))
    refuse_feature("the format version " + quote(version));
  const Words types = problem["type"].words();
  for (const std::string& type : types) {
    if (!contains(Words{"pass-fail", "scoring", "interactive", "multi-pass"}, type))
      refuse_feature("the type " + quote(type));
  }
  const Words validation = problem["validation"].words();
  for (const std::string& word : validation) {
    if (!contains(Words{"default", "custom", "interactive", "score"}, word))
      refuse_feature("the validation " + quote(word));
  }
  package.is_scoring = contains(types, "scoring");
  package.is_interactive = contains(types, "interactive") || contains(validation, "interactive");
  if (contains(types, "multi-pass"))
    package.passes =
        static_cast<int>(problem["limits"]["validation_passes"].number(2, 1000).value_or(2));
  package.minimises = problem["grading"]["objective"].text() == "min";
  package.allows_file_writing = package.is_legacy || problem["allow_file_writing"].text() == "true";
  package.validator_flags = problem["validator_flags"].words();
  if (!paths_in(package.root / "static_validator").empty()) refuse_feature("a static validator");
}

// Packages for DOMjudge have it in these files, which the format does not mention.
void read_time_limit_files(ProblemPackage& package) {
  for (const std::string name : {"domjudge-problem.ini", ".timelimit"}) {
    if (!fs::is_regular_file(package.root / name)) continue;
    const std::string text = decode_text(read_file(package.root / name, 1));
    std::string value = name == ".timelimit" ? text : "";
    for (std::string_view line : split_lines(text)) {
      line = line.substr(0, line.find(';'));
      if (const std::size_t sign = line.find('=');
          lowercase(trim(line.substr(0, sign))) == "timelimit")
        value = trim(line.substr(sign + 1));
    }
    const auto seconds = Yaml::parse(value, name).number(shortest_time_limit, longest_time_limit);
    if (!package.time_limit) package.time_limit = seconds;
    if (seconds && seconds != package.time_limit)
      package.overruled.push_back(
          fmt::format("{} was left out, as it says {:g} s", name, *seconds));
  }
}

void read_limits(const Yaml& limits, ProblemPackage& package) {
  const auto seconds = [&](const char* key) {
    return limits[key].number(shortest_time_limit, longest_time_limit);
  };
  const auto bytes = [&](const char* key, double usual_mib) {
    return static_cast<std::int64_t>(
               limits[key].number(1, largest_size_limit_mib).value_or(usual_mib)) *
           mebibyte;
  };
  const bool is_legacy = package.is_legacy;
  const Yaml factors = is_legacy ? limits : limits["time_multipliers"];
  package.accepted_margin =
      factors[is_legacy ? "time_multiplier" : "ac_to_time_limit"].number(1, 1000).value_or(
          is_legacy ? 5 : 2);
  package.slow_margin =
      factors[is_legacy ? "time_safety_margin" : "time_limit_to_tle"].number(1, 1000).value_or(
          is_legacy ? 2 : 1.5);
  package.time_limit = seconds("time_limit");
  read_time_limit_files(package);
  package.time_resolution = seconds("time_resolution").value_or(1);
  package.limits = {package.time_limit.value_or(package.time_resolution), bytes("memory", 2048),
                    bytes("output", 8)};
  package.validator_limits = {seconds("validation_time").value_or(60),
                              bytes("validation_memory", 2048), bytes("validation_output", 8)};
}

void read_constants(const Yaml& constants, ProblemPackage& package) {
  for (const std::string& name : constants.keys()) {
    const Yaml constant = constants[name];
    package.constants[name] = package.constants[name + ".value"] =
        (constant.is_map() ? constant["value"] : constant).text();
    for (const std::string& variant : constant.is_map() ? constant.keys() : Words())
      package.constants[fmt::format("{}.{}", name, variant)] = constant[variant].text();
  }
}

void find_output_validator(const Yaml& problem, ProblemPackage& package) {
  const bool is_needed = package.is_interactive || package.passes > 1 ||
                         contains(problem["validation"].words(), "custom");
  const auto own = paths_in(package.root / "output_validator");
  const auto older = paths_in(package.root / "output_validators");
  if (package.is_legacy && !is_needed) return;
  if (!own.empty()) {
    package.output_validator = own.size() == 1 ? own[0] : own[0].parent_path();
  } else if (older.size() > 1) {
    refuse_feature("several output validators");
  } else if (!older.empty()) {
    package.output_validator = older[0];
  } else if (is_needed) {
    throw UserError("problem.yaml asks for an output validator, but the package has none");
  }
}

}  // namespace

std::shared_ptr<const ProblemPackage> ProblemPackage::open(const fs::path& path) {
  const auto package = std::make_shared<ProblemPackage>();
  find_root(path, *package);
  if (is_library_problem(path)) {
    read_library_problem(*package);
    return package;
  }
  const Yaml& problem = package->settings =
      Yaml::parse(decode_text(read_file(package->root / "problem.yaml", 1)), "problem.yaml");
  read_type(problem, *package);
  read_limits(problem["limits"], *package);
  read_constants(problem["constants"], *package);
  find_output_validator(problem, *package);
  const auto files = files_in(package->root / "data", true);
  const auto has = [&](const char* name) {
    return std::ranges::count(files, fs::path(name), &fs::path::filename) > 0;
  };
  if (has("testdata.yaml") && has("test_group.yaml"))
    throw UserError(
        "data/ has both testdata.yaml and test_group.yaml, which belong to different versions");
  package->has_legacy_groups = package->is_legacy || has("testdata.yaml");
  for (const char* folder : {"sample", "secret"})
    std::ranges::move(package->cases_in(folder), std::back_inserter(package->cases));
  if (package->cases.empty())
    throw UserError("the ICPC package " + package->id +
                    " has no NAME.in files in data/sample or data/secret");
  const std::string& last_group = package->cases.back().group;
  package->group_for_new_cases = last_group.starts_with("secret") ? last_group : "secret";
  package->for_new_cases = package->group(package->group_for_new_cases).for_cases;
  return package;
}

std::string ProblemPackage::read_text(const fs::path& path) const {
  std::string text = read_file(path);
  for (const auto& [name, value] : constants)
    text = replace_all(std::move(text), std::string("{{").append(name).append("}}"), value);
  return text;
}

Yaml ProblemPackage::read_yaml(const fs::path& path) const {
  if (!fs::is_regular_file(path)) return {};
  return Yaml::parse(decode_text(read_text(path)), path.lexically_relative(root));
}

bool is_package(const fs::path& path) {
  if (is_library_problem(path)) return true;
  if (fs::is_directory(path))
    return fs::exists(path / "problem.yaml") && !fs::exists(path / "challenge.toml");
  return path.filename() == "problem.yaml" ||
         contains(Words{".zip", ".kpp"}, lowercase(path.extension().native()));
}

std::vector<fs::path> paths_in(const fs::path& folder) {
  std::vector<fs::path> items;
  std::error_code missing;
  for (const fs::path& item : fs::directory_iterator(folder, missing)) {
    const bool is_stray = item.filename().native().starts_with('.') ||
                          item.filename() == "__pycache__" || item.stem() == "README";
    if (!is_stray) items.push_back(item);
  }
  std::ranges::sort(items);
  return items;
}

}  // namespace golfjudge
