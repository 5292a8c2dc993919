#include "judge/process/isolation.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <cstdlib>
#include <filesystem>

#include "judge/process/installation.hpp"
#include "judge/process/worker.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// Of /etc, only what programs need to start: the rest may hold secrets.
bool is_runtime_configuration(std::string_view name) {
  for (const char* start : {"ld.so.", "alternatives", "localtime", "locale.alias", "java", "perl",
                            "php", "python", "fonts", "mono", "ghc"}) {
    if (name.starts_with(start)) return true;
  }
  return false;
}

// Where another golfjudge may be installed, such as beside an interpreter in a conda environment.
std::vector<std::string> program_folders() {
  std::vector<std::string> folders{"/usr/bin", "/usr/local/bin"};
  const char* search_path = std::getenv("PATH");
  const std::string lines = replace_all(search_path != nullptr ? search_path : "", ":", "\n");
  for (const std::string_view folder : split_lines(lines)) {
    if (folder.starts_with('/')) folders.emplace_back(folder);
  }
  return folders;
}

}  // namespace

std::string isolation_name(Isolation level) {
  if (level == Isolation::namespaces) return "namespaces";
  return level == Isolation::landlock ? "landlock" : "limits-only";
}

std::optional<std::string> isolation_refusal(Isolation level) {
  static std::array<std::atomic<bool>, std::size(isolation_levels)> was_granted;
  std::atomic<bool>& is_known = was_granted.at(static_cast<std::size_t>(level));
  try {
    if (!is_known) Worker({.isolation = level}).connect();
    is_known = true;
    return std::nullopt;
  } catch (const IsolationRefused& refusal) {
    return refusal.what();
  }
}

Isolation strongest_isolation() {
  for (const Isolation level : {Isolation::namespaces, Isolation::landlock}) {
    if (!isolation_refusal(level)) return level;
  }
  return Isolation::limits_only;
}

Sandbox system_sandbox(Isolation level) {
  Sandbox sandbox{.isolation = level};
  sandbox.readable = {"/usr",   "/bin",   "/sbin",      "/lib",
                      "/lib32", "/lib64", "/nix/store", "/etc/ssl/openssl.cnf"};
  std::error_code unreadable;
  for (const auto& item : std::filesystem::directory_iterator("/etc", unreadable)) {
    if (is_runtime_configuration(item.path().filename().native())) {
      sandbox.readable.push_back(item.path());
    }
  }
  const Installation& own = installation();
  sandbox.hidden = {own.program, own.worker, own.testdata, "/usr/src", "/usr/local/src"};
  for (const std::string& folder : program_folders()) {
    for (const char* part : {"", "/../share", "/../libexec"}) {
      const std::string path = folder + part + "/golfjudge";
      if (access(path.c_str(), F_OK) == 0) sandbox.hidden.push_back(path);
    }
  }
  if (const char* home = std::getenv("HOME"); home != nullptr && home[0] == '/') {
    sandbox.hidden.emplace_back(home);
  }
  return sandbox;
}

}  // namespace golfjudge
