#pragma once

#include <nlohmann/json_fwd.hpp>

#include "judge/engine/verdict/results.hpp"

namespace golfjudge {

using Json = nlohmann::ordered_json;

// `object` with "format" first, and a final newline. Bytes that aren't UTF-8 become U+FFFD.
std::string json_document(const Json& object);

// Its numbers keep all their digits, once `json_document` prints them.
Json values_json(const std::vector<Value>& values);

Json report_json(const Report& report);
// Throws nlohmann's exceptions, or UserError, for anything that `report_json` did not write.
Report report_from_json(const Json& object);

}  // namespace golfjudge
