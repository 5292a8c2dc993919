#include "judge/cli/common_options.hpp"

#include <fmt/format.h>
#include <sched.h>

#include "judge/challenge/open/challenge_options.hpp"
#include "judge/cli/interrupt.hpp"
#include "judge/cli/output.hpp"
#include "judge/process/installation.hpp"

namespace golfjudge {

namespace {

std::vector<Option> declared_entry_options(EntryOption::Topic topic) {
  EntryOptions unused;
  std::vector<Option> found;
  for (const EntryOption& option : entry_options_of(unused)) {
    if (option.topic == topic) found.push_back(static_cast<const Option&>(option));
  }
  return found;
}

std::vector<Option> declared_challenge_options(ChallengeOption::Topic topic) {
  ChallengeOptions unused;
  std::vector<Option> found;
  for (const ChallengeOption& option : challenge_options_of(unused)) {
    if (option.topic == topic) found.push_back(static_cast<const Option&>(option));
  }
  return found;
}

std::optional<bool> given_sanitizing(const Arguments& arguments) {
  const bool is_on = arguments.has("sanitize");
  const bool is_off = arguments.has("no-sanitize");
  if (is_on && is_off) throw UserError("--sanitize can't go with --no-sanitize");
  return is_on || is_off ? std::optional(is_on) : std::nullopt;
}

}  // namespace

const Option json_option{"json", "", "Print one JSON object and nothing else"};
const Option markdown_option{"markdown", "", "Print the leaderboard as Markdown, for a post"};
const Option html_option{"html", "FILE", "Also write a page that needs no other file"};
const Option junit_option{"junit", "FILE", "Also write a JUnit XML report"};
const Option jobs_option{"jobs", "N", "Cases to run at once (default: one for each core)"};
const Option large_option{"large", "", "Include cases too large for a slow entry"};
const Option disputed_option{"disputed", "", "Include cases where the statement reads two ways"};
const Option effort_option{"effort", "N", "Let the reference search N times as long for a proof"};
const Option style_option = entry_option("style");
const Option isolation_option{"isolation", "LEVEL", "Demand namespaces, landlock or limits-only"};
const Option trust_option{"trust-options", "",
                          "Let a program's .toml name any file, and add any code"};
const Option against_option{"against", "OTHER",
                            "Take this entry's answers as right; OTHER.toml may hold its options"};
const Option cold_option{"cold", "", "Start the interpreter anew for every case"};
const Option sanitize_option{"sanitize", "",
                             "Also run C and C++ under ASan, UBSan and the library's assertions"};

OptionGroup test_options() {
  return {"The tests", declared_challenge_options(ChallengeOption::Topic::tests)};
}

OptionGroup checker_options() {
  return {"Many right answers", declared_challenge_options(ChallengeOption::Topic::checker)};
}

OptionGroup kind_options() {
  return {"Other kinds of question", declared_challenge_options(ChallengeOption::Topic::kind)};
}

OptionGroup source_options() {
  OptionGroup group{"Rules on the source", kind_options().options};
  std::erase_if(group.options, [](const Option& option) { return option.value != "REGEX"; });
  return group;
}

OptionGroup input_options() {
  return {"The inputs (default: the challenge's own, or modelled on its tests)",
          {input_option,
           {"generator", "PROGRAM", "Prints one input, given a seed and a size from 1 to 100"}}};
}

OptionGroup checked_input_options() {
  OptionGroup group = input_options();
  group.options.push_back(declared_challenge_options(ChallengeOption::Topic::validator).at(0));
  return group;
}

InputChoice given_inputs(const Arguments& arguments) {
  return {arguments.text("input"), arguments.text("generator")};
}

Option entry_option(const std::string& name) {
  const std::vector<Option> all = declared_entry_options(EntryOption::Topic::entry);
  return *std::ranges::find(all, name, &Option::name);
}

OptionGroup entry_options() {
  OptionGroup group{"The entry (all but the last may also stand in ENTRY.toml)",
                    declared_entry_options(EntryOption::Topic::entry)};
  group.options.push_back(trust_option);
  return group;
}

OptionGroup limit_options() {
  OptionGroup group{"Limits, for each case ('golfjudge list' gives the defaults)",
                    declared_entry_options(EntryOption::Topic::limits)};
  group.options.push_back(isolation_option);
  return group;
}

OptionGroup run_options() {
  return {"The run",
          {{"explain", "", "Show each choice behind the verdict, who made it, and the runners-up"},
           jobs_option,
           large_option,
           disputed_option,
           effort_option,
           shard_option,
           html_option,
           junit_option,
           json_option}};
}

EntryOptions given_entry_options(const Arguments& arguments) {
  EntryOptions given{.trusts_options_file = arguments.has("trust-options"),
                     .may_have_rivals = arguments.command_name() == "rank"};
  for (const EntryOption& option : entry_options_of(given)) {
    for (const std::string& text : arguments.texts(option.name))
      option.set("--" + option.name, text);
  }
  return given;
}

EntryOptions given_shared_options(const Arguments& arguments) {
  const EntryOptions all = given_entry_options(arguments);
  return {.time_limit = all.time_limit,
          .memory_limit_mib = all.memory_limit_mib,
          .output_limit_mib = all.output_limit_mib,
          .allow_read = all.allow_read,
          .trusts_options_file = all.trusts_options_file,
          .may_have_rivals = all.may_have_rivals};
}

EntrySource given_entry(const Arguments& arguments) {
  return {arguments.entry_command.empty() ? arguments.operands.back() : "", arguments.entry_command,
          given_entry_options(arguments)};
}

std::optional<EntrySource> given_other(const Arguments& arguments) {
  if (!arguments.has("against")) return std::nullopt;
  return EntrySource{*arguments.text("against"), {}, given_shared_options(arguments)};
}

ChallengeOptions given_challenge_options(const Arguments& arguments) {
  ChallengeOptions given;
  for (const ChallengeOption& option : challenge_options_of(given)) {
    for (const std::string& text : arguments.texts(option.name))
      option.set("--" + option.name, text);
  }
  return given;
}

Hosting given_hosting(const Arguments& arguments) {
  return {[&] { return given_isolation(arguments); }, interrupt_token(),
          arguments.has("trust-options")};
}

Challenge named_challenge(const Arguments& arguments, const std::string& name) {
  return open_challenge(name, given_hosting(arguments), given_challenge_options(arguments));
}

Challenge given_challenge(const Arguments& arguments) {
  return named_challenge(arguments, arguments.operands[0]);
}

Request given_request(const Arguments& arguments) {
  const bool names_challenge =
      arguments.operands.size() + (arguments.entry_command.empty() ? 0 : 1) > 1;
  return {.challenge = names_challenge ? std::optional(arguments.operands[0]) : std::nullopt,
          .isolation = arguments.text("isolation"),
          .jobs = given_jobs(arguments),
          .tiers = given_tiers(arguments),
          .effort = given_effort(arguments),
          .allows_warm = !arguments.has("cold"),
          .trusts_options = arguments.has("trust-options"),
          .explains = arguments.has("explain"),
          .shard = given_shard(arguments),
          .challenge_options = given_challenge_options(arguments),
          .sanitizes = given_sanitizing(arguments)};
}

Isolation given_isolation(const Arguments& arguments) {
  TerminalProgress progress;
  return choose_isolation(arguments.text("isolation"), progress);
}

int given_jobs(const Arguments& arguments) {
  constexpr int most_jobs = 256;
  cpu_set_t allowed;
  const int cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
  return static_cast<int>(
      arguments.integer("jobs", 1, most_jobs).value_or(std::min(cores, most_jobs)));
}

Tiers given_tiers(const Arguments& arguments) {
  return {arguments.has("large"), arguments.has("disputed")};
}

Effort given_effort(const Arguments& arguments) {
  return {arguments.integer("effort", 1, 1'000'000).value_or(1)};
}

std::optional<std::uint64_t> given_seed(const Arguments& arguments) {
  return arguments.integer("seed", 0, INT64_MAX);
}

void require_outside(const fs::path& folder, const fs::path& path, std::string_view what_it_is) {
  if (!fs::exists(folder) || !is_within(folder, path)) return;
  throw UserError(fmt::format("{} is {}; choose a path outside it, not {}", folder.string(),
                              what_it_is, path.string()));
}

void require_not_installed(const fs::path& path) {
  if (installation().is_checkout) return;
  require_outside(installation().testdata.parent_path(), path,
                  "installed data, which is never changed");
}

}  // namespace golfjudge
