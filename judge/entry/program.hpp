#pragma once

#include <memory>

#include "judge/entry/building/command.hpp"
#include "judge/entry/entry.hpp"
#include "judge/process/worker.hpp"

namespace golfjudge {

struct BuildFailure {
  bool is_entrys_fault;  // else its interpreter is missing
  std::string message;
  std::string compiler_output;
  bool is_doubtful = false;  // it may only be a function that we can't make a call for
};

// A challenge's own program can't run here, through no fault of its own.
class MissingLanguage : public JudgeError {
 public:
  using JudgeError::JudgeError;
};

// An entry that is ready to run: its source is in a folder of its own, compiled if need be.
class Program {
 public:
  // `secrets` are paths to hide even inside a readable folder. Throws UserError.
  Program(Entry entry, Isolation isolation, const Words& secrets, const std::stop_token& stop = {});

  const Entry& entry() const { return entry_; }
  // If there is one, nothing else here may be used.
  const std::optional<BuildFailure>& failure() const { return failure_; }
  const Sandbox& sandbox() const { return sandbox_; }
  std::string interpreter_path() const { return interpreter_.words.front(); }

  fs::path build_folder() const;
  bool can_take_head_start() const;
  bool takes_functions() const { return takes_functions_; }
  bool has_warm_mode(bool as_function) const;
  // Whether that server takes many runs in one request.
  bool takes_series(bool as_function) const;
  // All but the input and the limits.
  Launch launch(bool as_function, bool warm) const;
  // Adds the limits. Under a contest's rules, they also size its stack and its runtime's heap.
  Launch held_to(Launch launch, const Limits& limits) const;
  // Whether it was built without optimising, by our choice and not its author's.
  bool can_be_optimised() const;
  // Null if it does not build that way.
  std::unique_ptr<Program> optimised(const std::stop_token& stop) const;
  // Runs one of its language's other commands on it.
  Captured run_tool(const Words& pattern, const std::stop_token& stop) const;
  // True also where the language has no way to tell.
  bool has_valid_syntax(const std::stop_token& stop) const;
  // Removes our own folder's name from a message, where it would only distract.
  std::string tidy(std::string message) const;
  // The further settings under which it writes its output at once.
  Words unbuffered_environment() const;

 private:
  void find_interpreter();
  const Words& command_for(bool as_function, bool warm) const;
  bool uses_native_server(bool as_function) const;
  void write_source();
  void build(const std::stop_token& stop);
  std::optional<BuildFailure> build_function(const std::stop_token& stop);
  std::optional<BuildFailure> compile(const Words& pattern, const std::stop_token& stop);
  std::string stamp_of_libraries() const;
  std::optional<std::string> cache_key(const Words& pattern) const;
  std::optional<BuildFailure> compile_anew(const Words& pattern, const std::stop_token& stop);
  // `helping_flags` follow the compiler's name, and `helping_folder` is what they need to read.
  std::optional<BuildFailure> run_compiler(const Words& pattern, const std::stop_token& stop,
                                           const Words& helping_flags = {},
                                           const fs::path& helping_folder = {});
  // Finds the other languages that a command names, and lets the sandbox run them.
  std::optional<BuildFailure> admit_tools(const Words& pattern);
  void admit(const LocatedCommand& command);
  Words environment() const;
  std::string with_paths(std::string word) const;
  Words expand(const Words& pattern, bool with_flags) const;

  Entry entry_;
  Words secrets_;
  TemporaryFolder folder_;
  LocatedCommand interpreter_;
  Sandbox sandbox_;
  Words search_path_;
  std::map<std::string, Words> tools_;  // by placeholder
  bool takes_functions_ = false;
  bool is_only_a_function_ = false;
  bool must_run_cold_ = false;
  bool can_load_native_server_ = false;
  std::optional<BuildFailure> failure_;
};

}  // namespace golfjudge
