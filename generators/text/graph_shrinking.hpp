#pragma once

#include "generators/text/edited_text.hpp"

namespace golfjudge {

// Edits that drop vertices from whatever in the text may be a tree or a graph, and number the rest
// again. Removing lines can't do that: it leaves a gap in the labels, or a tree in two parts.
std::vector<TextEdit> graph_edits(const SharedText& text);

}  // namespace golfjudge
