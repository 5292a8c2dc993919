#include "judge/challenge/hosted/definition.hpp"

#include <fmt/format.h>

#include "judge/challenge/forms/problem_folder.hpp"
#include "judge/challenge/helpers/hosts_checker.hpp"
#include "judge/challenge/kinds/source_rules.hpp"
#include "judge/challenge/open/challenge_options.hpp"
#include "reference/core/comparison.hpp"
#include "reference/core/names.hpp"

namespace golfjudge {
namespace {

Words keys_of_a_definition() {
  ChallengeOptions unused;
  Words keys = names_of(challenge_options_of(unused), &Option::name);
  append(keys, {"title", "summary", "reference", "generator", "interactor", "tests", "input",
                "fields", "max-size", "time-limit", "memory-limit", "output-limit",
                "helper-time-limit", "url", "interactive", "input-file", "output-file"});
  return keys;
}

RulesInfo read_info(const Settings& file, const std::string& id) {
  RulesInfo info{.id = id};
  info.title = file.text("title", info.id);
  info.summary = file.text("summary");
  info.one_right_answer = !file.has("checker") && !file.has("interactor");
  if (!info.one_right_answer) info.comparison = "checker";
  DefaultLimits& limits = info.limits;
  limits.seconds =
      file.number("time-limit", shortest_time_limit, longest_time_limit).value_or(limits.seconds);
  limits.memory_mib =
      file.integer("memory-limit", 1, largest_size_limit_mib).value_or(limits.memory_mib);
  limits.output_mib =
      file.integer("output-limit", 1, largest_size_limit_mib).value_or(*limits.output_mib);
  return info;
}

Words source_rules_under(const Settings& file, std::string_view key) {
  const Words patterns = file.texts(key);
  try {
    std::ranges::for_each(patterns, require_valid_source_rule);
  } catch (const UserError& error) {
    file.fail(key, error.what());
  }
  return patterns;
}

void read_kind(const Settings& file, const fs::path& folder, const Hosting& hosting,
               Definition& definition) {
  definition.terms = {file.flag("endless"), file.flag("quine"), source_rules_under(file, "forbid"),
                      source_rules_under(file, "require"), file.integer("runs", 1, most_runs)};
  file.if_given("output", [&](const std::string& name) {
    if (!fs::is_regular_file(folder / name))
      throw UserError("there is no file " + (folder / name).string());
    require_within(folder, folder / name, hosting);
    definition.output = folder / name;
  });
  if (!definition.output && !definition.terms.quine) return;
  for (const char* key : {"generator", "input", "interactor", "validator"}) {
    if (file.has(key)) file.fail(key, "with 'output' or 'quine' there is no input");
  }
}

// Guessing would be dangerous: the exit code that accepts in one is a fault in another.
CheckerProtocol read_protocol(const Settings& file) {
  const bool is_interactive = file.has("interactor");
  if (!file.has("protocol"))
    file.fail(is_interactive ? "interactor" : "checker",
              fmt::format("{} needs a 'protocol': {}",
                          is_interactive ? "an interactor" : "a checker", protocol_names));
  CheckerProtocol protocol{};
  file.if_given("protocol", [&](const std::string& name) { protocol = protocol_named(name); });
  return protocol;
}

fs::path program_path(const Settings& file, const fs::path& folder, const std::string& role) {
  fs::path path = folder / file.required_text(role);
  if (!fs::is_regular_file(path)) file.fail(role, "there is no file " + path.string());
  return path;
}

std::shared_ptr<Referee> read_interactor(const Settings& file, const fs::path& folder,
                                         double seconds, const Hosting& hosting) {
  const CheckerProtocol protocol = read_protocol(file);
  if (protocol == CheckerProtocol::oj) file.fail("protocol", "an interactor's is icpc or testlib");
  if (file.has("checker") && protocol != CheckerProtocol::testlib)
    file.fail("checker", "only a testlib interactor leaves anything to check");
  if (file.has("compare")) file.fail("compare", "an interactor takes the place of 'compare'");
  if (file.has("tests") && !fs::is_directory(folder / file.text("tests")))
    file.fail("tests", "an interactor's tests are a folder of NAME.in files");
  const auto referee = [&](const std::string& role, RefereeTerms terms) {
    const fs::path path = program_path(file, folder, role);
    Entry entry = helper_entry(path, folder, hosting);
    entry.is_for_contest = true;
    return std::make_shared<Referee>("the " + role + " " + path.filename().string(),
                                     std::move(entry), std::move(terms), hosting.isolation,
                                     Words());
  };
  return referee(
      "interactor",
      {protocol, true, 1, helper_limits(seconds),
       file.has("checker") ? referee("checker", {protocol, false, 1, helper_limits(seconds)})
                           : nullptr});
}

}  // namespace

std::shared_ptr<const Definition> Definition::read(const fs::path& folder, const std::string& id,
                                                   const Hosting& hosting) {
  const Settings file = Settings::read(folder / "challenge.toml");
  file.allow_only(keys_of_a_definition());
  const RulesInfo info = read_info(file, id);
  const double seconds = file.number("helper-time-limit", shortest_time_limit, longest_time_limit)
                             .value_or(2 * std::max(info.limits.seconds, 1.0));
  std::optional<Isolation> isolation;
  const auto helper = [&](const std::string& role) -> std::unique_ptr<HelperProgram> {
    if (!file.has(role)) return nullptr;
    if (!isolation) isolation = hosting.isolation();
    return std::make_unique<HelperProgram>(
        helper_entry(program_path(file, folder, role), folder, hosting), helper_limits(seconds),
        *isolation, Words(), hosting.stop, role);
  };
  Definition definition{info, FieldLayout(file),
                        static_cast<int>(file.integer("max-size", 1, 10'000'000).value_or(100))};
  definition.problem = problem_terms_in(file);
  if (file.has("tests")) definition.tests = folder / file.text("tests");
  if (definition.tests && !fs::exists(*definition.tests))
    file.fail("tests", "there is no " + definition.tests->string());
  read_kind(file, folder, hosting, definition);
  file.if_given("separator", [&](const std::string& text) { definition.table.separator = text; });
  file.if_given("columns", [&](const std::string& text) { definition.table.columns = text; });
  definition.table.skipped_lines = file.as_typed("skip-lines");
  file.if_given("problem", [&](const std::string& text) { definition.table.problem = text; });
  file.if_given("compare", [&](const std::string& name) {
    Comparison::named(name);
    definition.compare = name;
  });
  file.if_given("rules", [&](const std::string& name) { definition.policy = &policy_named(name); });
  file.if_given("input", [&](const std::string& spec) {
    definition.input_text = spec;
    definition.input.emplace(spec);
    if (file.has("reference")) definition.input->require_readable();
  });
  if (file.has("input") && file.has("fields"))
    file.fail("fields", "'input' names the fields already");
  if (file.has("compare") && file.has("checker"))
    file.fail("compare", "a checker takes the place of 'compare'");
  if (file.has("generator") && !file.has("reference") && !file.has("interactor"))
    file.fail("generator",
              "'reference' is missing, and generated inputs need it for their answers");
  definition.reference = helper("reference");
  definition.generator = helper("generator");
  const auto code_of = [&](const std::string& role) {
    const std::string given = file.required_text(role);
    if (role == "validator" && is_checktestdata(given)) {
      require_within(folder, folder / given, hosting);
      return HostsCode{checktestdata_entry(program_path(file, folder, role)), role};
    }
    if (!isolation) isolation = hosting.isolation();
    return HostsCode{is_lambda_text(given)
                         ? lambda_entry(given)
                         : helper_entry(program_path(file, folder, role), folder, hosting),
                     role,
                     helper_limits(seconds),
                     *isolation,
                     hosting.stop,
                     definition.input};
  };
  if (file.has("validator"))
    definition.validator = std::make_shared<HostsValidator>(code_of("validator"));
  if (file.has("interactor")) {
    definition.interactor = read_interactor(file, folder, seconds, hosting);
  } else if (file.has("checker")) {
    const HostsCode& code = definition.checker.emplace(code_of("checker"));
    if (!code.must_be_a_function() && (file.has("protocol") || !code.may_be_a_function()))
      definition.protocol = read_protocol(file);
  }
  return std::make_shared<const Definition>(std::move(definition));
}

}  // namespace golfjudge
