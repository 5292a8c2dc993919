#pragma once

#include "judge/table/page/page.hpp"

namespace golfjudge::pasted {

// The cases, if the page is just what `table_markdown` prints. That form leaves nothing to guess.
std::optional<Table> read_own_markdown(Lines page);

}  // namespace golfjudge::pasted
