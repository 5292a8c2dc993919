#include "generators/ctd/checktestdata.hpp"

#include "generators/ctd/reading.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/errors.hpp"

namespace golfjudge {

Checktestdata::Checktestdata(std::string_view source, const std::string& name) {
  try {
    program_ = std::make_shared<ctd::Program>(ctd::read_program(decode_source(source), name));
  } catch (const InputError& error) {
    throw error.in_file(name);
  }
}

std::optional<std::string> Checktestdata::objection_to(std::string_view input) const {
  const auto refusal = ctd::read_input(*program_, input);
  if (refusal && refusal->is_of_program) throw JudgeError(refusal->message);
  return refusal ? std::optional(refusal->message) : std::nullopt;
}

}  // namespace golfjudge
