#pragma once

#include <functional>
#include <memory>

#include "reference/core/check.hpp"
#include "reference/core/likeness.hpp"

namespace golfjudge {

// Compares an output with the right values, in any usual spelling. A mistake is shown against the
// first, or against `written`, the text that it was read from.
std::unique_ptr<Checker> make_value_checker(std::vector<Value> allowed,
                                            const Leniency& leniency = {},
                                            std::string written = "");

// Holds an output whole, up to a size that no spelling of an answer of `answer_bytes` reaches, and
// has `judge` look at it as a string or at the value that was returned.
std::unique_ptr<Checker> make_holding_checker(
    std::size_t answer_bytes, std::function<Check(const Value& given, bool is_printed)> judge);

}  // namespace golfjudge
