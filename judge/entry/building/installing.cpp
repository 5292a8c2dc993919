#include "judge/entry/building/installing.hpp"

#include <unistd.h>

#include "judge/entry/building/command.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::optional<std::string> conda_program() {
  for (const char* name : {"micromamba", "mamba", "conda"}) {
    if (locate_command({name})) return name;
  }
  return std::nullopt;
}

std::vector<Words> package_commands(const Language& language, Supplier supplier) {
  const Sources& sources = language.sources;
  if (sources.conda.empty() && sources.debian.empty()) return {};
  const auto conda = conda_program();
  if (supplier == Supplier::either)
    supplier = sources.debian.empty() || (conda && !sources.conda.empty()) ? Supplier::conda
                                                                           : Supplier::debian;
  const Words& packages = supplier == Supplier::conda ? sources.conda : sources.debian;
  if (packages.empty()) return {};
  Words command{"apt-get", "install", "-y", "--no-install-recommends"};
  if (supplier == Supplier::conda) {
    command = {conda.value_or("micromamba"),
               "create",
               "-y",
               "-p",
               installation_folder(language) / "env",
               "--override-channels",
               "-c",
               "conda-forge"};
  } else if (geteuid() != 0) {
    command.insert(command.begin(), "sudo");
  }
  append(command, packages);
  return {command};
}

}  // namespace

std::vector<Words> install_commands(const Language& language, Supplier supplier) {
  std::vector<Words> commands = package_commands(language, supplier);
  const Sources& sources = language.sources;
  if (sources.git.empty()) return commands;
  const std::string checkout = installation_folder(language) / "source";
  commands.push_back({"git", "init", "-q", checkout});
  commands.push_back(
      {"git", "-C", checkout, "fetch", "-q", "--depth", "1", "--", sources.git, sources.commit});
  commands.push_back({"git", "-C", checkout, "checkout", "-q", "--detach", sources.commit});
  return commands;
}

std::string install_advice(const Language& language) {
  Words commands;
  for (const Words& command : install_commands(language)) commands.push_back(shell_join(command));
  if (commands.empty()) return language.install;
  return "Get it with 'golfjudge install " + language.id +
         "', which runs: " + join(commands, " && ") + " ." +
         (language.install.empty() ? "" : " " + language.install);
}

}  // namespace golfjudge
