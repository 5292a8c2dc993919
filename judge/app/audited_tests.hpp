#pragma once

// The old cases and the new, in the forms that a user keeps.

#include "judge/app/request.hpp"
#include "judge/audit/audited.hpp"

namespace golfjudge {

// Throws UserError, before the work is done, for a --keep or an --out that could not be carried
// out.
void require_place_for(const AuditRequest& work, const Challenge& challenge, const AuditPlan& plan);

void add_block_to_post(Audited& audited);
// Carries out the request's --out and --keep, each whole or not at all. Gives the cause if one
// fails, which must not lose the review.
std::optional<std::string> save_audited_tests(const Request& request, Audited& audited,
                                              const Hosting& hosting);

}  // namespace golfjudge
