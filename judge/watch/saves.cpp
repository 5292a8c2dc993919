#include "judge/watch/saves.hpp"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <sys/stat.h>

#include "judge/base/shell_words.hpp"
#include "judge/challenge/forms/case_files.hpp"
#include "reference/core/names.hpp"

namespace golfjudge {

Saves::Saves()
    : events_(checked(inotify_init1(IN_CLOEXEC | IN_NONBLOCK), "can't watch files")),
      alarm_(checked(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK), "eventfd")) {}

Saves::Stamp Saves::stamp_of(const fs::path& file) {
  struct stat facts = {};
  stat(file.c_str(), &facts);
  return {static_cast<std::int64_t>(facts.st_ino), facts.st_size, facts.st_mtim.tv_sec,
          facts.st_mtim.tv_nsec};
}

// Gives -1 on failure, which no event has.
int Saves::add_watch(const fs::path& folder) {
  return inotify_add_watch(events_.get(), folder.c_str(), IN_CLOSE_WRITE | IN_MOVED_TO);
}

// An editor may replace a link, or write through it.
void Saves::watch_places_of(const fs::path& file) {
  std::erase_if(files_, [&](const auto& watched) { return watched.second == file; });
  std::error_code unreachable;
  for (const fs::path& place :
       {fs::absolute(file), fs::weakly_canonical(fs::absolute(file), unreachable)})
    files_.try_emplace({add_watch(place.parent_path()), place.filename()}, file);
}

void Saves::watch_file(const fs::path& file) {
  if (sightings_.try_emplace(file, Sightings{stamp_of(file), stamp_of(file)}).second)
    watch_places_of(file);
}

void Saves::watch_folder(const fs::path& folder) {
  for (const fs::path& file : files_in(folder)) {
    const bool may_be_output =
        contains(Words{".html", ".xml", ".json", ".log"}, file.extension().native());
    if (!may_be_output) watch_file(file);
  }
  std::set<fs::path> folders{folder};
  for (const CaseFiles& files : case_files_in(folder)) {
    for (const fs::path& file : {files.input, files.answer}) {
      if (!file.empty()) folders.insert(file.parent_path());
    }
  }
  for (const fs::path& one : folders) case_folders_[add_watch(one)] = one;
}

std::set<fs::path> Saves::wait(std::chrono::milliseconds patience) {
  std::array<pollfd, 2> sources{{{events_.get(), POLLIN}, {alarm_.get(), POLLIN}}};
  const bool is_quiet =
      poll(sources.data(), sources.size(), static_cast<int>(patience.count())) == 0;
  eventfd_t alarms = 0;
  eventfd_read(alarm_.get(), &alarms);

  std::set<fs::path> saved = read_events();
  for (auto& [file, seen] : sightings_) {
    const Stamp now = stamp_of(file);
    // Only once it has stayed so for a whole wait, or it may be half written.
    if (is_quiet && now == seen.latest && now != seen.reported) saved.insert(file);
    seen.latest = now;
    if (!saved.contains(file)) continue;
    seen.reported = now;
    watch_places_of(file);
  }
  return saved;
}

std::set<fs::path> Saves::read_events() {
  std::set<fs::path> saved;
  alignas(inotify_event) std::array<char, 16384> buffer;
  for (ssize_t size = 0; (size = read(events_.get(), buffer.data(), buffer.size())) > 0;) {
    for (const char* at = buffer.data(); at < buffer.data() + size;) {
      const auto* event = reinterpret_cast<const inotify_event*>(at);
      at += sizeof *event + event->len;
      const fs::path name = event->len > 0 ? event->name : "";
      if (const auto file = files_.find({event->wd, name}); file != files_.end()) {
        saved.insert(file->second);
      } else if (case_folders_.contains(event->wd) &&
                 may_be_case_file(case_folders_[event->wd] / name)) {
        saved.insert(case_folders_[event->wd] / name);
      }
    }
  }
  return saved;
}

void Saves::wake() const { eventfd_write(alarm_.get(), 1); }

}  // namespace golfjudge
