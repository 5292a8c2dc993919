#include "judge/base/kept_inputs.hpp"

#include "reference/core/errors.hpp"

namespace golfjudge {

void require_not_among(const std::vector<fs::path>& inputs, const fs::path& path) {
  std::error_code absent;
  if (!fs::is_regular_file(path, absent)) return;
  const bool is_report = path.extension() == ".html" || path.extension() == ".xml";
  for (const fs::path& input : inputs) {
    if (fs::equivalent(input, path, absent) ||
        (!is_report && fs::is_directory(input, absent) && is_within(input, path)))
      throw UserError(path.string() + " is one of this command's inputs, so it is not replaced");
  }
}

}  // namespace golfjudge
