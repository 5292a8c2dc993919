#include "judge/challenge/helpers/hosts_code.hpp"

#include "judge/base/pattern.hpp"
#include "judge/process/ending.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {

constexpr std::string_view name_of_a_lambda = "lambda";

bool HostsCode::must_be_a_function() const {
  return entry.name == name_of_a_lambda || entry.options.calling.call;
}

bool HostsCode::may_be_a_function() const {
  const Language* language = entry.language;
  if (language == nullptr || !language->function) return false;
  const auto shows = [&](const std::string& sign) { return pattern_matches(sign, entry.code); };
  return must_be_a_function() ||
         ((language->function_sign.empty() || shows(language->function_sign)) &&
          (language->program_sign.empty() || !shows(language->program_sign)));
}

bool is_checktestdata(const fs::path& file) { return file.extension() == ".ctd"; }

Entry checktestdata_entry(const fs::path& file) {
  return {.name = file.filename(), .file = file, .code = read_file(file)};
}

bool is_lambda_text(std::string_view text) {
  return pattern_matches("^lambda([[:space:]*].*)?:", trim(text));
}

Entry lambda_entry(const std::string& text) {
  Entry entry{.name = std::string(name_of_a_lambda),
              .file = name_of_a_lambda,
              .language = &language_by_id("python3"),
              .code = std::string(trim(text))};
  for (const std::string module : {"math", "re", "itertools", "collections", "functools"}) {
    if (pattern_matches("\\<" + module + "\\.", text)) entry.header += "import " + module + ";";
  }
  return entry;
}

}  // namespace golfjudge
