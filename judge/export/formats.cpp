#include "judge/export/formats.hpp"

#include <fmt/format.h>

#include <cmath>

#include "judge/base/digest.hpp"
#include "judge/base/pattern.hpp"
#include "judge/base/settings.hpp"
#include "judge/export/destination.hpp"
#include "judge/export/latex.hpp"
#include "judge/export/templates.hpp"
#include "judge/export/validators.hpp"
#include "reference/core/names.hpp"

namespace golfjudge {
namespace {

void write_sh(Package& package, const fs::path& out) {
  const RulesInfo& info = package.challenge.rules->info;
  const auto check = portable_check(package);
  if (!check) {
    throw UserError(fmt::format(
        "{} has more than one right output, so a script that compared texts would fail right "
        "entries. Write its checker in awk as {} (see docs/exports.md), or choose another --format",
        info.id, (package.challenge.folder / "portable/checker.awk").string()));
  }
  // Answers can be huge, and a checker that replays the output may never open them. The name
  // stands once in every checker, where it is set.
  const bool reads_answers = check->find("answer_file") != check->rfind("answer_file");
  std::string cases;
  for (const ExportedCase& one : package.cases) {
    cases += fmt::format("one_case {} {} {} \"$@\"\n", one.name, printf_word(one.input),
                         printf_word(reads_answers ? std::string_view(one.answer) : ""));
  }
  constexpr std::int64_t blocks_in_mib = 2048;
  const auto output_mib = info.limits.output_mib;
  write_script(
      out, export_template(
               "test_script.sh",
               {{"TITLE", printf_word(info.title)},
                {"COUNT", std::to_string(package.cases.size())},
                {"SECONDS", fmt::format("{:.0f}", std::ceil(info.limits.seconds))},
                {"OUTPUT_BLOCKS", output_mib ? std::to_string(*output_mib * blocks_in_mib) : "''"},
                {"CHECK", *check},
                {"CASES", cases}}));
}

void write_oj(Package& package, const fs::path& out) {
  for (const ExportedCase& one : package.cases) {
    package.files["test/" + one.name + ".in"] = {one.input};
    package.files["test/" + one.name + ".out"] = {one.answer};
  }
  package.files["statement.md"] = {statement_of(package.challenge)};
  add_checker(package, "checker", "oj_checker.sh");
  add_validator(package, "validator");
  add_submissions(package);
  write_folder(out, package.files);
  package.notes.push_back(
      fmt::format("in that folder: oj test --judge-command ./checker --tle {} --command PROGRAM",
                  package.challenge.rules->info.limits.seconds));
}

// The same for every export of a challenge, so that a judge takes a new one as an update.
std::string uuid_of(const RulesInfo& info) {
  const std::string hex = sha256(info.id + "\n" + info.title);
  return fmt::format("{}-{}-8{}-8{}-{}", hex.substr(0, 8), hex.substr(8, 4), hex.substr(12, 3),
                     hex.substr(15, 3), hex.substr(18, 12));
}

struct IcpcVersion {
  std::string yaml_template;
  fs::path statement;
  fs::path checker;
};

void write_icpc(Package& package, const fs::path& out, const IcpcVersion& version) {
  constexpr int ample_output_mib = 1024;  // the format has no way to say "no limit"
  const RulesInfo& info = package.challenge.rules->info;
  package.files["problem.yaml"] = {export_template(
      version.yaml_template,
      {{"NAME", toml_quote(info.title)},  // YAML has the same escapes
       {"UUID", uuid_of(info)},
       {"SECONDS", fmt::format("{:.1f}", std::ceil(info.limits.seconds))},
       {"MEMORY", std::to_string(info.limits.memory_mib)},
       {"OUTPUT", std::to_string(info.limits.output_mib.value_or(ample_output_mib))}})};
  for (const ExportedCase& one : package.cases) {
    const std::string stem = (one.is_example ? "data/sample/" : "data/secret/") + one.name;
    package.files[stem + ".in"] = {one.input};
    package.files[stem + ".ans"] = {one.answer};
  }
  if (package.cases.back().is_example)
    package.notes.emplace_back("every case is a sample, and ICPC tools want a secret one too");
  package.files[version.statement / "problem.en.tex"] = {
      latex_statement(info.title, statement_of(package.challenge), package.notes)};
  const fs::path validator = "input_validators/validator";
  add_checker(package, version.checker / "run", "icpc_checker.sh");
  add_validator(package, validator / "run");
  for (const fs::path& program : {version.checker, validator}) {
    package.files[program / "build"] = {export_template("icpc_build.sh"), true};
  }
  add_submissions(package);
  write_folder(out, package.files);
  if (!pattern_matches("^[a-z0-9]+$", fs::canonical(out).filename().string())) {
    package.notes.emplace_back(
        "the folder's name is the problem's id, which ICPC tools want in a-z and 0-9 alone");
  }
}

void write_icpc_legacy(Package& package, const fs::path& out) {
  package.files[".timelimit"] = {
      fmt::format("{}\n", std::ceil(package.challenge.rules->info.limits.seconds))};
  write_icpc(package, out,
             {"problem_legacy.yaml", "problem_statement", "output_validators/checker"});
  package.notes.push_back(
      fmt::format("this version has no place for a time limit; set {} s in a judge that does not "
                  "read .timelimit",
                  package.challenge.rules->info.limits.seconds));
}

void write_icpc_2025(Package& package, const fs::path& out) {
  for (const fs::path group : {"data/sample", "data/secret", "data/valid_output"}) {
    package.files[group / "test_group.yaml"] = {export_template("test_group.yaml")};
  }
  write_icpc(package, out, {"problem_2025.yaml", "statement", "output_validator"});
}

}  // namespace

const std::vector<ExportFormat>& export_formats() {
  static const std::vector<ExportFormat> formats = {{"sh", write_sh},
                                                    {"oj", write_oj},
                                                    {"icpc-legacy", write_icpc_legacy},
                                                    {"icpc-2025-09", write_icpc_2025}};
  return formats;
}

const ExportFormat& export_format(std::string_view name) {
  const auto found = std::ranges::find(export_formats(), name, &ExportFormat::name);
  if (found != export_formats().end()) return *found;
  throw unknown_name("format", name, names_of(export_formats(), &ExportFormat::name));
}

}  // namespace golfjudge
