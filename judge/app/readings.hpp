#pragma once

#include "judge/app/evaluate.hpp"

namespace golfjudge {

// Judges an entry under each reading of ambiguous tests. One that passes under just one reading has
// told them apart. It need not tell how an input is split, which is only a way of calling. Throws
// UserError, with each verdict, if the entry does not settle it.
Evaluation evaluate_on_readings(const std::vector<Challenge>& readings,
                                const std::function<Evaluation(const Challenge&)>& evaluate_on);

}  // namespace golfjudge
