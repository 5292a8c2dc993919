#include "judge/engine/maintain/recorded_cases.hpp"

#include <fmt/format.h>
#include <sys/file.h>

#include <algorithm>
#include <set>
#include "generators/core/case_tree.hpp"
#include "generators/typed/input_spec.hpp"
#include "judge/base/digest.hpp"
#include "judge/base/in_order.hpp"
#include "judge/challenge/forms/case_files.hpp"
#include "judge/process/posix.hpp"
#include "judge/process/stop.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// Up to this, a text is easier to read in the record than to make again.
constexpr std::size_t longest_plain_text = 2000;

template <typename Result, typename Item>
std::vector<Result> each_in_parallel(const std::vector<Item>& items, const Hosting& hosting,
                                     int jobs, const std::function<Result(const Item&)>& work) {
  std::vector<Result> results;
  InOrder<Result>{.work = [&](const Turn& turn) -> std::optional<Result> {
                    throw_if_stopped(hosting.stop);
                    if (turn.index >= std::ssize(items)) return std::nullopt;
                    return work(items[turn.index]);
                  },
                  .take =
                      [&](Result&& result) {
                        results.push_back(std::move(result));
                        return true;
                      }}
      .run(jobs);
  return results;
}

std::string drawn_text(Challenge challenge, RecordedCase::Draw draw, const Hosting& hosting) {
  if (draw.inputs.spec) {
    challenge.generator = std::make_shared<Generator>(InputSpec(*draw.inputs.spec).generator());
  } else if (draw.inputs.generator) {
    draw.inputs.generator = audit_record_path(challenge)->parent_path() / *draw.inputs.generator;
    challenge = with_inputs(std::move(challenge), draw.inputs, hosting);
  } else if (!challenge.has_generator() && challenge.described_inputs) {
    challenge.generator = challenge.described_inputs;
  }
  return CaseTree::generate(*challenge.generator, challenge.family(draw.family), draw.seed,
                            draw.size)
      .input()
      ->text();
}

std::string reference_answer(const Challenge& challenge, const std::string& input) {
  Answer answer = challenge.rules->solve(*challenge.rules->parse(input));
  if (!answer.doubt.empty()) throw JudgeError("it has no proven answer: " + answer.doubt);
  return std::move(answer.text);
}

bool makes_exactly(const std::function<std::string()>& make, const std::string& bytes) try {
  return make() == bytes;
} catch (const UserError&) {
  return false;
} catch (const JudgeError&) {
  return false;
}

RecordedCase briefest_record(const Challenge& challenge, const CaseToRecord& one,
                             const Hosting& hosting) {
  RecordedCase record{.why = one.why};
  if (one.draw && one.input.size() > longest_plain_text &&
      makes_exactly([&] { return drawn_text(challenge, *one.draw, hosting); }, one.input)) {
    record.draw = one.draw;
    record.draw->sha256 = sha256(one.input);
  } else {
    record.input = one.input;
  }
  // Where many answers are right, another machine's reference may choose another.
  const bool may_follow_reference = !challenge.tests && (challenge.rules->info.one_right_answer ||
                                                         one.output.size() > longest_plain_text);
  if (!may_follow_reference ||
      !makes_exactly([&] { return reference_answer(challenge, one.input); }, one.output))
    record.output = one.output;
  return record;
}

std::string answer_extension(const Challenge& challenge, const fs::path& folder) {
  if (!challenge.tests) return challenge.package ? ".ans" : ".out";
  const auto is_old_answer = [&](const std::string& name) {
    return !name.starts_with("audit-") && fs::exists(folder / (name + ".ans"));
  };
  return std::ranges::any_of(challenge.tests->names, is_old_answer) ? ".ans" : ".out";
}

// Recorded cases are named like those that the folder has.
struct RecordedNaming {
  RecordedNaming(const Challenge& challenge, const fs::path& folder)
      : numbering(challenge.tests ? CaseNumbering::of(folder) : std::nullopt),
        extension(answer_extension(challenge, folder)) {}

  std::pair<std::string, std::string> files_of(const std::string& name) const {
    if (numbering && std::ranges::all_of(name, is_digit)) return numbering->files_of(name);
    return {name + ".in", name + extension};
  }

  std::optional<CaseNumbering> numbering;
  std::string extension;
};

fs::path subfolder_for_new_cases(const Challenge& challenge) {
  if (!challenge.package) return challenge.tests ? "" : "regressions";
  const fs::path group = fs::path("data") / challenge.package->group_for_new_cases;
  return group.filename() == "generated" ? group.parent_path() : group;
}

// The record goes first and the inputs last, so that even a SIGKILL leaves a challenge that opens,
// and that `regen` completes.
int place_in_writing(const std::string& name) {
  return name.ends_with(".toml") ? 0 : may_be_input_file(name) ? 2 : 1;
}

}  // namespace

fs::path record_cases(const Challenge& challenge, const std::vector<CaseToRecord>& cases,
                      const Hosting& hosting, int jobs) {
  const fs::path record_path = *audit_record_path(challenge);
  const fs::path home = record_path.parent_path();
  std::vector<RecordedCase> added = each_in_parallel<RecordedCase, CaseToRecord>(
      cases, hosting, jobs,
      [&](const CaseToRecord& one) { return briefest_record(challenge, one, hosting); });

  // Another audit may be keeping its cases too.
  const Descriptor lock(open(home.c_str(), O_RDONLY | O_CLOEXEC));
  flock(lock.get(), LOCK_EX);
  std::set<fs::path> taken;
  for (const RecordedCase& one : read_audit_record(challenge)) taken.insert(one.name);
  const fs::path subfolder = subfolder_for_new_cases(challenge);
  for (const fs::path& file : files_in(home / subfolder)) taken.insert(subfolder / file.stem());
  RecordedNaming naming(challenge, home);
  FolderContents files;
  int number = 0;
  for (std::size_t at = 0; at < added.size(); ++at) {
    fs::path& name = added[at].name;
    while (name.empty() || taken.contains(name))
      name = naming.numbering ? fs::path(naming.numbering->next_number())
                              : subfolder / fmt::format("audit-{:03}", ++number);
    const auto [input_file, answer_file] = naming.files_of(name);
    files[input_file] = cases[at].input;
    files[answer_file] = cases[at].output;
  }
  files[record_path.filename()] = extended_audit_record(record_path, added);
  write_together(home, files, hosting.stop);
  return subfolder.empty() ? home : home / subfolder;
}

FolderContents recorded_files(const Challenge& challenge, const Hosting& hosting, int jobs) {
  const std::vector<RecordedCase> record = read_audit_record(challenge);
  if (record.empty()) return {};
  const fs::path record_path = *audit_record_path(challenge);
  const RecordedNaming naming(challenge, record_path.parent_path());
  const auto files_of = [&](const RecordedCase& one) -> FolderContents {
    const std::string place = fmt::format("{}: {}: ", record_path.string(), one.name.string());
    try {
      const std::string input = one.draw ? drawn_text(challenge, *one.draw, hosting) : one.input;
      if (one.draw && sha256(input) != one.draw->sha256) {
        throw UserError("the family " + quote(one.draw->family) +
                        " no longer makes this input. Delete its [[cases]] from the record, and "
                        "its files stay as they are");
      }
      const auto [input_file, answer_file] = naming.files_of(one.name);
      return {{input_file, input},
              {answer_file, one.output ? *one.output : reference_answer(challenge, input)}};
    } catch (const UserError& error) {
      throw UserError(place + error.what());
    } catch (const JudgeError& error) {
      throw JudgeError(place + error.what());
    }
  };
  FolderContents files;
  for (FolderContents& pair :
       each_in_parallel<FolderContents, RecordedCase>(record, hosting, jobs, files_of))
    files.merge(pair);
  return files;
}

void write_together(const fs::path& folder, const FolderContents& files,
                    const std::stop_token& stop) {
  Words names;
  for (const auto& [name, content] : files) {
    if (!fs::exists(folder / name) || read_file(folder / name, 1024) != content)
      names.push_back(name);
  }
  if (names.empty()) return;
  std::ranges::stable_sort(names, {}, place_in_writing);
  const TemporaryFolder workplace(folder / ".audit-");
  const auto draft = [&](std::size_t at) { return workplace.path() / fmt::format("new-{}", at); };
  const auto old = [&](std::size_t at) { return workplace.path() / fmt::format("old-{}", at); };
  for (std::size_t at = 0; at < names.size(); ++at) {
    write_file(draft(at), files.at(names[at]));
    if (fs::exists(folder / names[at])) fs::copy_file(folder / names[at], old(at));
    throw_if_stopped(stop);
  }
  // Some file systems report a full disk only now.
  const Descriptor written(checked(open(folder.c_str(), O_RDONLY | O_CLOEXEC), "open the folder"));
  checked(syncfs(written.get()), "write the cases");
  std::size_t moved = 0;
  try {
    for (; moved < names.size(); ++moved) {
      fs::create_directories((folder / names[moved]).parent_path());
      fs::rename(draft(moved), folder / names[moved]);
    }
  } catch (const fs::filesystem_error& error) {
    std::error_code ignored;
    for (std::size_t at = moved; at-- > 0;) {
      fs::remove(folder / names[at], ignored);
      fs::rename(old(at), folder / names[at], ignored);
    }
    throw UserError(fmt::format("can't write {}: {}", (folder / names[moved]).string(),
                                error.code().message()));
  }
}

}  // namespace golfjudge
