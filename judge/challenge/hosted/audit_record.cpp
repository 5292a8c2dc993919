#include "judge/challenge/hosted/audit_record.hpp"

#include <fmt/format.h>

#include <charconv>

#include <set>
#include "judge/base/settings.hpp"
#include "judge/post/hex_dump.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr std::size_t largest_record_mib = 1024;

// A TOML file holds only UTF-8, and is cleaned as it is read.
std::string bytes_setting(const std::string& key, const std::string& bytes) {
  if (is_utf8(bytes) && decode_text(bytes) == bytes)
    return fmt::format("{} = {}\n", key, toml_quote(bytes));
  return fmt::format("{}-hex = {}\n", key, toml_quote(hex_dump(bytes)));
}

std::optional<std::string> bytes_at(const Settings& table, const std::string& key) {
  if (table.has(key)) return table.text(key);
  if (!table.has(key + "-hex")) return std::nullopt;
  auto bytes = read_hex_dump(table.text(key + "-hex"));
  if (!bytes) table.fail(key + "-hex", quote(key + "-hex") + " must be a dump, as xxd prints it");
  return bytes;
}

std::string recorded_case_text(const RecordedCase& one) {
  std::string text = fmt::format("\n[[cases]]\nname = {}\n", toml_quote(one.name.native())) +
                     bytes_setting("why", one.why);
  if (const auto& draw = one.draw) {
    if (draw->inputs.spec) text += fmt::format("spec = {}\n", toml_quote(*draw->inputs.spec));
    if (draw->inputs.generator)
      text += fmt::format("generator = {}\n", toml_quote(draw->inputs.generator->native()));
    // TOML's numbers end at 2^63.
    text += fmt::format("family = {}\nseed = \"{}\"\nsize = {}\nsha256 = \"{}\"\n",
                        toml_quote(draw->family), draw->seed, draw->size, draw->sha256);
  } else {
    text += bytes_setting("input", one.input);
  }
  return text + (one.output ? bytes_setting("output", *one.output) : "");
}

// The record may be a stranger's.
fs::path path_within(const Settings& table, const std::string& key, const fs::path& folder) {
  fs::path path = table.required_text(key);
  if (!path.has_filename() || !is_within(folder, (folder / path).parent_path()) ||
      !is_within(folder, folder / path))
    table.fail(key, quote(key) + " must name a file within " + folder.string());
  return path;
}

RecordedCase::Draw recorded_draw(const Settings& table, const fs::path& folder) {
  RecordedCase::Draw draw{
      .family = table.required_text("family"),
      .size = static_cast<int>(table.integer("size", 0, max_size).value_or(max_size)),
      .sha256 = table.required_text("sha256")};
  const std::string seed = table.required_text("seed");
  const auto [end, error] = std::from_chars(seed.data(), seed.data() + seed.size(), draw.seed);
  if (error != std::errc() || end != seed.data() + seed.size())
    table.fail("seed", "'seed' must be a whole number below 2^64, in quotes");
  if (table.has("spec")) draw.inputs.spec = table.text("spec");
  if (table.has("generator")) draw.inputs.generator = path_within(table, "generator", folder);
  return draw;
}

}  // namespace

std::optional<fs::path> audit_record_path(const Challenge& challenge) {
  const fs::path folder = challenge.package                                ? challenge.package->root
                          : challenge.tests && !challenge.tests->is_pasted ? challenge.tests->source
                                                                           : challenge.folder;
  if (folder == "-" || !fs::is_directory(folder)) return std::nullopt;
  return folder / "audit.toml";
}

std::vector<RecordedCase> read_audit_record(const Challenge& challenge) {
  const auto path = audit_record_path(challenge);
  if (!path || !fs::exists(*path)) return {};
  const Settings file = Settings::read(*path, largest_record_mib);
  file.allow_only({"cases"});
  std::vector<RecordedCase> cases;
  std::set<fs::path> names;
  for (const Settings& table : file.tables("cases")) {
    table.allow_only({"name", "why", "why-hex", "input", "input-hex", "output", "output-hex",
                      "spec", "generator", "family", "seed", "size", "sha256"});
    RecordedCase one{.name = path_within(table, "name", path->parent_path()),
                     .why = bytes_at(table, "why").value_or(""),
                     .output = bytes_at(table, "output")};
    if (!names.insert(one.name).second) table.fail("name", "an earlier case has this name");
    auto input = bytes_at(table, "input");
    if (input.has_value() == table.has("family"))
      table.fail("name", "a case needs either 'input' or 'family'");
    if (input) {
      one.input = std::move(*input);
    } else {
      one.draw = recorded_draw(table, path->parent_path());
    }
    cases.push_back(std::move(one));
  }
  return cases;
}

std::string extended_audit_record(const fs::path& path, const std::vector<RecordedCase>& added) {
  std::string text =
      fs::exists(path)
          ? decode_source(read_file(path, largest_record_mib))
          : fmt::format(
                "# The cases that 'golfjudge audit --keep' added. 'golfjudge regen' makes them "
                "again.\nformat = {}\n",
                stored_format);
  for (const RecordedCase& one : added) text += recorded_case_text(one);
  return text;
}

}  // namespace golfjudge
