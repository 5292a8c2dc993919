#include "judge/serve/questions/store.hpp"

#include <fcntl.h>
#include <fmt/chrono.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cstring>
#include <nlohmann/json.hpp>
#include <random>

#include "judge/base/digest.hpp"
#include "judge/entry/language/language.hpp"
#include "judge/process/posix.hpp"
#include "judge/serve/questions/commit.hpp"
#include "judge/serve/questions/passed_versions.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr const char* deleted_name = ".deleted";
constexpr const char* conflicts_name = "conflicts";

// Each has a descriptor of its own, so it keeps threads apart as it does processes.
class StoreLock {
 public:
  explicit StoreLock(const fs::path& root) {
    make_private_folder(root);
    folder_ = Descriptor(open(root.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (!folder_) throw UserError("can't open " + root.string() + ": " + std::strerror(errno));
    while (flock(folder_.get(), LOCK_EX) != 0 && errno == EINTR) continue;
  }
  StoreLock(const StoreLock&) = delete;
  // Closing is not enough, as another thread's fork may have a copy.
  ~StoreLock() { flock(folder_.get(), LOCK_UN); }

 private:
  Descriptor folder_;
};

bool is_question_id(const std::string& id) {
  constexpr std::size_t longest_id = 60;
  return !id.empty() && id.size() <= longest_id && id[0] != '-' &&
         id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
}

bool holds_a_question(const fs::path& folder) {
  finish_commit(folder);
  return fs::exists(folder / page_file_name);
}

std::string revision_of(const std::string& text) {
  return text.empty() ? "" : sha256(text).substr(0, 16);
}

Json revisions_of(const PageQuestion& question) {
  Json revisions = Json::object();
  for (const auto& [field, text] : question.texts()) revisions[field] = revision_of(text);
  return revisions;
}

double time_of(const fs::path& path) {
  struct stat status {};
  stat(path.c_str(), &status);
  return static_cast<double>(status.st_mtim.tv_sec) +
         static_cast<double>(status.st_mtim.tv_nsec) / 1e9;
}

void add_conflict(FileChanges& changes, const std::string& field, const std::string& text) {
  changes[fmt::format("{}/{}-{}.txt", conflicts_name, field, revision_of(text))] = text;
}

Json conflicts_in(const fs::path& folder) {
  Json conflicts = Json::array();
  for (const fs::path& file : files_in(folder / conflicts_name)) {
    if (!is_within(folder, file)) continue;
    const std::string id = file.filename();
    conflicts.push_back({{"id", id},
                         {"field", id.substr(0, id.rfind('-'))},
                         {"text", read_file(file)},
                         {"time", time_of(file)}});
  }
  return conflicts;
}

// A file of the user's own may be where one of ours must now go.
void add_changes(FileChanges& changes, const fs::path& folder, const StoredQuestion& before,
                 const QuestionFiles& after) {
  for (const std::string& name : before.files) {
    if (!after.contents.contains(name)) changes[name] = std::nullopt;
  }
  for (const auto& [name, content] : after.contents) {
    const bool exists = fs::is_regular_file(fs::symlink_status(folder / name));
    const std::string held = exists ? read_file(folder / name) : "";
    if (exists && held == content) continue;
    changes[name] = content;
    if (!held.empty() && !contains(before.files, name))
      add_conflict(changes, fs::path(name).stem(), held);
  }
}

Json summary_of(const fs::path& folder) {
  Json summary{{"id", folder.filename()}, {"title", folder.filename()}, {"changed", 0}};
  try {
    const StoredQuestion stored = read_stored_question(folder);
    double changed = 0;
    for (const std::string& name : stored.files)
      changed = std::max(changed, time_of(folder / name));
    summary.update({{"title", stored.question.title()},
                    {"changed", changed},
                    {"revision", revision_of(revisions_of(stored.question).dump())},
                    {"best", best_score_in(folder, stored.question)}});
  } catch (const UserError& error) {
    summary["error"] = error.what();
  }
  return summary;
}

Json summaries_in(const fs::path& parent) {
  std::vector<Json> summaries;
  std::error_code missing;
  for (const auto& item : fs::directory_iterator(parent, missing)) {
    const fs::path& folder = item.path();
    if (is_question_id(folder.filename()) && fs::is_directory(fs::symlink_status(folder)) &&
        holds_a_question(folder))
      summaries.push_back(summary_of(folder));
  }
  std::ranges::sort(summaries, std::greater(),
                    [](const Json& one) { return one["changed"].get<double>(); });
  return summaries;
}

}  // namespace

fs::path usual_questions_folder() { return user_data_folder() / "golfjudge-questions"; }

void make_private_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder.parent_path(), error);
  if (mkdir(folder.c_str(), S_IRWXU) != 0 && errno != EEXIST)
    throw UserError("can't make the folder " + folder.string() + ": " + std::strerror(errno));
}

QuestionStore::QuestionStore(const fs::path& root)
    : root_((fs::absolute(root) / "").lexically_normal().parent_path()) {
  struct stat status {};
  if (stat(root_.c_str(), &status) != 0) return;
  if (!S_ISDIR(status.st_mode)) throw UserError(root_.string() + " is not a folder");
  if ((status.st_mode & S_IWOTH) != 0) {
    throw UserError("any user may write to " + root_.string() +
                    ", and so change your questions; choose a folder of your own");
  }
}

fs::path QuestionStore::folder_of(const std::string& id) const {
  if (!is_question_id(id))
    throw UserError("a question's id is at most 60 small letters, digits and dashes");
  if (fs::is_symlink(root_ / id)) throw UserError((root_ / id).string() + " is a link");
  return root_ / id;
}

fs::path QuestionStore::deleted_folder_of(const std::string& id) const {
  return root_ / deleted_name / folder_of(id).filename();
}

void QuestionStore::with_folder(const std::string& id,
                                const std::function<void(const fs::path&)>& use) const {
  const fs::path folder = folder_of(id);
  const StoreLock lock(root_);
  finish_commit(folder);
  use(folder);
}

bool QuestionStore::knows(const std::string& id) const {
  const StoreLock lock(root_);
  return holds_a_question(folder_of(id)) || holds_a_question(deleted_folder_of(id));
}

Json QuestionStore::list() const {
  const StoreLock lock(root_);
  return {{"questions", summaries_in(root_)}, {"deleted", summaries_in(root_ / deleted_name)}};
}

Json QuestionStore::open(const std::string& id) const {
  const fs::path folder = folder_of(id);
  const StoreLock lock(root_);
  if (!holds_a_question(folder)) throw NoSuchQuestion("there is no question " + id);
  const PageQuestion question = read_stored_question(folder).question;
  return {{"id", id},
          {"folder", folder},
          {"fields", question.texts()},
          {"revisions", revisions_of(question)},
          {"conflicts", conflicts_in(folder)},
          {"versions", versions_json(passed_versions(folder), question)}};
}

Json QuestionStore::create(std::string id, const PageQuestion& question) const {
  if (id.empty()) {
    id = fmt::format("{:%F}-{:08x}", fmt::localtime(std::time(nullptr)), std::random_device()());
  }
  if (knows(id)) {
    restore(id);
  } else {
    save(id, question.texts(), {});
  }
  return open(id);
}

Json QuestionStore::save(const std::string& id, const Texts& changes, const Texts& bases) const {
  for (const auto& [field, text] : changes) require_field(field);
  const fs::path folder = folder_of(id);
  const StoreLock lock(root_);
  if (!fs::exists(folder) && fs::exists(deleted_folder_of(id))) {
    if (changes.empty()) throw NoSuchQuestion("the question " + id + " has been deleted");
    fs::rename(deleted_folder_of(id), folder);
  }
  make_private_folder(folder);
  const bool is_new = !holds_a_question(folder);
  StoredQuestion stored = read_stored_question(folder);
  if (is_new || !changes.empty()) {
    FileChanges files;
    PageQuestion question = stored.question;
    for (const auto& [field, text] : changes) {
      const std::string& held = question.text(field);
      const std::string base = bases.contains(field) ? bases.at(field) : "";
      if (!held.empty() && held != text && revision_of(held) != base)
        add_conflict(files, field, held);
      question.set(field, text);
    }
    add_changes(files, folder, stored, layout_of(question, stored));
    commit(folder, files);
    stored = read_stored_question(folder);
  }
  return {{"revisions", revisions_of(stored.question)}, {"conflicts", conflicts_in(folder)}};
}

void QuestionStore::dismiss(const std::string& id, const std::string& conflict) const {
  with_folder(id, [&](const fs::path& folder) {
    for (const fs::path& file : files_in(folder / conflicts_name)) {
      if (file.filename() == conflict && is_within(folder, file)) fs::remove(file);
    }
  });
}

void QuestionStore::remove(const std::string& id) const {
  with_folder(id, [&](const fs::path& folder) {
    if (!holds_a_question(folder)) {
      if (fs::exists(deleted_folder_of(id))) return;
      throw NoSuchQuestion("there is no question " + id);
    }
    make_private_folder(root_ / deleted_name);
    fs::rename(folder, deleted_folder_of(id));
  });
}

void QuestionStore::restore(const std::string& id) const {
  with_folder(id, [&](const fs::path& folder) {
    if (holds_a_question(folder)) return;
    if (!fs::exists(deleted_folder_of(id))) throw NoSuchQuestion("there is no question " + id);
    fs::rename(deleted_folder_of(id), folder);
  });
}

}  // namespace golfjudge
