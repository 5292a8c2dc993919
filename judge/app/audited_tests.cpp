#include "judge/app/audited_tests.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include "judge/base/kept_inputs.hpp"
#include "judge/challenge/tests/json_cases.hpp"
#include "judge/challenge/tests/literal_cases.hpp"
#include "judge/challenge/tests/table_addition.hpp"
#include "judge/engine/maintain/library_upkeep.hpp"
#include "judge/engine/maintain/recorded_cases.hpp"
#include "judge/process/stop.hpp"
#include "reference/core/likeness.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

enum class OutForm : std::uint8_t { folder, json, json_lines, block };

OutForm form_of_out(const fs::path& out) {
  const std::string extension = lowercase(out.extension().native());
  if (fs::is_directory(out) || (extension.empty() && !fs::exists(out))) return OutForm::folder;
  if (extension == ".jsonl" || extension == ".ndjson") return OutForm::json_lines;
  return extension == ".json" ? OutForm::json : OutForm::block;
}

struct AuditedCase {
  std::string name;
  InputPtr input;
  Answer answer;
  const TableCase* row = nullptr;
};

// Less the needless ones, and those whose inputs are longer than `longest`.
std::vector<AuditedCase> old_and_new(const Audit& found, std::size_t longest = SIZE_MAX) {
  const Challenge& challenge = found.challenge;
  std::map<std::string, const TableCase*> rows;
  for (std::size_t at = 0; challenge.tests && at < challenge.tests->cases.size(); ++at)
    rows[challenge.tests->names[at]] = &challenge.tests->cases[at];
  std::vector<AuditedCase> cases;
  for (std::size_t at = 0; at < found.old_cases.size(); ++at) {
    const Case& old = found.old_cases[at];
    if (contains(found.needless, at) || old.input->text().size() > longest) continue;
    cases.push_back(
        {old.name, old.input,
         old.stored_answer ? Answer{*old.stored_answer} : challenge.rules->solve(*old.input),
         rows.contains(old.name) ? rows.at(old.name) : nullptr});
  }
  for (const AddedCase& added : found.added) {
    if (added.input->text().size() <= longest)
      cases.push_back({"audit", added.input, added.answer});
  }
  return cases;
}

Words field_names_of(const Input& input, std::size_t count) {
  const Fields all = input.fields({});
  return names_of(all.size() == count ? all : without_sizes(all), &Field::name);
}

// Absent if the answers themselves suggest it, or a checker takes its place.
std::optional<std::string> comparison_to_keep(const Challenge& challenge) {
  const std::string& name = challenge.rules->info.comparison;
  const bool is_kept = challenge.is_comparison_named || name == "sequence";
  return is_kept && name != "checker" ? std::optional(name) : std::nullopt;
}

Tests table_of(const Challenge& challenge, const std::vector<AuditedCase>& cases) {
  Tests tests;
  for (const AuditedCase& one : cases)
    tests.cases.push_back(one.row != nullptr ? *one.row
                                             : as_table_case(challenge, *one.input, one.answer));
  if (cases.empty()) return tests;
  tests.compare = comparison_to_keep(challenge);
  tests.answers_are_examples = !challenge.rules->info.one_right_answer ||
                               (challenge.tests && challenge.tests->answers_are_examples);
  tests.is_raw = has_raw_inputs(challenge, *cases[0].input);
  tests.field_names = challenge.tests
                          ? challenge.tests->field_names
                          : field_names_of(*cases[0].input, tests.cases[0].input.size());
  return tests;
}

std::string text_of_table(const Tests& tests, OutForm form) {
  if (form == OutForm::block) return tests_markdown(tests);
  const Words lines = json_objects_of(tests.cases);
  if (form == OutForm::json_lines) return join_lines(lines);
  const std::string list = "[\n" + join(lines, ",\n") + "\n]";
  if (!tests.compare) return list + "\n";
  return fmt::format(R"({{"compare": {}, "cases": {}}})", json_text(Value::of(*tests.compare)),
                     list) +
         "\n";
}

void require_reading_back(const std::string& bytes, const fs::path& path, const Tests& meant) {
  const auto are_alike = [](const TableCase& one, const TableCase& other) {
    return same_value(Value::list(one.input), Value::list(other.input)) &&
           same_value(one.output, other.output);
  };
  std::string cause;
  try {
    const std::vector<Tests> readings = tests_in(bytes, path, {});
    if (bytes.size() > largest_tests_mib * mebibyte) cause = " (it is too large)";
    if (cause.empty() && readings.size() == 1 &&
        std::ranges::equal(readings[0].cases, meant.cases, are_alike))
      return;
  } catch (const UserError& error) {
    cause = fmt::format(" ({})", error.what());
  }
  throw UserError(path.string() + " would not read back as these cases" + cause +
                  ", so it was not written; a folder can hold any");
}

std::optional<Addition> table_with_added(const Audit& found) {
  std::vector<TableCase> added;
  added.reserve(found.added.size());
  for (const AddedCase& one : found.added)
    added.push_back(as_table_case(found.challenge, *one.input, one.answer));
  return additions_to(*found.challenge.tests, added);
}

// In its own layout, a table keeps the words around it, which may say how to compare.
std::optional<std::string> in_own_layout(const Audit& found, const fs::path& out) {
  const auto& tests = found.challenge.tests;
  if (!tests || tests->bytes.empty() || !found.needless.empty() || tests->options.separator ||
      tests->options.columns || tests->source.extension() != out.extension() ||
      tests->options.problem || (!tests->is_json() && form_of_out(out) == OutForm::json))
    return std::nullopt;
  if (found.added.empty()) return tests->bytes;
  const auto addition = table_with_added(found);
  return addition ? std::optional(addition->bytes) : std::nullopt;
}

void write_folder_of(const std::vector<AuditedCase>& cases, const Audit& found,
                     const fs::path& folder, const std::stop_token& stop) {
  FolderContents files;
  for (const AuditedCase& one : cases) {
    const std::string name =
        fmt::format("{:03}-{}", files.size() / 2 + 1, replace_all(one.name, "/", "-"));
    files[name + ".in"] = one.input->text();
    files[name + ".out"] = one.answer.text;
  }
  add_manifest(files, "audit", found.challenge, found.seed);
  replace_set(fs::absolute(folder / "").parent_path(), files, stop);
}

void require_free_out(const AuditRequest& work, const Challenge& challenge, const AuditPlan& plan) {
  const fs::path& out = *work.out;
  if (out.empty() || out == "-") throw UserError("--out needs a path; --markdown prints the tests");
  // The challenge may have named these.
  std::vector<fs::path> inputs{challenge.tests ? challenge.tests->source : ""};
  for (const Entry& entry : plan.right) inputs.push_back(entry.file);
  require_not_among(inputs, out);
  const auto record = audit_record_path(challenge);
  if (record && is_within(record->parent_path(), out) &&
      (form_of_out(out) == OutForm::folder || fs::exists(out)))
    throw UserError("--out: " + out.string() + " is within the challenge; --keep adds to that");
  if (!out.has_filename() && fs::is_regular_file(out.parent_path()))
    throw UserError("--out: " + out.string() + " is not a folder");
  if (fs::is_directory(out) && (is_within(out, ".") || !holds_only_a_set(out)))
    throw UserError("--out: " + out.string() + " is in use; choose a new or empty folder");
}

std::optional<RecordedCase::Draw> draw_of(const AddedCase& added, const Challenge& challenge,
                                          const InputChoice& given) {
  if (!added.origin) return std::nullopt;
  // What was learnt from the cases may be learnt otherwise once there are more.
  RecordedCase::Draw draw{
      added.origin->family, added.origin->seed, added.origin->size, {challenge.input_spec}};
  if (draw.inputs.spec || !given.generator) return draw;
  const fs::path home = audit_record_path(challenge)->parent_path();
  if (!is_within(home, *given.generator)) return std::nullopt;
  draw.inputs.generator = fs::relative(*given.generator, home);
  return draw;
}

// Gives where they went.
std::string add_to_table(const Audit& found) {
  const Tests& tests = *found.challenge.tests;
  const auto addition = table_with_added(found);
  if (!addition) {
    throw UserError(tests.source.string() +
                    " would not read the same with these cases added, so it is left "
                    "as it was; --out writes them elsewhere");
  }
  if (read_file(tests.source) != tests.bytes)
    throw UserError(tests.source.string() +
                    " has changed since it was read, so it is left as it is");
  write_file(fs::canonical(tests.source), addition->bytes);
  const bool are_apart = addition->lines.find(literal_cases_heading) != std::string::npos;
  return tests.source.string() +
         (are_apart ? ", as literals at its end, since its layout can't hold them all" : "");
}

// What a set of cases does not say of itself.
std::string options_to_judge(const Challenge& challenge) {
  if (!challenge.rules->info.one_right_answer) return "--checker";
  const auto name = comparison_to_keep(challenge);
  return name ? "--compare " + *name : "";
}

std::string write_audited_tests(const fs::path& out, const Audit& found,
                                const std::stop_token& stop) {
  const std::vector<AuditedCase> cases = old_and_new(found);
  if (cases.empty()) throw UserError("there is no case to write to " + out.string());
  const OutForm form = form_of_out(out);
  std::string advice = options_to_judge(found.challenge);
  if (form == OutForm::folder) {
    write_folder_of(cases, found, out, stop);
  } else {
    std::optional<std::string> bytes = in_own_layout(found, out);
    if (!bytes) {
      Tests tests = table_of(found.challenge, cases);
      if (form != OutForm::block) spell_digit_columns(tests.cases);
      bytes = text_of_table(tests, form);
      require_reading_back(*bytes, out, tests);
    }
    const Tests written = tests_in(*bytes, out, {}).at(0);
    if (advice == "--compare " + written.compare.value_or(written.is_sequence ? "sequence" : ""))
      advice.clear();
    throw_if_stopped(stop);
    write_file(out, *bytes);
  }
  return fmt::format("wrote {} to {}{}", count_of(std::ssize(cases), "case"), out.string(),
                     advice.empty() ? "" : "; judging on them needs " + advice);
}

std::string keep_added_cases(const Request& request, const Audit& found, const Hosting& hosting) {
  if (found.added.empty()) return "nothing was added";
  throw_if_stopped(hosting.stop);
  const std::string added = "added " + count_of(std::ssize(found.added), "case") + " to ";
  if (!audit_record_path(found.challenge)) return added + add_to_table(found);
  if (found.challenge.package && found.challenge.package->library) {
    Words inputs;
    for (const AddedCase& one : found.added) inputs.push_back(one.input->text());
    return added + "info.toml, as the test " +
           add_library_cases(found.challenge, "audit", inputs, hosting);
  }
  const InputChoice& given = std::get<AuditRequest>(request.work).inputs;
  std::vector<CaseToRecord> cases;
  cases.reserve(found.added.size());
  for (const AddedCase& one : found.added) {
    cases.push_back(
        {one.input->text(), one.answer.text,
         one.why + (one.oddity.empty() ? "" : " (check that it is legal: " + one.oddity + ")"),
         draw_of(one, found.challenge, given)});
  }
  const Challenge as_opened =
      open_challenge(*request.challenge, hosting, {.table = request.challenge_options.table});
  return added + record_cases(as_opened, cases, hosting, request.jobs).string() +
         "; audit.toml says how each was made";
}

}  // namespace

void require_place_for(const AuditRequest& work, const Challenge& challenge,
                       const AuditPlan& plan) {
  if (work.minimizes && !work.out)
    throw UserError("--minimize drops old cases, so it needs --out PATH for the smaller set");
  if (work.out) require_free_out(work, challenge, plan);
  if (!work.keep) return;
  if (challenge.package && challenge.package->unzipped)
    throw UserError("--keep can't add to a zip; unpack it, or use --out PATH");
  require_writable(challenge, "--out PATH");
  const auto& tests = challenge.tests;
  const bool is_in_a_file =
      tests && !tests->is_pasted && tests->source != "-" && fs::is_regular_file(tests->source);
  if (!is_in_a_file && !audit_record_path(challenge))
    throw UserError(
        "--keep needs a file of tests or a challenge to add to; --out PATH needs neither");
  if (is_in_a_file && tests->bytes.find('\0') != std::string::npos) {
    throw UserError("--keep can't add to " + tests->source.string() +
                    ", which seems to be UTF-16; save it as UTF-8, or use --out PATH");
  }
  read_audit_record(challenge);
}

void add_block_to_post(Audited& audited) {
  constexpr std::size_t longest_posted = 2000;
  const Audit& found = audited.audit;
  std::vector<AuditedCase> cases = old_and_new(found, longest_posted);
  std::erase_if(cases,
                [](const AuditedCase& one) { return one.answer.text.size() > longest_posted; });
  audited.too_long_to_post = std::ssize(found.old_cases) - std::ssize(found.needless) +
                             std::ssize(found.added) - std::ssize(cases);
  if (!cases.empty() && !found.challenge.referee)
    audited.block = tests_markdown(table_of(found.challenge, cases));
}

std::optional<std::string> save_audited_tests(const Request& request, Audited& audited,
                                              const Hosting& hosting) try {
  const auto& work = std::get<AuditRequest>(request.work);
  if (work.out)
    audited.saved.push_back(write_audited_tests(*work.out, audited.audit, hosting.stop));
  // Once a file has changed, it is too late to stop.
  Hosting keeping = hosting;
  if (work.out) keeping.stop = {};
  if (work.keep) audited.saved.push_back(keep_added_cases(request, audited.audit, keeping));
  return std::nullopt;
} catch (const UserError& error) {
  return error.what();
} catch (const fs::filesystem_error& error) {
  return error.what();
}

}  // namespace golfjudge
