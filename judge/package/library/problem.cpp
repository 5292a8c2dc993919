#include "judge/package/library/problem.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <nlohmann/json.hpp>

#include <cfloat>
#include <set>
#include "judge/base/pattern.hpp"
#include "judge/base/settings.hpp"
#include "judge/base/value_json.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

class LibraryReader {
 public:
  LibraryReader(ProblemPackage& package, LibraryProblem& problem)
      : package_(package), problem_(problem), info_(Settings::read(package.root / "info.toml")) {}

  void read() {
    note_unknown_keys(info_,
                      "title timelimit forum source checker verifier tests solutions params");
    read_limits();
    package_.output_validator =
        package_.root / existing(info_, "checker", info_.text("checker", "checker.cpp"));
    problem_.verifier = existing(info_, "verifier", info_.text("verifier", "verifier.cpp"));
    for (const Settings& test : info_.tables("tests")) read_test(test);
    if (package_.cases.empty()) info_.fail("tests", "there is no case: it needs [[tests]]");
    read_solutions();
    read_params(info_.table("params"));
    read_hashes();
    find_common_headers();
    note_unused_files();
  }

 private:
  void note_unknown_keys(const Settings& table, std::string_view known) {
    for (const std::string& key : table.keys()) {
      if (!contains(split_words(known), key))
        problem_.oddities.push_back("info.toml: the key " + quote(key) + " is not known");
    }
  }

  fs::path existing(const Settings& table, std::string_view key, const fs::path& name) const {
    if (!is_within(package_.root, package_.root / name))
      table.fail(key, quote(name.native()) + " leads outside the problem");
    if (!fs::is_regular_file(package_.root / name))
      table.fail(key, "there is no file " + name.string());
    return (package_.root / name).lexically_normal().lexically_relative(package_.root);
  }

  void read_limits() {
    package_.time_limit = info_.number("timelimit", shortest_time_limit, longest_time_limit);
    if (!package_.time_limit) info_.fail("timelimit", "'timelimit' is missing");
    // The site's limit on memory, and the most output that testlib reads.
    package_.limits = {*package_.time_limit, 1024 * mebibyte, 128 * mebibyte};
    package_.validator_limits = {60, 2048 * mebibyte, 128 * mebibyte};
    package_.accepted_margin = package_.slow_margin = 1;
    package_.allows_file_writing = true;
  }

  void read_test(const Settings& test) {
    constexpr int most_cases = 10'000;
    note_unknown_keys(test, "name number");
    const fs::path name = fs::path("gen") / test.required_text("name");
    if (name.extension() != ".cpp" && name.extension() != ".in")
      test.fail("name", "a test's name must end in .cpp or .in");
    const auto count = test.integer("number", 0, most_cases);
    if (!count) test.fail("number", "'number' is missing");
    for (int seed = 0; seed < *count; ++seed) {
      PackageCase one;
      one.name = library_case_name(name, seed);
      const fs::path file =
          name.extension() == ".in" ? name.parent_path() / (one.name + ".in") : name;
      if (!problem_.sources.try_emplace(one.name, existing(test, "name", file), seed).second)
        test.fail("name", "an earlier test also makes " + one.name);
      one.input = place_for(one.name + ".in");
      one.answer = place_for(one.name + ".out");
      one.group = name.stem() == "example" ? "sample" : "secret";
      package_.cases.push_back(std::move(one));
    }
  }

  fs::path place_for(const std::string& file_name) {
    fs::path own = package_.root / library_place_of(file_name);
    const fs::path holder = fs::exists(own.parent_path()) ? own.parent_path() : package_.root;
    if (fs::exists(own) || access(holder.c_str(), W_OK) == 0) return own;
    if (!problem_.spare_room) problem_.spare_room = std::make_unique<TemporaryFolder>();
    return problem_.spare_room->path() / file_name;
  }

  static Expectation expectation_in(const Settings& solution) {
    const std::map<std::string, std::string> grades{
        {"AC", "AC"}, {"RE", "RTE"}, {"TLE", "TLE"}, {"WA", "WA"}};
    // The guide for authors still has this older key, which names no verdict.
    if (solution.flag("wrong") && !solution.has("expect"))
      return {.required = {"RTE", "TLE", "WA"}};
    const std::string word = solution.text("expect");
    if (!word.empty() && !grades.contains(word))
      solution.fail("expect", unknown_name("verdict", word, {"AC", "WA", "RE", "TLE"}).what());
    Expectation expected;
    expected.permitted.clear();
    for (const auto& [own, grade] : grades) {
      if (solution.flag("allow_" + lowercase(own)) || own == word || own == "AC")
        expected.permitted.push_back(grade);
    }
    if (!word.empty()) expected.required = {grades.at(word)};
    return expected;
  }

  void read_solutions() {
    const fs::path correct = "sol/correct.cpp";
    if (!fs::is_regular_file(package_.root / correct))
      throw UserError("there is no file " + (package_.root / correct).string() +
                      ", which gives a Library Checker problem its answers");
    problem_.solutions.push_back({correct, {.permitted = {"AC"}}});
    for (const Settings& table : info_.tables("solutions")) {
      note_unknown_keys(table, "name expect wrong allow_wa allow_re allow_tle function");
      LibraryProblem::Solution one{
          existing(table, "name", fs::path("sol") / table.required_text("name")),
          expectation_in(table), table.flag("function")};
      if (one.is_function) existing(table, "function", "grader/grader.cpp");
      if (one.file == correct) {
        problem_.solutions[0].expected.required = one.expected.required;
      } else {
        problem_.solutions.push_back(std::move(one));
      }
    }
  }

  void read_params(const Settings& params) {
    for (const std::string& name : params.keys()) {
      if (!pattern_matches("^[A-Za-z_][A-Za-z0-9_]*$", name))
        params.fail(name, quote(name) + " can't be the name of a macro");
      problem_.params_header += fmt::format("#define {} {}\n", name, in_cpp(params, name));
    }
  }

  static std::string in_cpp(const Settings& params, const std::string& name) {
    switch (params.kind_of(name)) {
      case Settings::Kind::integer:
        return fmt::format("(long long){}", *params.integer(name, INT64_MIN, INT64_MAX));
      case Settings::Kind::real:
        return fmt::format("{:#}", *params.number(name, -DBL_MAX, DBL_MAX));
      case Settings::Kind::text:
        return '"' + params.text(name) + '"';
      default:
        params.fail(name, quote(name) + " must be a number or a string");
    }
  }

  void read_hashes() {
    const fs::path path = package_.root / "hash.json";
    if (!fs::exists(path))
      throw UserError(
          "there is no file " + path.string() +
          ", which the cases must match; the repository's 'generate.py --dev' writes it");
    const std::string text = decode_text(read_file(path, 4));
    const auto refuse = [&](const std::string& name, const std::string& cause) {
      const auto before = std::string_view(text).substr(0, text.rfind('"' + name + '"'));
      throw InputError(1 + static_cast<int>(std::ranges::count(before, '\n')), 0, cause)
          .in_file(path);
    };
    for (const Value& pair : json_object_in(text, path).items) {
      const fs::path name = pair.items[0].text;
      const Value& hash = pair.items[1];
      if (!problem_.sources.contains(fs::path(name).replace_extension()) ||
          (name.extension() != ".in" && name.extension() != ".out"))
        refuse(name, quote(name.native()) + " is not of any case in info.toml");
      if (!pattern_matches("^[0-9a-f]{64}$", hash.text))
        refuse(name, "the hash of " + name.string() + " must be 64 hex digits, in lower case");
      if (!problem_.hashes.emplace(name, hash.text).second)
        refuse(name, name.string() + " has a hash already");
    }
    for (const PackageCase& one : package_.cases) {
      for (const std::string& name : {one.name + ".in", one.name + ".out"}) {
        if (!problem_.hashes.contains(name))
          throw UserError(fmt::format("{}: there is no hash of {}, which info.toml asks for",
                                      path.string(), name));
      }
    }
  }

  static Value json_object_in(const std::string& text, const fs::path& path) try {
    Value object = read_json(text);
    if (object.kind != Value::Kind::map)
      throw UserError("it must be one object, with a hash for each file's name");
    return object;
  } catch (const UserError& error) {
    throw UserError(path.string() + ": " + error.what());
  }

  // They are two folders up in the repository, and nearer for a problem that was taken out of it.
  void find_common_headers() {
    const fs::path above = package_.root.parent_path();
    for (const fs::path& folder : {above.parent_path(), above, package_.root}) {
      if (fs::exists(folder / "common/testlib.h")) problem_.common = folder / "common";
    }
  }

  void note_unused_files() {
    std::set<fs::path> used;
    for (const auto& [name, source] : problem_.sources) used.insert(source.file);
    for (const auto& solution : problem_.solutions) used.insert(solution.file);
    for (const char* folder : {"gen", "sol"}) {
      for (const fs::path& path : paths_in(package_.root / folder)) {
        const fs::path name = folder / path.filename();
        if (!used.contains(name) && contains(Words{".cpp", ".in", ".py"}, name.extension()))
          problem_.oddities.push_back(name.string() +
                                      " was left out, as info.toml does not list it");
      }
    }
  }

  ProblemPackage& package_;
  LibraryProblem& problem_;
  const Settings info_;
};

}  // namespace

bool is_library_problem(const fs::path& path) {
  if (!fs::is_directory(path)) return path.filename() == "info.toml";
  const auto has = [&](const char* name) { return fs::exists(path / name); };
  return has("info.toml") && (has("hash.json") || has("gen") || has("sol")) &&
         !has("problem.yaml") && !has("challenge.toml");
}

void read_library_problem(ProblemPackage& package) {
  const auto problem = std::make_shared<LibraryProblem>();
  LibraryReader(package, *problem).read();
  package.library = problem;
  package.group_for_new_cases = "secret";
}

std::string library_case_name(const fs::path& generator, int seed) {
  return fmt::format("{}_{:02}", generator.stem().string(), seed);
}

fs::path library_place_of(const fs::path& file_name) {
  return (file_name.extension() == ".in" ? "in" : "out") / file_name;
}

std::string hash_json_of(const std::map<std::string, std::string>& hashes) {
  return nlohmann::json(hashes).dump(2);
}

}  // namespace golfjudge
