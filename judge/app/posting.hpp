#pragma once

#include "judge/app/request.hpp"

namespace golfjudge {

struct FinishedPost {
  std::string markdown;
  std::string site;  // these two are empty if there is no link
  std::string link;
  Words warnings;
};

// Throws UserError for what would only come up after the judging.
void require_postable(const Entry& entry, const PostRequest& work);
// `report` has the entry as it was run, or as it was given if the challenge is blank.
FinishedPost finish_post(const Session& session, const Report& report, const PostRequest& work);

}  // namespace golfjudge
