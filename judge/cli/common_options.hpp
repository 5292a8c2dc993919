#pragma once

// The options that several commands take, and what they stand for.

#include "judge/app/request.hpp"
#include "judge/cli/arguments.hpp"
#include "judge/cli/shards.hpp"

namespace golfjudge {

extern const Option json_option;
extern const Option markdown_option;
extern const Option html_option;
extern const Option junit_option;
extern const Option jobs_option;
extern const Option large_option;
extern const Option disputed_option;
extern const Option effort_option;
extern const Option style_option;
extern const Option isolation_option;
extern const Option trust_option;
extern const Option against_option;
extern const Option cold_option;
extern const Option sanitize_option;

Option entry_option(const std::string& name);
OptionGroup test_options();
OptionGroup checker_options();
OptionGroup kind_options();
// Only --forbid and --require.
OptionGroup source_options();
OptionGroup input_options();
// With --validator.
OptionGroup checked_input_options();
OptionGroup entry_options();
OptionGroup limit_options();
OptionGroup run_options();

EntryOptions given_entry_options(const Arguments& arguments);
// Those that a second entry shares: the limits, but not what is said of the first one's code.
EntryOptions given_shared_options(const Arguments& arguments);
InputChoice given_inputs(const Arguments& arguments);
// The last operand, or the command after "--".
EntrySource given_entry(const Arguments& arguments);
std::optional<EntrySource> given_other(const Arguments& arguments);
ChallengeOptions given_challenge_options(const Arguments& arguments);
Hosting given_hosting(const Arguments& arguments);
// The first operand.
Challenge given_challenge(const Arguments& arguments);
Challenge named_challenge(const Arguments& arguments, const std::string& name);
// All of it but the work.
Request given_request(const Arguments& arguments);

// The level demanded, or the strongest here. Warns if that is none.
Isolation given_isolation(const Arguments& arguments);
int given_jobs(const Arguments& arguments);
Tiers given_tiers(const Arguments& arguments);
Effort given_effort(const Arguments& arguments);
std::optional<std::uint64_t> given_seed(const Arguments& arguments);

// These throw UserError if `path`, which is to be written, leads into that folder.
void require_outside(const fs::path& folder, const fs::path& path, std::string_view what_it_is);
void require_not_installed(const fs::path& path);

}  // namespace golfjudge
