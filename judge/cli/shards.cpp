#include "judge/cli/shards.hpp"

#include "judge/base/digest.hpp"
#include "judge/base/files.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

Shard read_shard(const std::string& text) {
  const std::size_t slash = std::min(text.find('/'), text.size());
  const Shard shard{to_integer(text.substr(0, slash)).value_or(0),
                    to_integer(text.substr(std::min(slash + 1, text.size()))).value_or(0)};
  if (shard.number < 1 || shard.number > shard.count || shard.count > 1'000'000) {
    throw UserError("--shard takes I/N, with I from 1 to N, not " + quote(text));
  }
  return shard;
}

}  // namespace

const Option shard_option{"shard", "I/N",
                          "Do only part I of N; 'merge' joins the parts' --json reports"};

std::optional<Shard> given_shard(const Arguments& arguments) {
  if (!arguments.has("shard")) return std::nullopt;
  const Shard shard = read_shard(*arguments.text("shard"));
  const std::string& command = arguments.command_name();
  if ((command != "judge" || arguments.has("fresh")) && !arguments.has("seed")) {
    throw UserError("--shard needs --seed, so that all shards divide the same cases");
  }
  if (command == "fuzz" && (!arguments.has("cases") || arguments.has("seconds"))) {
    throw UserError(
        "--shard needs --cases and no --seconds, so that all shards divide the same cases");
  }
  return shard;
}

std::optional<ShardLabel> shard_label(const Arguments& arguments, const std::string& contents) {
  const auto shard = given_shard(arguments);
  if (!shard) return std::nullopt;
  const std::string& command = arguments.command_name();
  Words parts{GOLFJUDGE_VERSION, command, contents};
  for (const char* option :
       {"seed", "cases", "family", "all", "shrink", "large", "disputed", "effort", "time-limit",
        "memory-limit", "output-limit", "strict-exit", "strict-reuse", "excuse", "trust-options"}) {
    parts.push_back(shell_join(arguments.texts(option)));
  }
  for (const char* option : {"input", "compare", "rules"}) append(parts, arguments.texts(option));
  for (const char* option : {"sanitize", "no-sanitize"}) {
    if (arguments.has(option)) parts.emplace_back(option);
  }
  if (const auto program = arguments.text("generator")) parts.push_back(read_file(*program));
  return ShardLabel{*shard, command, sha256(shell_join(parts)),
                    arguments.has("all") || arguments.integer("runs", 1, INT64_MAX) > 1};
}

}  // namespace golfjudge
