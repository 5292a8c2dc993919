#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "judge/cli/commands.hpp"
#include "judge/cli/common_options.hpp"
#include "judge/cli/output.hpp"
#include "judge/engine/jobs/merge.hpp"
#include "judge/report/leaderboard.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

struct ShardFile {
  std::string name;
  ShardLabel label;
  Report report;
  Leaderboard board;
};

ShardFile read_shard_file(const std::string& name) {
  const std::string text = decode_source(read_file(name, 1024));
  try {
    const Json object = Json::parse(text);
    if (object.at("format") != 1) throw UserError("its format needs a newer golfjudge");
    if (object.contains("error"))
      throw UserError("that shard failed: " + object["error"].get<std::string>());
    if (!object.contains("shard")) throw UserError("it was not made with --shard");
    if (object.value("interrupted", false))
      throw UserError("that shard was interrupted; run it again");
    const Json& label = object["shard"];
    ShardFile file{name,
                   {{label.at("number"), label.at("count")},
                    label.at("command"),
                    label.at("run"),
                    label.at("all")}};
    if (file.label.shard.number < 1 || file.label.shard.number > file.label.shard.count) {
      throw UserError("its shard number is out of range");
    }
    if (file.label.command == "rank") {
      file.board = leaderboard_from_json(object);
    } else {
      file.report = report_from_json(object);
    }
    return file;
  } catch (const Json::parse_error& error) {
    throw UserError(fmt::format("{}: not a whole --json report: its JSON {} at byte {}", name,
                                error.byte > text.size() ? "is cut short" : "has a fault",
                                std::min(error.byte, text.size())));
  } catch (const Json::exception&) {
    throw UserError(name + ": not a whole --json report: a key is missing, or of the wrong type");
  } catch (const UserError& error) {
    throw UserError(name + ": " + error.what());
  }
}

// By shard number, each exactly once, and all from one run.
std::map<std::int64_t, ShardFile> read_all_shards(const Words& names) {
  std::map<std::int64_t, ShardFile> shards;
  for (const std::string& name : names) {
    const ShardFile file = read_shard_file(name);
    const ShardFile& other = shards.empty() ? file : shards.begin()->second;
    const auto [number, count] = file.label.shard;
    if (count != other.label.shard.count) {
      throw UserError(fmt::format("mismatched shards: {} is one of {}, and {} one of {}", name,
                                  count, other.name, other.label.shard.count));
    }
    if (file.label.run != other.label.run) {
      throw UserError(
          fmt::format("mismatched shards: {} and {} differ in their command, challenge, entry, "
                      "seed, cases or limits",
                      name, other.name));
    }
    if (const auto [place, is_new] = shards.emplace(number, file); !is_new) {
      throw UserError(fmt::format("shard {}/{} is repeated: {} and {}", number, count,
                                  place->second.name, name));
    }
  }
  const std::int64_t count = shards.begin()->second.label.shard.count;
  Words missing;
  for (std::int64_t number = 1; number <= count && missing.size() < 20; ++number) {
    if (!shards.contains(number)) missing.push_back(fmt::format("{}/{}", number, count));
  }
  if (!missing.empty()) throw UserError("missing shards: " + join(missing, ", "));
  return shards;
}

int run_merge(const Arguments& arguments) {
  const auto shards = read_all_shards(arguments.operands);
  std::vector<Report> reports;
  std::vector<Leaderboard> boards;
  for (const auto& [number, file] : shards) {
    reports.push_back(file.report);
    boards.push_back(file.board);
  }
  const ShardLabel& label = shards.begin()->second.label;
  if (label.command == "rank") return deliver(arguments, merge_leaderboards(boards));
  if (arguments.has("markdown")) throw UserError("--markdown is for the shards of 'rank'");
  return deliver(arguments, merge_reports(reports, label.goes_past_failures));
}

}  // namespace

Command merge_command() {
  return {"merge",
          "Join the --json reports of all shards of a run",
          {"REPORT..."},
          {{"Options", {json_option, markdown_option, html_option, junit_option}}},
          {"golfjudge merge shards/*.json", "golfjudge merge --json 1.json 2.json > whole.json"},
          run_merge};
}

}  // namespace golfjudge
