#pragma once

// What a post's links add to the code that it shows.

#include "judge/post/posted.hpp"

namespace golfjudge {

// In rising order.
enum class Likeness { none, close, contains, same_but_unprintables, same };

Likeness likeness_to_link(std::string_view code, const PostedAnswer& link);
// Gives `answer` the language, flags, header and footer of the link that is most like its code.
void take_from_best_link(PostedAnswer& answer, const std::vector<PostedAnswer>& links);

}  // namespace golfjudge
