#include "judge/challenge/forms/case_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

using RoleWords = std::vector<std::string_view>;

const RoleWords input_words{"in", "input", "inputs", "inp", "stdin"};
// The likeliest first, since an "output" beside an "expected" is somebody's attempt.
const RoleWords answer_words{"expected", "exp", "answer", "answers", "ans",   "sol",
                             "ok",       "out", "output", "outputs", "stdout"};

bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }
bool is_name_letter(char c) { return is_capital(to_upper(c)) || (c & 0x80) != 0; }

// "testInput_01.txt" has test, input, 01 and txt.
std::vector<std::string> words_of_name(std::string_view name) {
  std::vector<std::string> words;
  char last = ' ';
  for (const char c : name) {
    const bool goes_on =
        is_digit(c) ? is_digit(last) : is_name_letter(last) && (is_capital(last) || !is_capital(c));
    last = c;
    if (!is_digit(c) && !is_name_letter(c)) continue;
    if (!goes_on) words.emplace_back();
    words.back() += to_lower(c);
  }
  return words;
}

// What a file's path says of it.
struct FileRole {
  bool is_input = true;
  std::ptrdiff_t rank = 0;  // among the answers to one input
  bool is_said = false;     // and not only a bare number
  std::string key;          // alike for the files of one case
  std::string shape;        // alike for the cases of one series
};

std::optional<FileRole> role_of(const fs::path& path) {
  std::vector<std::string> words = words_of_name(path.native());
  if (words.empty()) return std::nullopt;
  const auto is_number = [](const std::string& word) { return is_digit(word[0]); };
  const std::string ending = path.has_extension() ? words.back() : "";
  if (ending == "txt" || ending == "dat") {
    words.pop_back();
  } else if (ending == "a") {
    words.back() = "ans";  // Polygon's
  } else if (!ending.empty() && !is_number(ending) && !contains(input_words, ending) &&
             !contains(answer_words, ending)) {
    return std::nullopt;
  }
  // USACO's are I.1 and O.1.
  if (const fs::path stem = path.stem(); (stem == "I" || stem == "O") && words.size() > 1)
    words[words.size() - 2] = stem == "I" ? "in" : "out";
  FileRole role{.rank = std::ssize(answer_words)};
  for (const std::string& word : words) {
    const auto answer = std::ranges::find(answer_words, word);
    if (answer != answer_words.end() || contains(input_words, word)) {
      role.is_said = true;
      role.is_input = answer == answer_words.end();
      role.rank = std::min(role.rank, answer - answer_words.begin());
    } else {
      role.key += word + "/";
      role.shape += is_number(word) ? "#" : "/";
    }
  }
  if (!role.is_said && !std::ranges::all_of(path.stem().native(), is_digit)) return std::nullopt;
  return role;
}

bool is_dot_in(const fs::path& path) { return lowercase(path.extension().native()) == ".in"; }

fs::path answer_beside(fs::path input) {
  for (const char* extension : {".out", ".ans"}) {
    if (fs::exists(input.replace_extension(extension))) return input;
  }
  return {};
}

std::string name_of_case(fs::path path) {
  const std::string ending = path.extension();
  return ending.size() > 1 && is_digit(ending[1]) ? path : path.replace_extension();
}

class CasePairing {
 public:
  explicit CasePairing(const fs::path& folder) : folder_(folder) {
    std::vector<fs::path> files = files_in(folder, true);
    std::erase_if(files, [&](const fs::path& path) {
      const std::string subfolder = "/" + path.lexically_relative(folder).parent_path().string();
      return subfolder.find("/invalid_") != std::string::npos;
    });
    for (const fs::path& path : files) add_input(path);
    for (const fs::path& path : files) add_answer(path);
  }

  std::vector<CaseFiles> cases() const {
    std::set<std::string> whole_shapes;
    bool has_dot_in = false;
    for (const Found& one : found_) {
      has_dot_in |= is_dot_in(one.files.input);
      if (one.is_whole() && !one.is_beside) whole_shapes.insert(one.role.shape);
    }
    std::vector<CaseFiles> kept;
    for (const Found& one : found_) {
      // Among other cases, a bare input.txt and output.txt are where somebody tries things.
      const bool is_scratch = has_dot_in && one.role.key.empty();
      const bool is_in_a_series =
          whole_shapes.contains(one.role.shape) && (one.is_whole() || one.is_numbered());
      const bool lacks_all_answers =
          !has_dot_in && whole_shapes.empty() && !one.files.input.empty() && one.role.is_said;
      if (is_dot_in(one.files.input) || (is_in_a_series && !is_scratch) || lacks_all_answers)
        kept.push_back(one.files);
    }
    return kept;
  }

 private:
  struct Found {
    CaseFiles files;
    FileRole role;
    bool is_beside = false;  // NAME.in has NAME.out or NAME.ans, which nothing displaces

    bool is_whole() const { return !files.input.empty() && !files.answer.empty(); }
    bool is_numbered() const { return contains(role.shape, '#'); }
  };

  void add_input(const fs::path& path) {
    const fs::path relative = path.lexically_relative(folder_);
    const auto role = role_of(relative);
    if (!role || !role->is_input) return;
    Found one{{name_of_case(relative), path, is_dot_in(path) ? answer_beside(path) : ""}, *role};
    one.is_beside = !one.files.answer.empty();
    one.role.rank = std::ssize(answer_words);
    if (one.is_beside) {
      beside_.insert(fs::path(path).replace_extension());
    } else if (const auto [known, is_new] = by_key_.emplace(role->key, found_.size()); !is_new) {
      // Of 1.txt and input1.txt, it is the second that goes with output1.txt.
      if (!found_[known->second].role.is_said) known->second = found_.size();
    }
    found_.push_back(std::move(one));
  }

  void add_answer(const fs::path& path) {
    const fs::path relative = path.lexically_relative(folder_);
    const auto role = role_of(relative);
    if (!role || role->is_input || beside_.contains(fs::path(path).replace_extension())) return;
    const auto [known, is_new] = by_key_.emplace(role->key, found_.size());
    if (is_new) found_.push_back({{name_of_case(relative), "", path}, *role});
    if (Found& one = found_[known->second]; role->rank < one.role.rank) {
      one.files.answer = path;
      one.role.rank = role->rank;
    }
  }

  const fs::path& folder_;
  std::vector<Found> found_;
  std::map<std::string, std::size_t> by_key_;
  std::set<fs::path> beside_;
};

}  // namespace

std::vector<CaseFiles> case_files_in(const fs::path& folder) { return CasePairing(folder).cases(); }

bool may_be_case_file(const fs::path& path) {
  return role_of(path.parent_path().filename() / path.filename()).has_value();
}

bool may_be_input_file(const fs::path& path) {
  const auto role = role_of(path.parent_path().filename() / path.filename());
  return role && role->is_input;
}

std::optional<CaseNumbering> CaseNumbering::of(const fs::path& folder) {
  std::vector<CaseFiles> cases = case_files_in(folder);
  std::erase_if(cases, [](const CaseFiles& one) {
    return one.input.empty() || one.answer.empty() || is_dot_in(one.input);
  });
  if (cases.empty()) return std::nullopt;
  CaseNumbering numbering;
  // Around its last number, or else before its extension.
  const auto stencil_of = [&](const fs::path& file) -> Stencil {
    constexpr const char* digits = "0123456789";
    const std::string path = file.lexically_relative(folder);
    const std::size_t last = path.find_last_of(digits);
    if (last == std::string::npos)
      return {fs::path(path).replace_extension().string(), file.extension().string()};
    const std::size_t first = path.find_last_not_of(digits, last) + 1;
    const std::string number = path.substr(first, last + 1 - first);
    numbering.width_ = number.size();
    numbering.last_ = std::max(numbering.last_, to_integer(end_of_text(number, 18)).value_or(0));
    return {path.substr(0, first), path.substr(last + 1)};
  };
  for (const CaseFiles& one : cases) {
    numbering.input_ = stencil_of(one.input);
    numbering.answer_ = stencil_of(one.answer);
  }
  return numbering;
}

std::string CaseNumbering::next_number() { return fmt::format("{:0{}}", ++last_, width_); }

std::pair<std::string, std::string> CaseNumbering::files_of(const std::string& number) const {
  return {input_.before + number + input_.after, answer_.before + number + answer_.after};
}

}  // namespace golfjudge
